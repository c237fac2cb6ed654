"""Exact-span scores, as an `evaluate.Metric`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import datasets
import evaluate

from hf_kgabsa.models.spans import Mention, Span
from hf_kgabsa.training.evaluation.scores import count_spans, scores_of

_Reviews = Sequence[Sequence[Mapping[str, Any]]]


class AbsaMetric(evaluate.Metric):
    """
    Micro-averaged precision, recall and F1 for aspects, aspects with their polarity, and (aspect, opinion, polarity)
    triples. A span counts only if both of its offsets are exact.

    `compute` takes `predictions` and `references`. Each holds a list of mentions for each review, as `reviews.jsonl`
    stores them: dicts with `start` and `end`, and optionally `polarity` and `opinions`. Offsets may count characters
    or words, if both sides count alike.

    It returns a dict with the keys `aspect`, `aspect_polarity` and `triple`. Each has `precision`, `recall`, `f1`, and
    the counts `correct`, `predicted` and `gold`. A level that the references have no labels for is None.

    Args:
        **kwargs: Those of `evaluate.Metric`.

    Examples:
        >>> gold = [[{"start": 4, "end": 7, "polarity": "positive"}]]
        >>> found = [[{"start": 4, "end": 7, "polarity": "negative"}]]
        >>> scores = AbsaMetric().compute(predictions=found, references=gold)
        >>> scores["aspect"]["f1"], scores["aspect_polarity"]["f1"]
        (1.0, 0.0)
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
        return scores_of(count_spans(_mentions(predictions), _mentions(references)))


def _scored_keys(reviews: _Reviews) -> _Reviews:
    def span(record: Mapping[str, Any]) -> dict[str, int]:
        return {"start": record["start"], "end": record["end"]}

    return [
        [{**span(m), "polarity": m.get("polarity"), "opinions": list(map(span, m.get("opinions") or ()))} for m in ms]
        for ms in reviews
    ]


def _mentions(reviews: _Reviews) -> list[list[Mention]]:
    return [
        [Mention(Span(m["start"], m["end"]), m["polarity"], tuple(Span(**o) for o in m["opinions"])) for m in mentions]
        for mentions in reviews
    ]
