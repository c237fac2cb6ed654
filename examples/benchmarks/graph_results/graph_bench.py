"""Building and scoring graphs for one of Howard et al.'s domains. Its splits overlap, so slow answers are kept."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from examples.benchmarks.graph_results.other_domain_taggers import RECIPE, tagger_for
from hf_kgabsa import DomainGraph
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.loading import load_sentence_encoder
from hf_kgabsa.data.public.cross_domain import load_pair, unlabelled_target
from hf_kgabsa.knowledge.expansion import building
from hf_kgabsa.knowledge.expansion.kg_only import Rule, mark
from hf_kgabsa.knowledge.expansion.parsing import Parse, Parser
from hf_kgabsa.knowledge.induction import refining, sampling, terms
from hf_kgabsa.knowledge.sources import Source
from hf_kgabsa.knowledge.sources.vectors import MINILM, SentenceEncoder
from hf_kgabsa.models import Span
from hf_kgabsa.training.evaluation import describe_machine
from hf_kgabsa.training.evaluation.metric import AbsaMetric


@dataclass(frozen=True)
class Split:
    """`text` is the unlabelled target text; `parses` and `aspects` are of the test sentences."""

    text: building.DomainText
    parses: Sequence[Parse]
    aspects: Sequence[Sequence[Span]]

    def score(self, find: Callable[[Parse], Sequence[Span]]) -> dict[str, float]:
        found, gold = ([list(map(vars, spans)) for spans in side] for side in (map(find, self.parses), self.aspects))
        return AbsaMetric().compute(predictions=found, references=gold)["aspect"]

    def score_graph(self, graph: DomainGraph, rule: Rule = "compound") -> dict[str, float]:
        return {**self.score(lambda parse: mark(parse, graph, rule)), "terms": sum(map(graph.marks, graph.terms))}


class Bench:
    def __init__(self, target: str, work: Path) -> None:
        self.target = target
        self.guess = remembering(Engine(tagger_for(target, work), f"for {target}").guess)
        self._parse = remembering(Parser())
        self._vectors = remembering(load_sentence_encoder())

    def split(self, source: str, partition: int) -> Split:
        test = load_pair(source, self.target, partition, "test")
        sample = sampling.sample_texts(unlabelled_target(source, self.target, partition))
        return Split(building.DomainText(sample, self._parse), [s.parse for s in test], [s.aspects for s in test])

    def reparsed(self, split: Split) -> Split:
        """With our parser's tags in place of those that the authors released."""
        return replace(split, parses=self._parse([parse.words for parse in split.parses]))

    def paper(self, split: Split, sources: Sequence[Source], **options: Any) -> DomainGraph:
        knowledge = building.Knowledge(sources, self._encode, SentenceEncoder.least_relatedness)
        return building.paper_graph(split.text, split.text.seeds(), replace(knowledge, **options), warn=print)

    def refined(self, split: Split, offered: DomainGraph | None = None) -> DomainGraph:
        return terms.induce_graph(split.text.texts, lambda texts, _: self.guess(texts), self._encode, offered)

    def _encode(self, texts: Sequence[str]) -> np.ndarray:
        return np.stack(self._vectors(texts)) if texts else self._encode([""])[:0]


def remembering(answer: Callable[[list[Any]], Iterable[Any]]) -> Callable[[Sequence[Hashable]], list[Any]]:
    known: dict[Hashable, Any] = {}

    def answers(items: Sequence[Hashable]) -> list[Any]:
        new = [item for item in dict.fromkeys(items) if item not in known]
        known.update(zip(new, answer(new), strict=True))
        return [known[item] for item in items]

    return answers


def describe_method(sources: Sequence[Source]) -> dict[str, Any]:
    return {
        "split": "test",
        "source_edges": {source.name: len(source) for source in sources},
        "backbone": MINILM,
        "tagger_recipe": vars(RECIPE),
        "seeds": building.SEEDS,
        "hops": building.HOPS,
        "least_relatedness": SentenceEncoder.least_relatedness,
        "guess_threshold": terms.GUESS_THRESHOLD,
        "mark_rate": terms.MARK_RATE,
        "least_grade": refining.LEAST_GRADE,
        "machine": describe_machine(),
    }
