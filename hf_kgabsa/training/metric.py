"""Exact-span scores, as an `evaluate.Metric`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import datasets
import evaluate

LEVELS = ("aspect", "aspect_polarity", "triple")

_Reviews = Sequence[Sequence[Mapping[str, Any]]]


class AbsaMetric(evaluate.Metric):
    """
    Micro-averaged precision, recall and F1 for aspects, aspects with their polarity, and (aspect, opinion, polarity)
    triples. A span counts only if both of its offsets are exact.

    `predictions` and `references` hold a list of mentions for each review, as `reviews.jsonl` stores them. The result
    has `precision`, `recall`, `f1`, and the counts `correct`, `predicted` and `gold` for each of `aspect`,
    `aspect_polarity` and `triple`. A level that the references have no labels for is None.
    """

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**{"keep_in_memory": True, **kwargs})

    # evaluate fails on a nested key that the features lack, so both ways in drop the keys that are not scored.
    def add_batch(self, *, predictions: _Reviews, references: _Reviews) -> None:
        """Add the mentions of several reviews."""
        super().add_batch(predictions=_scored_keys(predictions), references=_scored_keys(references))

    def add(self, *, prediction: Sequence[Mapping[str, Any]], reference: Sequence[Mapping[str, Any]]) -> None:
        """Add the mentions of one review."""
        self.add_batch(predictions=[prediction], references=[reference])

    def _info(self) -> evaluate.MetricInfo:
        span = {"start": datasets.Value("int64"), "end": datasets.Value("int64")}
        mentions = datasets.List({**span, "polarity": datasets.Value("string"), "opinions": datasets.List(span)})
        return evaluate.MetricInfo(
            description=self.__doc__,
            citation="",
            features=datasets.Features({"predictions": mentions, "references": mentions}),
        )

    def _compute(self, predictions: _Reviews, references: _Reviews) -> dict[str, dict[str, float] | None]:
        predicted, gold = _items(predictions), _items(references)
        scores: dict[str, dict[str, float] | None] = {}
        for level in LEVELS:
            correct, found, wanted = len(predicted[level] & gold[level]), len(predicted[level]), len(gold[level])
            scores[level] = None
            if wanted or level == "aspect":
                scores[level] = {
                    "precision": correct / max(found, 1),
                    "recall": correct / max(wanted, 1),
                    "f1": 2 * correct / max(found + wanted, 1),
                    "correct": correct,
                    "predicted": found,
                    "gold": wanted,
                }
        return scores


def _scored_keys(reviews: _Reviews) -> _Reviews:
    def span(record: Mapping[str, Any]) -> dict[str, int]:
        return {"start": record["start"], "end": record["end"]}

    return [
        [{**span(m), "polarity": m.get("polarity"), "opinions": list(map(span, m.get("opinions") or ()))} for m in ms]
        for ms in reviews
    ]


def _items(reviews: _Reviews) -> dict[str, set[tuple[Any, ...]]]:
    items: dict[str, set[tuple[Any, ...]]] = {level: set() for level in LEVELS}
    for index, mentions in enumerate(reviews):
        for mention in mentions:
            aspect = (index, mention["start"], mention["end"])
            items["aspect"].add(aspect)
            if polarity := mention["polarity"]:
                items["aspect_polarity"].add((*aspect, polarity))
                items["triple"].update((*aspect, polarity, o["start"], o["end"]) for o in mention["opinions"])
    return items
