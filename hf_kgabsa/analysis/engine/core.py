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
from hf_kgabsa.knowledge.expansion.category_weights import weigh_by_graph
from hf_kgabsa.knowledge.induction.terms import GUESS_THRESHOLD, induce_graph, induce_terms, sample_texts
from hf_kgabsa.knowledge.progress import Progress, no_progress
from hf_kgabsa.knowledge.sources.vectors import SentenceEncoder
from hf_kgabsa.models.categories import Category
from hf_kgabsa.models.categorising import Categoriser, Verdict
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.spans import Mention
from hf_kgabsa.models.tagging import Tagger, chunks


@dataclass(frozen=True)
class Engine:
    """`digest` tells the model, as it was loaded, from any other."""

    tagger: Tagger
    name: str
    runtime: Runtime = field(default_factory=Runtime)
    digest: str = ""

    @classmethod
    def load(cls, model: str | None = None, runtime: str = "torch") -> Engine:
        """Only in the runtime `torch` can the tagger be trained or saved."""
        tagger = load_tagger(DEFAULT_MODEL if model is None else model)
        digest = _digest(tagger)
        chosen = Runtime.choose(runtime, tagger.model)
        chosen.prepare(tagger.model, tagger.processor.tokenizer)
        return cls(tagger, model or "default", chosen, digest)

    def induce_graph(
        self, texts: Iterable[str], progress: Progress = no_progress, offered: DomainGraph | None = None
    ) -> DomainGraph:
        """`offered` is a graph from other sources, for the text to refine."""

        def tag(sample: Sequence[str], bare: DomainGraph) -> Iterable[list[Mention]]:
            return progress(self.guess(sample, bare), desc="Drawing the graph", total=len(sample))

        return induce_graph(sample_texts(texts), tag, self._encoder, offered)

    def induce_terms(self, texts: Iterable[str]) -> DomainGraph:
        """Only the terms that mark, and their grades."""
        return induce_terms(sample_texts(texts), self.guess)

    def guess(self, texts: Iterable[str], graph: DomainGraph | None = None) -> Iterator[list[Mention]]:
        """The first pass, from which a graph is drawn."""
        return self.tag(texts, graph, marks=False, threshold=GUESS_THRESHOLD)

    def tag(
        self, texts: Iterable[str], graph: DomainGraph | None = None, marks: bool = True, threshold: float | None = None
    ) -> Iterator[list[Mention]]:
        """Each text's mentions, streamed. Without `marks`, the graph only says what is boilerplate."""
        return itertools.chain.from_iterable(self.runtime.map(self.tagging(graph, marks, threshold), chunks(texts)))

    def tagging(
        self, graph: DomainGraph | None, marks: bool, threshold: float | None = None
    ) -> Callable[[Sequence[str]], list[list[Mention]]]:
        """What `tag` does to each chunk."""
        matcher, boilerplate = graph.matcher if graph and marks else None, graph.boilerplate if graph else ()
        return partial(self.tagger, matcher=matcher, boilerplate=boilerplate, threshold=threshold)

    def categorise(
        self,
        texts: Iterable[str],
        categories: Sequence[Category],
        graph: DomainGraph | None = None,
        threshold: float | None = None,
    ) -> Iterator[dict[str, Verdict | None]]:
        """Each text's verdicts, streamed."""
        work = self.categorising(categories, graph, threshold)
        return itertools.chain.from_iterable(self.runtime.map(work, chunks(texts)))

    def categorising(
        self, categories: Sequence[Category], graph: DomainGraph | None, threshold: float | None = None
    ) -> Callable[[Sequence[str]], list[dict[str, Verdict | None]]]:
        """What `categorise` does to each chunk."""
        weighed = weigh_by_graph(categories, graph, self._encoder) if graph else categories
        boilerplate = graph.boilerplate if graph else ()
        return partial(self.categoriser, categories=weighed, boilerplate=boilerplate, threshold=threshold)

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
        return self._categoriser[1]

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


def _digest(loaded: Tagger | Categoriser) -> str:
    vocabulary = ascii(sorted(loaded.processor.tokenizer.get_vocab().items()))
    return weights_digest(loaded.model, loaded.model.config.to_json_string().encode(), vocabulary.encode())
