"""What AAGCN needs beside its labels: aspect-aware weights, and for the BiLSTM a word table."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers
from transformers import PreTrainedTokenizerFast

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.loading import load_source, load_vectors
from hf_kgabsa.analysis.folder import graph_in
from hf_kgabsa.data.category_lists import read_category_list
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.expansion.aspect_weights import AspectWeigher, Pruning
from hf_kgabsa.knowledge.graph_files import read_graph
from hf_kgabsa.knowledge.induction.grouping import Encoder
from hf_kgabsa.knowledge.progress import no_progress
from hf_kgabsa.knowledge.sources.links import Links, graph_pairs
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.processing_aagcn import category_parts
from hf_kgabsa.training.aagcn.settings import CategorySettings

Weights = dict[str, dict[str, float]]

_SPECIAL = {"pad_token": "[PAD]", "unk_token": "[UNK]", "cls_token": "[CLS]", "sep_token": "[SEP]"}


def weigh_categories(
    settings: CategorySettings, names: Sequence[str], vocabulary: Collection[str], texts: Sequence[str]
) -> tuple[Weights, list[str]]:
    """Each entity's and attribute's weights, and the names that the graph lacks. A graph is induced from `texts`."""
    if not (settings.source or settings.kg):
        raise InputError('The aspect-aware weights need a graph; name a `source`, or pass `kg="drawn"`.')
    listed = read_category_list(Path(settings.category_words)) if settings.category_words else []
    own_words = {" ".join(category_parts(category.name)): category.hints for category in listed}
    if stranger := next((name for name in own_words if name not in names), None):
        raise InputError(f'"{stranger}" in {settings.category_words} is not in the data, which has {", ".join(names)}.')
    links = load_source(settings.source, False, no_progress).links if settings.source else Links.of_pairs([])
    graph = DomainGraph()
    if settings.kg:
        induce = settings.kg == "drawn"
        graph = Engine.load(None).induce_graph(texts) if induce else read_graph(graph_in(Path(settings.kg)))
        links = links.with_pairs(graph_pairs(graph))
    pruning = None
    if settings.prune:
        vectors = load_vectors(settings.vectors, False, no_progress)
        pruning = Pruning(
            _centred(vectors, sorted(vocabulary)),
            settings.min_relatedness,
            [word for term in graph.terms for word in term.split()],
        )
    gammas = (settings.gamma1, settings.gamma2)
    weigher = AspectWeigher(links, vocabulary, settings.distribution, settings.hops, gammas, pruning)
    unknown = [name for name in names if not any(map(weigher.knows, own_words.get(name) or [name]))]
    return {name: weigher(name, own_words.get(name, ())) for name in names}, unknown


def _centred(encode: Encoder, words: Sequence[str]) -> Encoder:
    """Less what all of the corpus's words share, by which "the" would be like every category."""
    centre = encode(words).mean(0)

    def centred(terms: Sequence[str]) -> np.ndarray:
        vectors = encode(terms)
        vectors = (vectors - centre) * vectors.any(1, keepdims=True)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-9)

    return centred


def word_table(vocabulary: Collection[str], vectors: str) -> tuple[PreTrainedTokenizerFast, torch.Tensor]:
    """A tokenizer of whole words, and a vector for each id. A word that `vectors` lacks gets a faint one."""
    words = [*_SPECIAL.values(), *sorted({word.lower() for word in vocabulary})]
    backend = Tokenizer(models.WordLevel({word: index for index, word in enumerate(words)}, _SPECIAL["unk_token"]))
    backend.normalizer, backend.pre_tokenizer = normalizers.Lowercase(), pre_tokenizers.WhitespaceSplit()
    table = torch.from_numpy(load_vectors(vectors, False, no_progress)(words))
    # The vectors come with length 1, and GloVe's, which the paper's rate suits, are about 6 long.
    table = 6 * torch.where(table.any(1, keepdim=True), table, 0.01 * torch.randn_like(table))
    return PreTrainedTokenizerFast(tokenizer_object=backend, **_SPECIAL), table
