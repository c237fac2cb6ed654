"""The lines of `reviews.jsonl`, from one process or several."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from hf_kgabsa import __version__, processes
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.run import shards
from hf_kgabsa.analysis.run.survey import Survey, digest
from hf_kgabsa.data.results import Result, result_line
from hf_kgabsa.data.review_files import Review
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.induction.matching import side
from hf_kgabsa.knowledge.sources.links import graph_pairs
from hf_kgabsa.models.categories import Category
from hf_kgabsa.models.graph import DomainGraph


@dataclass(frozen=True)
class Job:
    """All that the lines depend on, but for the graph."""

    survey: Survey
    engine: Engine
    marks: bool
    categories: Sequence[Category]
    shard: shards.Shard

    @cached_property
    def graph_key(self) -> str:
        """What decides the graph that would be induced."""
        return digest(__version__, self.survey.digests, self.engine.digest, self.engine.runtime.precision)

    def rows_key(self, graph: DomainGraph) -> str:
        """Renaming, merging, moving and hiding leave it as it is, unless there are categories, which read themes."""
        hints = graph.matcher.grades if self.marks else None
        themes = self.categories and (graph.themes, sorted(graph_pairs(graph)))
        judged = self.categories and (list(self.categories), self.engine.category_digest, themes)
        anchors = sorted((a.key, a.texts, side(a.place.point.kind) if a.place.point else 0) for a in graph.anchors())
        matched = self.engine.tagger.finds_statements and (anchors, graph.subjects)
        return digest(self.graph_key, sorted(graph.boilerplate), hints, matched, judged or None)

    def lead(self, graph: DomainGraph, start: int) -> Iterator[bytes]:
        """In the first process: the lines of each chunk, from the number `start` on."""
        if self.shard.count > 1:
            self.shard.tell_others(json.dumps([graph.to_yaml(), self.rows_key(graph), start]).encode())
        return self.shard.gather(self._own_lines(graph, start), range(start, len(self.survey.sizes)))

    def follow(self) -> None:
        """In any other process."""
        text, key, start = json.loads(processes.receive(0))
        graph = DomainGraph.from_yaml(text)
        if key != self.rows_key(graph):
            raise InputError(
                f"Process {self.shard.rank} has another file, model, precision, setting or version of hf-kgabsa "
                "than the first; give every machine the same."
            )
        for lines in self._own_lines(graph, start):
            processes.send(lines, 0)

    def _own_lines(self, graph: DomainGraph, start: int) -> Iterator[bytes]:
        if start == len(self.survey.sizes):
            return
        read = self.engine.reading(graph, self.marks)
        categorise = self.engine.categorising(self.categories, graph) if self.categories else None

        def lines(chunk: Sequence[Review]) -> bytes:
            texts = ["" if review.skipped else review.text for review in chunk]
            readings = read(texts, [review.columns for review in chunk])
            verdicts = categorise(texts, readings) if categorise else [{}] * len(chunk)
            mentions, statements = zip(*readings, strict=True)
            return b"".join(map(result_line, map(Result, chunk, mentions, verdicts, statements)))

        yield from self.engine.runtime.map(lines, self.shard.own(self.survey.chunks(), start))
