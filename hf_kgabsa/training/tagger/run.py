"""One run of any of the taggers, from its settings to its scores."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, fields, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

from transformers import AutoTokenizer, set_seed

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.loading import DEFAULT_MODEL, load_tagger, loading_backbone
from hf_kgabsa.analysis.folder import graph_in
from hf_kgabsa.data.labels.labelled import LabelledReview
from hf_kgabsa.data.public.authors_graphs import authors_graph
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.expansion.kg_only import mark
from hf_kgabsa.knowledge.expansion.parsing import Parse
from hf_kgabsa.knowledge.graph_files import read_graph
from hf_kgabsa.models import KgDebertaForTokenClassification, KgPivotBert
from hf_kgabsa.models.encoders import best_device, check_bert_like, load_encoder
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.marking import Marker
from hf_kgabsa.models.segmentation import windows_of
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.processes import own_share, summed
from hf_kgabsa.training.adaptation import Adaptation, adapt
from hf_kgabsa.training.evaluation.scores import Scores, count_readings, headline, reading_scores
from hf_kgabsa.training.tagger.corpus import (
    LEAST_TO_SCORE,
    TRIAL_SHARE,
    Corpus,
    ParsedMarks,
    analysed_with,
    held_out,
    load_corpus,
)
from hf_kgabsa.training.tagger.corrections import (
    anchored,
    corrections,
    is_corrected,
    read_labelled,
    settled,
    train_further,
)
from hf_kgabsa.training.tagger.examples import make_examples, marked
from hf_kgabsa.training.tagger.recipe import Recipe, train_tagger
from hf_kgabsa.training.tagger.stochastic_marks import measure_marks
from hf_kgabsa.training.tagger.transplant import as_deberta
from hf_kgabsa.training.trainer import freeze_lowest, setting

# Chosen on the dev splits of the unseen domains.
FURTHER_RATE = 5e-5


@dataclass(frozen=True, kw_only=True)
class TaggerSettings(Adaptation):
    """For `train`: the settings of `kgabsa train`, whose `--help` explains each."""

    learning_rate: float = setting(
        None, f"the encoder's learning rate (default: {FURTHER_RATE:g}, or {Recipe.learning_rate:g} from a backbone)"
    )
    head_learning_rate: float = setting(
        None, f"the heads' learning rate (default: the encoder's, or {Recipe.head_learning_rate:g} from a backbone)"
    )
    unmarked_share: float = setting(
        None, f"of sentences shown with no marks (default: 1, or {Recipe.unmarked_share} with a backbone or marks)"
    )
    data: str = setting("", "corrected results, CoNLL, SemEval XML, a Hub data set, or a public set")
    dev_data: str | None = setting(None, "the same, to choose the epoch (default: the data's own, or a tenth of it)")
    use_dev: bool = setting(True, "False lets no dev label play any part")
    unlabelled: str | None = setting(None, "a file of reviews of the domain that the model is for")
    text_column: str | None = setting(None, "that file's column of reviews (default: the evident one)")
    encoding: str | None = setting(None, "that file's encoding, such as cp1252 (default: UTF-8)")
    model: str | None = setting(None, "a tagger to train further (default: the one in the package)")
    backbone: str | None = setting(None, "an encoder to start a new tagger from, in place of a model")
    architecture: Literal["bert", "deberta", "deberta_from_bert"] = setting("bert", "of a new tagger")
    modified_attention: bool = setting(False, "a new DeBERTa reads marks through its attention, not as pivot tokens")
    frozen_layers: int = setting(0, "leave the backbone's embeddings and this many of its lowest layers as they are")
    kg: str = setting("drawn", "marks dev and test text: drawn (induced), a graph's file, authors, or noun_phrases")
    rule: Literal["terms", "compound", "suffix"] = setting("terms", "how that graph marks; the last two need a parse")
    marks: Literal["stochastic", "measured", "deterministic"] = setting(
        "stochastic", "in training: at p and r; at the graph's own p and r on dev data; or the graph's own marks"
    )
    aspect_threshold: float | None = setting(None, "the least probability of an aspect (default: the model's, or 0.5)")
    marked_threshold: float | None = setting(None, "the same for a marked word")

    def __post_init__(self) -> None:
        """The defaults that differ between a new tagger and one that is trained further."""
        if self.unmarked_share is None:
            # A few reviews have so few decoys that all would be marked, and a mark would come to mean "no aspect".
            share = Recipe.unmarked_share if self.backbone or self.marks != "stochastic" else 1.0
            object.__setattr__(self, "unmarked_share", share)
        if self.learning_rate is None:
            object.__setattr__(self, "learning_rate", Recipe.learning_rate if self.backbone else FURTHER_RATE)
        if self.head_learning_rate is None:
            rate = Recipe.head_learning_rate if self.backbone else self.learning_rate
            object.__setattr__(self, "head_learning_rate", rate)


class TaggerRun:
    """Making one reads and checks all of its inputs, so that a fault in them stops it before any slow work."""

    def __init__(self, settings: TaggerSettings) -> None:
        self.settings = settings
        self.corpus = load_corpus(settings.data, settings.dev_data, _unlabelled(settings), settings.use_dev)
        _check(settings, self.corpus)
        self.tagger = _start(settings)
        for name in ("aspect_threshold", "marked_threshold"):
            if (value := getattr(settings, name)) is not None:
                setattr(self.tagger.model.config, name, value)
        corpus = self.corpus
        target_texts = [*_texts(corpus.dev), *_texts(corpus.test), *corpus.unlabelled]
        self.graph = self._graph("target")
        self._fixed_marker = self.marker_of(self.graph, target_texts)
        self._analysed = None if settings.backbone else self.graph or analysed_with(settings.data)
        if not settings.backbone:
            self.corpus = replace(corpus, dev=settled(self.tagger, corpus.dev, self._analysed))

    def train(self, checkpoints: Path | None = None) -> dict[str, Any]:
        """Returns what the run found and chose."""
        settings, corpus, processor = self.settings, self.corpus, self.tagger.processor
        found = {}
        if settings.backbone:
            examples = make_examples(corpus.train, processor)
        else:
            analysing = Engine.load(settings.model, "auto")
            graph = self._analysed or analysing.induce_terms(_texts([*corpus.train, *corpus.dev]))
            examples = corrections([self.tagger, analysing.tagger], corpus.train, graph)
            found = {"sentences": len(examples), "corrected_sentences": sum(map(is_corrected, examples))}
        if settings.marks == "deterministic":
            examples = marked(examples, self.marker_of(self._graph("source"), _texts(corpus.train)) or self.marker(()))
        elif settings.marks == "measured":
            precision, recall = measure_marks(marked(make_examples(corpus.dev, processor), self.marker(corpus.dev)))
            if not precision:
                raise InputError(f"The graph {settings.kg} marks no aspect of the dev data; name another with `kg`.")
            settings = replace(settings, mark_precision=precision, mark_recall=recall)
        judge = (lambda: headline(self.score(corpus.dev))) if corpus.dev else None
        if not settings.backbone:
            examples = anchored(self.tagger, examples, settings)
        teach = train_tagger if settings.backbone else train_further
        by_epoch = teach(self.tagger, examples, settings, judge, checkpoints and checkpoints / "labelled")
        if settings.rounds:
            adapt(self.tagger, corpus.unlabelled, settings, examples, self._fixed_marker, checkpoints)
        if not self._fixed_marker and corpus.unlabelled and self.model.config.reads_marks:
            self.graph = Engine(self.tagger, "").induce_terms(corpus.unlabelled)
            self._fixed_marker = self.graph.matcher
        if settings.rule == "terms":
            processor.graph = self.graph or processor.graph
        return {
            "mark_precision": settings.mark_precision,
            "mark_recall": settings.mark_recall,
            "dev_by_epoch": by_epoch,
            **found,
        }

    def trial(self, checkpoints: Path | None = None) -> dict[str, Scores]:
        """Scores for a run with no dev data: a copy of the tagger trains on all but a share, and is scored on that."""
        held = held_out(_texts(self.corpus.train), TRIAL_SHARE)
        if len(held) < LEAST_TO_SCORE:
            return {}
        trial, scored = deepcopy(self), [review for review in self.corpus.train if review.text in held]
        trial.corpus = replace(self.corpus, train=[r for r in self.corpus.train if r.text not in held])
        scored = settled(self.tagger, scored, self._analysed)
        before = trial.score(scored)
        trial.train(checkpoints and checkpoints / "trial")
        return {"before": before, "after": trial.score(scored)}

    def score(self, reviews: Sequence[LabelledReview]) -> Scores:
        """Each process tags its share."""
        share = own_share(reviews)
        if self._analysed and not self._fixed_marker:
            found = read_labelled(self.tagger, share, self._analysed.matcher, self._analysed.boilerplate)
        else:
            found = read_labelled(self.tagger, share, self.marker(reviews))
        return reading_scores(summed(count_readings(found, share)), reviews)

    def marker(self, reviews: Sequence[LabelledReview]) -> Marker:
        """An induced graph comes from the unlabelled text, or if there is none from the text of `reviews`."""
        if self._fixed_marker or not self.model.config.reads_marks:
            return self._fixed_marker or DomainGraph().matcher
        return Engine(self.tagger, "").induce_terms(self.corpus.unlabelled or _texts(reviews)).matcher

    def marker_of(self, graph: DomainGraph | None, texts: Iterable[str]) -> Marker | None:
        """None where the graph is yet to be induced."""
        if self.settings.kg == "noun_phrases":
            return ParsedMarks(Parse.compounds, texts, self.corpus.parses, self.tagger.processor)
        if graph is None or self.settings.rule == "terms":
            return graph.matcher if graph else None
        rule = partial(mark, graph=graph, rule=self.settings.rule)
        return ParsedMarks(rule, texts, self.corpus.parses, self.tagger.processor)

    @property
    def model(self) -> KgPivotBert:
        return self.tagger.model

    @property
    def learnt_from(self) -> object:
        """All that must be the same for a stopped run to resume."""
        return self.corpus.train, self.corpus.dev, self.corpus.unlabelled, self.graph, self._analysed

    def _graph(self, side: str) -> DomainGraph | None:
        if self.settings.kg == "authors" and self.corpus.domains:
            return authors_graph(self.corpus.domains[side == "target"])
        return None if self.settings.kg in ("drawn", "noun_phrases") else read_graph(graph_in(Path(self.settings.kg)))


def _unlabelled(settings: TaggerSettings) -> list[str]:
    if not settings.unlabelled:
        return []
    reviews = ReviewFile(Path(settings.unlabelled), settings.text_column, encoding=settings.encoding)
    for note in reviews.notes:
        if "`encoding`" in note or "`text_column`" in note:  # The reader's other options are not settings here.
            logging.getLogger(__name__).info("%s", note)
    texts = [review.text for review in reviews if not review.skipped]
    if not any(map(windows_of, texts)):
        raise InputError(f"{settings.unlabelled} has no words; check the file, or choose a column with `text_column`.")
    return texts


def _check(settings: TaggerSettings, corpus: Corpus) -> None:
    of_rounds = [field for field in fields(Adaptation) if not hasattr(Recipe, field.name)]
    faults = {
        **{
            f"`{field.name}` is a setting of self-training; add `rounds`, or leave it out.": (
                not settings.rounds and getattr(settings, field.name) != field.default
            )
            for field in of_rounds
        },
        "`dev_data` plays no part while use_dev is false; pass `use_dev=True`, or leave it out.": (
            settings.dev_data and not settings.use_dev
        ),
        "`text_column` and `encoding` are for the file of `unlabelled`; name one, or leave them out.": (
            (settings.text_column or settings.encoding) and not settings.unlabelled
        ),
        f"{settings.data} has no words; name labelled text.": not any(map(windows_of, _texts(corpus.train))),
        'For a tagger that reads no graph, pass `show_marks=False` in place of `kg="none"`.': settings.kg.lower()
        == "none",
        "Name either `model` or `backbone`, not both.": settings.model and settings.backbone,
        "A new architecture needs an encoder; name one with `backbone`.": (
            settings.architecture != "bert" and not settings.backbone
        ),
        "`frozen_layers` is for a new tagger; name a `backbone`, or leave it out.": (
            settings.frozen_layers and not settings.backbone
        ),
        "`frozen_layers` freezes the embeddings too; pass `frozen_embeddings=True`, or leave it out.": (
            settings.frozen_layers and not settings.frozen_embeddings
        ),
        'Modified attention needs a DeBERTa; pass `architecture="deberta"`.': (
            settings.modified_attention and settings.architecture == "bert"
        ),
        "The authors' graphs are for their own pairs of domains; name another with `kg`.": (
            settings.kg == "authors" and not corpus.domains
        ),
        f'`marks="{settings.marks}"` needs a ready graph; name one with `kg`.': (
            settings.marks != "stochastic" and settings.kg == "drawn"
        ),
        f'`rule="{settings.rule}"` needs a ready graph; name one with `kg`.': (
            settings.rule != "terms" and settings.kg == "drawn"
        ),
        "Measured marks need dev data; name some with `dev_data`.": settings.marks == "measured" and not corpus.dev,
        "`calibration` counts opinions, and the labelled data has none; leave it out.": settings.calibration
        and not any(r.unpaired_opinions or any(m.opinions for m in r.mentions) for r in corpus.train),
        "Self-training needs text; name a file with `unlabelled`.": settings.rounds and not corpus.unlabelled,
    }
    if fault := next((message for message, found in faults.items() if found), None):
        raise InputError(fault)


def _start(settings: TaggerSettings) -> Tagger:
    if not settings.backbone:
        return load_tagger(settings.model or DEFAULT_MODEL)
    set_seed(settings.seed)
    with loading_backbone(settings.backbone):
        encoder = load_encoder(settings.backbone, None)
        check_bert_like(encoder, AutoTokenizer.from_pretrained(settings.backbone))
        if settings.architecture != "deberta" and encoder.config.model_type.startswith("deberta"):
            raise InputError(f'{settings.backbone} is a DeBERTa; pass `architecture="deberta"`.')
        if settings.architecture == "bert":
            model = KgPivotBert.from_encoder(encoder, backbone=settings.backbone)
        else:
            if settings.architecture == "deberta_from_bert":
                encoder = as_deberta(encoder, settings.modified_attention)
            model = KgDebertaForTokenClassification.from_encoder(
                encoder, backbone=settings.backbone, modified_attention=settings.modified_attention
            )
    if settings.frozen_layers:
        freeze_lowest(model.encoder, settings.frozen_layers)
        # Gradients for unused pivot tokens would still have to pass through every layer.
        model.pivot_embeddings.requires_grad_(settings.show_marks and model.processor.pivot_tokens)
    return Tagger(model.to(best_device()), model.processor)


def _texts(reviews: Iterable[LabelledReview]) -> list[str]:
    return [review.text for review in reviews]
