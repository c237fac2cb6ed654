"""Choosing a tagger's thresholds on dev splits: of the unseen domains, and for statements of the app reviews."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.data.public.public_sets import UNSEEN_DOMAINS, load_public_set
from hf_kgabsa.data.public.theme_sets import load_theme_set
from hf_kgabsa.models.decoding import WordScores, borne_out
from hf_kgabsa.models.spans import Span
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.evaluation import mean_f1, score
from hf_kgabsa.training.evaluation.themes import complaints_found

# In the order of tuning: the values to try, the level that decides, and whether the input is marked.
SEARCHES = {
    "aspect_threshold": ((0.25, 0.3, 0.35, 0.4, 0.5), "aspect_polarity", False),
    "marked_threshold": ((0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8), "aspect_polarity", True),
    "pair_threshold": ((0.4, 0.5, 0.6), "triple", True),
}
# No pair adds up to more than 0.95, so that a sure complaint counts in any review.
STATEMENT_THRESHOLDS, CONTRARY_MARGINS = (0.45, 0.5, 0.55), (0.0, 0.2, 0.3, 0.4)
# A missed complaint costs an analyst more than a doubtful one, which the quotes give away.
LEAST_COMPLAINTS_FOUND = 0.9


@dataclass(frozen=True)
class _Remembering(Tagger):
    """No threshold changes the model's probabilities, so it reads each chunk once."""

    known: dict[str, list[tuple[int, WordScores]]] = field(default_factory=dict)

    def score(
        self, sentences: Sequence[Sequence[str]], marks: Sequence[Sequence[Span]] | None = None
    ) -> Iterator[tuple[int, WordScores]]:
        if (key := repr((sentences, marks))) not in self.known:
            self.known[key] = list(super().score(sentences, marks))
        return iter(self.known[key])


def tune_thresholds(engine: Engine, marks: bool = True) -> dict[str, Any]:
    """Sets the best values in the model's configuration, and returns a record. Without `marks`, none that need them."""
    return {"statement_threshold": _for_statements(engine), **_for_mentions(engine, marks)}


def _for_statements(engine: Engine) -> dict[str, Any]:
    """Sets the pair that parts low stars from five best, of those that find enough complaints."""
    config, reviews = engine.tagger.model.config, load_theme_set("apps", "dev")
    config.statement_threshold, config.contrary_margin = min(STATEMENT_THRESHOLDS), 0
    readings, found = list(engine.read(review.text for review in reviews)), {}
    for least, margin in itertools.product(STATEMENT_THRESHOLDS, CONTRARY_MARGINS):
        kept = (borne_out([s for s in r.statements if s.score >= least], least, margin) for r in readings)
        found[least, margin] = complaints_found([any(s.polarity == "negative" for s in its) for its in kept], reviews)
    enough = [pair for pair, its in found.items() if its["low_stars"]["share"] >= LEAST_COMPLAINTS_FOUND]
    chosen = max(enough, key=lambda pair: found[pair]["distance"], default=min(found))
    config.statement_threshold, config.contrary_margin = chosen
    return {
        "chosen": config.statement_threshold,
        "contrary_margin": config.contrary_margin,
        "dev_complaints_found": {f"threshold {least}, margin {margin}": its for (least, margin), its in found.items()},
    }


def _for_mentions(engine: Engine, marks: bool) -> dict[str, Any]:
    engine = replace(engine, tagger=_Remembering(engine.tagger.model, engine.tagger.processor))
    dev = {domain: load_public_set(domain, "dev") for domain in UNSEEN_DOMAINS}
    graphs = {domain: engine.induce_terms(review.text for review in reviews) for domain, reviews in dev.items()}
    config = engine.tagger.model.config
    record = {}
    for name, (values, level, marked) in SEARCHES.items():
        if marked and not marks:
            continue
        f1 = {}
        for value in values:
            setattr(config, name, value)
            scores = {domain: score(engine, dev[domain], graphs[domain], marked) for domain in dev}
            f1[value] = mean_f1(scores)[level]
        setattr(config, name, max(f1, key=f1.__getitem__))
        record[name] = {"chosen": getattr(config, name), "level": level, "mean_dev_f1": f1}
    return record
