"""A loaded tagger at work. `Analyzer`, `kgabsa analyze` and `kgabsa evaluate` all go through it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from hf_kgabsa.analysis.loading import DEFAULT_MODEL, load_categoriser, load_sentence_encoder, load_tagger
from hf_kgabsa.knowledge.category_weights import weigh_by_graph
from hf_kgabsa.knowledge.drawing import GUESS_THRESHOLD, draw_graph, draw_terms, sample_texts
from hf_kgabsa.knowledge.progress import Progress, no_progress
from hf_kgabsa.knowledge.vectors import SentenceEncoder
from hf_kgabsa.models.categories import Category
from hf_kgabsa.models.categorising import Categoriser, Verdict
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.spans import Mention
from hf_kgabsa.models.tagging import Tagger, chunks


@dataclass(frozen=True)
class Engine:
    tagger: Tagger
    name: str

    @classmethod
    def load(cls, model: str | None = None) -> Engine:
        return cls(load_tagger(DEFAULT_MODEL if model is None else model), model or "default")

    def draw_graph(
        self, texts: Iterable[str], progress: Progress = no_progress, offered: DomainGraph | None = None
    ) -> DomainGraph:
        """`offered` is a graph from other sources, for the text to refine."""

        def tag(sample: Sequence[str], bare: DomainGraph) -> Iterable[list[Mention]]:
            return progress(self.guess(sample, bare), desc="Drawing the graph", total=len(sample))

        return draw_graph(sample_texts(texts), tag, self._encoder, offered)

    def draw_terms(self, texts: Iterable[str]) -> DomainGraph:
        """Only the terms that mark, and their grades."""
        return draw_terms(sample_texts(texts), self.guess)

    def guess(self, texts: Iterable[str], graph: DomainGraph | None = None) -> Iterator[list[Mention]]:
        """The first pass, from which a graph is drawn."""
        return self.tag(texts, graph, marks=False, threshold=GUESS_THRESHOLD)

    def tag(
        self, texts: Iterable[str], graph: DomainGraph | None = None, marks: bool = True, threshold: float | None = None
    ) -> Iterator[list[Mention]]:
        """Each text's mentions, streamed. Without `marks`, the graph only says what is boilerplate."""
        matcher = graph.matcher if graph and marks else None
        for chunk in chunks(texts):
            yield from self.tagger(chunk, matcher, graph.boilerplate if graph else (), threshold)

    def categorise(
        self,
        texts: Iterable[str],
        categories: Sequence[Category],
        graph: DomainGraph | None = None,
        threshold: float | None = None,
    ) -> Iterator[dict[str, Verdict | None]]:
        """Each text's verdicts, streamed."""
        weighed = weigh_by_graph(categories, graph, self._encoder) if graph else categories
        for chunk in chunks(texts):
            yield from self.categoriser(chunk, weighed, graph.boilerplate if graph else (), threshold)

    def describe(self) -> dict[str, Any]:
        config = self.tagger.model.config
        return {"name": self.name, "backbone": config.backbone, "backbone_revision": config.backbone_revision}

    @cached_property
    def categoriser(self) -> Categoriser:
        return load_categoriser()

    @cached_property
    def _encoder(self) -> SentenceEncoder:
        return load_sentence_encoder()
