"""Scoring categories that are given by a bare name, through the path that `kgabsa analyze --categories` takes."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import mean
from typing import Any

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.core import Verdicts
from hf_kgabsa.data.public.bare_name_sets import NAMES, NamedSentence, load_named
from hf_kgabsa.data.public.theme_sets import ABSENT_NAMES, CATEGORIES, load_theme_set
from hf_kgabsa.models.categories import Category
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.training.evaluation.scores import Scores, f1_of
from hf_kgabsa.training.evaluation.themes import Findings, score_findings

THRESHOLDS = (0.1, 0.2, 0.3, 0.4, 0.5)
GRAPH_BONUSES = (0.0, 1.0, 2.0)
# What may be added to a category scorer's log odds, and the share of reviews in which absent names may then be found.
SHIFTS, MOST_ABSENT = (0.0, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0), 0.005


@dataclass(frozen=True)
class NamedSplit:
    """The graph is induced from the split's own text, as the command induces it from the file's."""

    names: list[str]
    sentences: list[NamedSentence]
    graph: DomainGraph | None

    @classmethod
    def load(cls, engine: Engine, domain: str, split: str) -> NamedSplit:
        sentences = load_named(domain, split)
        return cls(list(NAMES[domain]), sentences, engine.induce_graph(text for text, _ in sentences))

    def score(self, categorise: Callable[..., Iterable[Verdicts]]) -> Scores:
        """Micro-averaged over (category, polarity), over the category alone, and for each name."""
        verdicts = categorise([text for text, _ in self.sentences], list(map(Category, self.names)), self.graph)
        found = {(row, name, v.polarity) for row, its in enumerate(verdicts) for name, v in its.items() if v}
        gold = {(row, *pair) for row, (_, pairs) in enumerate(self.sentences) for pair in pairs}
        return {
            "category_polarity": _f1(found, gold),
            "category": _f1(*({item[:2] for item in side} for side in (found, gold))),
            "by_name": {
                name: _f1(*({i for i in side if i[1] == name} for side in (found, gold))) for name in self.names
            },
        }


def tune_mentions(engine: Engine) -> dict[str, Any]:
    """Sets AAGCN's one threshold and one graph bonus that are best over all dev splits, and returns a record."""
    splits, config = [NamedSplit.load(engine, domain, "dev") for domain in NAMES], engine.categoriser.model.config
    f1 = {}
    for config.graph_bonus, config.mention_threshold in itertools.product(GRAPH_BONUSES, THRESHOLDS):
        scores = (split.score(engine.categorise_by_aagcn) for split in splits)
        f1[config.graph_bonus, config.mention_threshold] = [its["category_polarity"]["f1"] for its in scores]
    config.graph_bonus, config.mention_threshold = max(f1, key=lambda values: mean(f1[values]))
    return {
        "graph_bonus": config.graph_bonus,
        "mention_threshold": config.mention_threshold,
        "dev_f1": {f"bonus {b}, threshold {t}": dict(zip(NAMES, its, strict=True)) for (b, t), its in f1.items()},
    }


def tune_scorer(engine: Engine) -> dict[str, Any]:
    """Adds to the category scorer's bias the shift with the best mean F1 over all dev splits, and returns a record."""
    scorer = engine.tagger.processor.category_scorer
    assert scorer is not None
    measures = {name: _review_measure(engine, name) for name, names in CATEGORIES.items() if names}
    measures |= {domain: _sentence_measure(engine, domain) for domain in NAMES}
    bias, dev = scorer.bias.data.clone(), {}
    for shift in SHIFTS:
        scorer.bias.data = bias + shift
        dev[shift] = {name: measure() for name, measure in measures.items()}

    def mean_of(shift: float, key: str) -> float:
        return mean(its[key] for its in dev[shift].values() if key in its)

    strict = [shift for shift in SHIFTS if mean_of(shift, "absent_names") <= MOST_ABSENT]
    chosen = max(strict, key=lambda shift: mean_of(shift, "f1"), default=min(SHIFTS))
    scorer.bias.data = bias + chosen
    return {"shift": chosen, "dev": dev[chosen], "dev_by_shift": dev}


def _review_measure(engine: Engine, name: str) -> Callable[[], dict[str, float]]:
    """The texts are read once, however often the result is called; and so below."""
    reviews = load_theme_set(name, "dev")
    texts = [review.text for review in reviews]
    graph = engine.induce_graph(texts)
    readings = list(engine.read(texts, graph))

    def found(names: Iterable[str]) -> list[set[tuple[str, str]]]:
        verdicts = engine.categorising(list(map(Category, names)), graph)(texts, readings)
        return [{(name, verdict.polarity) for name, verdict in its.items() if verdict} for its in verdicts]

    def measure() -> dict[str, float]:
        scores = score_findings(Findings([set()] * len(texts), [False] * len(texts), found(CATEGORIES[name])), reviews)
        return {"f1": scores["category"]["f1"], "absent_names": mean(map(len, found(ABSENT_NAMES))) / len(ABSENT_NAMES)}

    return measure


def _sentence_measure(engine: Engine, domain: str) -> Callable[[], dict[str, float]]:
    split = NamedSplit.load(engine, domain, "dev")
    readings = list(engine.read((text for text, _ in split.sentences), split.graph))

    def categorise(texts: Sequence[str], categories: Sequence[Category], graph: DomainGraph) -> list[Verdicts]:
        return engine.categorising(categories, graph)(texts, readings)

    return lambda: {"f1": split.score(categorise)["category_polarity"]["f1"]}


def _f1(found: set[Any], gold: set[Any]) -> dict[str, float]:
    return f1_of(len(found & gold), len(found), len(gold))
