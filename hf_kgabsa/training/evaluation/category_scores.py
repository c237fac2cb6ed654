"""Scoring categories that are given by a bare name, through the path that `kgabsa analyze --categories` takes."""

from __future__ import annotations

import itertools
from dataclasses import dataclass
from statistics import mean
from typing import Any

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.data.public.bare_name_sets import NAMES, NamedSentence, load_named
from hf_kgabsa.models.categories import Category
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.training.evaluation.scores import Scores, f1_of

THRESHOLDS = (0.1, 0.2, 0.3, 0.4, 0.5)
GRAPH_BONUSES = (0.0, 1.0, 2.0)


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

    def score(self, engine: Engine) -> Scores:
        """Micro-averaged over (category, polarity), over the category alone, and for each name."""
        verdicts = engine.categorise([text for text, _ in self.sentences], list(map(Category, self.names)), self.graph)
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
    """Sets the one threshold and the one graph bonus that are best over all dev splits, and returns a record."""
    splits, config = [NamedSplit.load(engine, domain, "dev") for domain in NAMES], engine.categoriser.model.config
    f1 = {}
    for config.graph_bonus, config.mention_threshold in itertools.product(GRAPH_BONUSES, THRESHOLDS):
        f1[config.graph_bonus, config.mention_threshold] = [s.score(engine)["category_polarity"]["f1"] for s in splits]
    config.graph_bonus, config.mention_threshold = max(f1, key=lambda values: mean(f1[values]))
    return {
        "graph_bonus": config.graph_bonus,
        "mention_threshold": config.mention_threshold,
        "dev_f1": {f"bonus {b}, threshold {t}": dict(zip(NAMES, its, strict=True)) for (b, t), its in f1.items()},
    }


def _f1(found: set[Any], gold: set[Any]) -> dict[str, float]:
    return f1_of(len(found & gold), len(found), len(gold))
