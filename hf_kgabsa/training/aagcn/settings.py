"""The settings of a run of AAGCN."""

from __future__ import annotations

from dataclasses import dataclass

from hf_kgabsa.knowledge.expansion.aspect_weights import Distribution
from hf_kgabsa.training.trainer import Schedule, setting


@dataclass(frozen=True, kw_only=True)
class CategorySettings(Schedule):
    """For `train`: the settings of `kgabsa train --task categories`, whose `--help` explains each."""

    data: str = setting("", "text, category and polarity: CSV, JSON Lines, SemEval XML, a Hub data set, or rest15 etc.")
    dev_data: str | None = setting(None, "the same, to choose the epoch (default: the data's own, or a tenth of it)")
    backbone: str | None = setting(None, "a BERT-like encoder. Without one, the encoder is a BiLSTM on --vectors")
    frozen_layers: int = setting(0, "leave the backbone's embeddings and this many of its lowest layers as they are")
    vectors: str | None = setting(None, "a file of word vectors, for the BiLSTM and for --prune")
    reads_category: bool = setting(False, "the encoder reads the category after the sentence")
    blocks: int = setting(2, "of the GCN. 0 is the encoder alone")
    use_weights: bool = setting(True, "False leaves the aspect-aware weights out of the graph")
    use_dependencies: bool = setting(True, "False leaves the dependency edges out, and needs no parser")
    fully_connected: bool = setting(False, "an edge between every two words, in place of both")
    scaled_attention: bool = setting(False, "scale the retrieval attention's scores down")
    source: str | None = setting(None, "of the weights: a SenticNet file, ConceptNet's dump, or a table of edges")
    kg: str | None = setting(None, "a domain graph to weigh words by: a file, or 'drawn' to induce one")
    distribution: Distribution = setting("beta", "that turns a word's place in the graph into its weight")
    hops: int = setting(5, "how far from a category to go")
    gamma1: float = setting(0.4, "the coefficient of a word's unrelated neighbours")
    gamma2: float = setting(0.6, "the coefficient of its hop")
    prune: bool = setting(False, "prune and weigh a category's neighbourhood by relatedness and by the domain graph")
    min_relatedness: float = setting(0.2, "for --prune")
    category_words: str | None = setting(None, "a file of lines `entity or attribute: words to start from`")
