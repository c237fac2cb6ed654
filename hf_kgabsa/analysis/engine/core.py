"""A loaded tagger at work. `Analyzer`, `kgabsa analyze` and `kgabsa evaluate` all go through it."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from hf_kgabsa.analysis.engine.loading import DEFAULT_MODEL, load_categoriser, load_sentence_encoder, load_tagger
from hf_kgabsa.analysis.engine.onnx_encoder import weights_digest
from hf_kgabsa.analysis.engine.runtime import Runtime
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.expansion.category_weights import weigh_by_graph
from hf_kgabsa.knowledge.induction.graphs import FirstPass, Inducer
from hf_kgabsa.knowledge.induction.matching import PointMatcher
from hf_kgabsa.knowledge.induction.sampling import sample_texts
from hf_kgabsa.knowledge.induction.terms import GUESS_THRESHOLD, induce_graph, induce_terms
from hf_kgabsa.knowledge.induction.themes import any_induced
from hf_kgabsa.knowledge.progress import Progress, no_progress
from hf_kgabsa.knowledge.sources.vectors import SentenceEncoder
from hf_kgabsa.models.categories import Category
from hf_kgabsa.models.categorising import Categoriser, Verdict, refuse_examples
from hf_kgabsa.models.category_filing import Filer
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.spans import Mention, Reading, Statement
from hf_kgabsa.models.tagging import Tagger, chunks

_INDUCING = "Inducing the graph"
_MOST_KNOWN_QUOTES = 5000

Verdicts = dict[str, Verdict | None]


@dataclass(frozen=True)
class Engine:
    """`digest` tells the model, as it was loaded, from any other."""

    tagger: Tagger
    name: str
    runtime: Runtime = field(default_factory=Runtime)
    digest: str = ""
    _quotes: dict[str, Statement | None] = field(default_factory=dict, init=False, compare=False, repr=False)

    @classmethod
    def load(cls, model: str | None = None, runtime: str = "torch") -> Engine:
        """Only in the runtime `torch` can the tagger be trained or saved."""
        tagger = load_tagger(DEFAULT_MODEL if model is None else model)
        digest = _digest(tagger)
        chosen = Runtime.choose(runtime, tagger.model)
        chosen.prepare(tagger.model, tagger.processor.tokenizer)
        return cls(tagger, model or "default", chosen, digest)

    def induce_graph(
        self,
        texts: Iterable[str],
        progress: Progress = no_progress,
        offered: DomainGraph | None = None,
        kept: DomainGraph | None = None,
    ) -> DomainGraph:
        """
        Args:
            offered: A graph from other sources, for the text to refine.
            kept: A graph of other text. Its themes, key points and edits stay, and what is new is added. A model that
                finds no statements returns it as it is.
        """
        if self.tagger.finds_statements:
            return self._inducer(texts, progress, kept).graph(kept, offered)

        def tag(sample: Sequence[str], bare: DomainGraph) -> Iterable[Sequence[Mention]]:
            return progress(self.guess(sample, bare), desc=_INDUCING, total=len(sample))

        return kept or induce_graph(sample_texts(texts), tag, self._encoder, offered)

    def lacks_key_points(self, graph: DomainGraph) -> bool:
        """Whether none were ever induced for the graph, and this model can."""
        return self.tagger.finds_statements and not any_induced(graph.themes)

    def induce_key_points(
        self, texts: Iterable[str], graph: DomainGraph, progress: Progress = no_progress
    ) -> DomainGraph:
        """The graph, with key points under its themes, and new themes for those that fit none."""
        return self._inducer(texts, progress, graph).key_points(graph)

    def _inducer(self, texts: Iterable[str], progress: Progress, given: DomainGraph | None) -> Inducer:
        def read(sample: Sequence[str], bare: DomainGraph) -> Iterable[Reading]:
            return progress(self.read(sample, bare, False, GUESS_THRESHOLD), desc=_INDUCING, total=len(sample))

        first = FirstPass.over(sample_texts(texts, grown=True), read, given.boilerplate if given else ())
        topics, vocabulary = self.tagger.model.config.topics, self._encoder.tokenizer.get_vocab()
        return Inducer(first, self.read_whole, self._encoder, topics, vocabulary)

    def induce_terms(self, texts: Iterable[str]) -> DomainGraph:
        """Only the terms that mark, and their grades."""
        return induce_terms(sample_texts(texts), self.guess)

    def guess(self, texts: Iterable[str], graph: DomainGraph | None = None) -> Iterator[list[Mention]]:
        """The first pass, from which terms are induced."""
        return self.tag(texts, graph, marks=False, threshold=GUESS_THRESHOLD)

    def tag(
        self, texts: Iterable[str], graph: DomainGraph | None = None, marks: bool = True, threshold: float | None = None
    ) -> Iterator[list[Mention]]:
        """Each text's mentions, streamed. Without `marks`, the graph only says what is boilerplate."""
        tag = partial(self.tagger, **_hints(graph, marks), threshold=threshold)
        return itertools.chain.from_iterable(self.runtime.map(tag, chunks(texts)))

    def read(
        self, texts: Iterable[str], graph: DomainGraph | None = None, marks: bool = True, threshold: float | None = None
    ) -> Iterator[Reading]:
        """Each text's mentions, and its statements matched to the graph; streamed."""
        return itertools.chain.from_iterable(self.runtime.map(self.reading(graph, marks, threshold), chunks(texts)))

    def reading(
        self, graph: DomainGraph | None, marks: bool, threshold: float | None = None
    ) -> Callable[..., list[Reading]]:
        """What `read` does to each chunk. It takes the texts and, as `Tagger.read` does, their columns."""
        hints = _hints(graph, marks)
        match = self._point_matcher(graph) if graph and graph.themes and self.tagger.finds_statements else list

        def read(texts: Sequence[str], columns: Any = None) -> list[Reading]:
            readings = self.tagger.read(texts, **hints, threshold=threshold, columns=columns)
            matched = iter(match([statement for reading in readings for statement in reading.statements]))
            return [Reading(r.mentions, list(itertools.islice(matched, len(r.statements)))) for r in readings]

        return read

    def _point_matcher(self, graph: DomainGraph) -> PointMatcher:
        return PointMatcher.of(graph, self.read_whole, lambda names: self._encoder(names))

    def read_whole(self, quotes: Sequence[str]) -> list[Statement]:
        """A graph's quotes are read once, for its induction, its run, and a caller who passes one text at a time."""
        known = {quote: self._quotes.get(quote) for quote in quotes}
        new = [quote for quote, statement in known.items() if statement is None]
        parts = chunks(new, lambda quote: 4 * len(quote))  # Small enough to share among the threads.
        known.update(zip(new, itertools.chain(*self.runtime.map(self.tagger.read_whole, parts)), strict=True))
        if len(self._quotes) > _MOST_KNOWN_QUOTES:
            self._quotes.clear()
        self._quotes.update(known)
        return [statement for quote in quotes if (statement := known[quote])]

    def categorise(
        self, texts: Iterable[str], categories: Sequence[Category], graph: DomainGraph | None = None
    ) -> Iterator[Verdicts]:
        """Each text's verdicts, streamed."""
        judge, read = self.categorising(categories, graph), self.reading(graph, marks=True)
        return itertools.chain.from_iterable(self.runtime.map(lambda part: judge(part, read(part)), chunks(texts)))

    def categorising(
        self, categories: Sequence[Category], graph: DomainGraph | None
    ) -> Callable[[Sequence[str], Sequence[Reading]], list[Verdicts]]:
        """From a chunk's texts and readings to its verdicts. Without a category scorer, AAGCN reads the texts."""
        if scorer := self.tagger.processor.category_scorer:
            return Filer.of(scorer, categories, graph, self.read_whole, self._encoder)
        judge = self._judging(categories, graph)
        return lambda texts, readings: judge(texts)

    def categorise_by_aagcn(
        self,
        texts: Iterable[str],
        categories: Sequence[Category],
        graph: DomainGraph | None = None,
        threshold: float | None = None,
    ) -> Iterator[Verdicts]:
        """Each text's verdicts from the shipped AAGCN, which weighs every word; streamed."""
        judge = partial(self._judging(categories, graph), threshold=threshold)
        return itertools.chain.from_iterable(self.runtime.map(judge, chunks(texts)))

    def check_categories(self, categories: Sequence[Category]) -> None:
        """Loads what judges them, and raises InputError if it cannot."""
        if not self.tagger.processor.category_scorer:
            self._judging(categories, None)

    def _judging(self, categories: Sequence[Category], graph: DomainGraph | None) -> Callable[..., list[Verdicts]]:
        try:
            refuse_examples(categories)
        except ValueError as error:
            raise InputError(str(error)) from error
        weighed = weigh_by_graph(categories, graph, self._encoder) if graph else categories
        return partial(self.categoriser, categories=weighed, boilerplate=graph.boilerplate if graph else ())

    def describe(self) -> dict[str, Any]:
        config = self.tagger.model.config
        return {
            "name": self.name,
            "backbone": config.backbone,
            "backbone_revision": config.backbone_revision,
            "precision": self.runtime.precision,
        }

    @property
    def categoriser(self) -> Categoriser:
        return self._categoriser[0]

    @property
    def category_digest(self) -> str:
        scorer = self.tagger.processor.category_scorer
        return weights_digest(scorer) if scorer else self._categoriser[1]

    @cached_property
    def _categoriser(self) -> tuple[Categoriser, str]:
        digest = _digest(categoriser := load_categoriser())
        self.runtime.prepare(categoriser.model, categoriser.processor.tokenizer)
        return categoriser, digest

    @cached_property
    def _encoder(self) -> SentenceEncoder:
        encoder = load_sentence_encoder()
        self.runtime.prepare(encoder, encoder.tokenizer)
        encoder.map_batches = self.runtime.map
        return encoder


def _hints(graph: DomainGraph | None, marks: bool) -> dict[str, Any]:
    """What a tagger takes from a graph."""
    return {"matcher": graph.matcher if marks else None, "boilerplate": graph.boilerplate} if graph else {}


def _digest(loaded: Tagger | Categoriser) -> str:
    vocabulary = ascii(sorted(loaded.processor.tokenizer.get_vocab().items()))
    return weights_digest(loaded.model, loaded.model.config.to_json_string().encode(), vocabulary.encode())
