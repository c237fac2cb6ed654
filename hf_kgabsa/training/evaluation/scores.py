"""Counts of exact spans or of classes, and the scores that they give."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from statistics import mean
from typing import Any

import numpy as np

from hf_kgabsa.data.labels.labelled import LabelledReview, LabelledStatement
from hf_kgabsa.models.spans import Mention, Reading, Statement

LEVEL_NAMES = {"aspect": "aspect", "aspect_polarity": "aspect + polarity", "triple": "triple"}
LEVELS = tuple(LEVEL_NAMES)

Scores = dict[str, Any]


def count_spans(predicted: Iterable[Sequence[Mention]], gold: Iterable[Sequence[Mention]]) -> np.ndarray:
    """A row for each of `LEVELS`: correct, predicted and gold. The counts of parts of a set add up."""
    sides = zip(_items(predicted), _items(gold), strict=True)
    return np.array([(len(found & wanted), len(found), len(wanted)) for found, wanted in sides])


def scores_of(counts: np.ndarray) -> Scores:
    """A level that the gold mentions have no labels for is None."""
    rows = zip(LEVELS, counts.tolist(), strict=True)
    return {level: f1_of(*row) if row[2] or level == "aspect" else None for level, row in rows}


def count_readings(readings: Sequence[Reading], reviews: Sequence[LabelledReview]) -> np.ndarray:
    """The rows of `count_spans`, and one for the statements of the reviews that label them."""
    statements = np.zeros(3, int)
    for reading, review in zip(readings, reviews, strict=True):
        if review.statements is not None:
            correct = {
                next((found.span for found in reading.statements if is_same(found, gold)), None)
                for gold in review.statements
            }
            statements += len(correct - {None}), len(reading.statements), len(review.statements)
    return np.vstack([count_spans((r.mentions for r in readings), (r.mentions for r in reviews)), statements])


def is_same(found: Statement, gold: LabelledStatement) -> bool:
    """People differ on where a statement starts and ends, so the two need only share over half of their stretch."""
    starts, ends = (found.span.start, gold.span.start), (found.span.end, gold.span.end)
    is_alike = found.request == gold.request and gold.polarity in (None, found.polarity)
    return is_alike and 2 * (min(ends) - max(starts)) > max(ends) - min(starts)


def reading_scores(counts: np.ndarray, reviews: Sequence[LabelledReview]) -> Scores:
    """From `count_readings`. It has the level `statement` only if the reviews label statements."""
    scores = scores_of(counts[:-1]) if all(review.has_aspects for review in reviews) else dict.fromkeys(LEVELS)
    labelled = any(review.statements is not None for review in reviews)
    return scores | ({"statement": f1_of(*counts[-1].tolist())} if labelled else {})


def f1_of(correct: int, predicted: int, gold: int) -> dict[str, float]:
    return {
        "precision": correct / max(predicted, 1),
        "recall": correct / max(gold, 1),
        "f1": 2 * correct / max(predicted + gold, 1),
        "correct": correct,
        "predicted": predicted,
        "gold": gold,
    }


def _items(reviews: Iterable[Sequence[Mention]]) -> list[set[tuple[Any, ...]]]:
    mentions = [(index, mention) for index, mentions in enumerate(reviews) for mention in mentions]
    return [
        {(index, m.span) for index, m in mentions},
        {(index, m.span, m.polarity) for index, m in mentions if m.polarity},
        {(index, m.span, m.polarity, opinion) for index, m in mentions if m.polarity for opinion in m.opinions},
    ]


def headline(scores: Scores) -> float:
    """The F1 of aspects, with their polarity if that is labelled; or of statements; or the mean of both."""
    return mean(
        level["f1"] for level in (scores["aspect_polarity"] or scores["aspect"], scores.get("statement")) if level
    )


def class_scores(confusion: np.ndarray) -> Scores:
    """From counts by gold class (rows) and predicted class. Every class counts in macro-F1, predicted or not."""
    f1 = 2 * confusion.diagonal() / (confusion.sum(0) + confusion.sum(1)).clip(min=1)
    accuracy = confusion.trace() / confusion.sum()
    return {"accuracy": float(accuracy), "macro_f1": float(f1.mean()), "confusion": confusion.tolist()}
