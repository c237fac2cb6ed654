"""Counts of exact spans or of classes, and the scores that they give."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from hf_kgabsa.models.spans import Mention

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
    """The F1 of aspects with their polarity, or of aspects where polarity is not labelled."""
    return (scores["aspect_polarity"] or scores["aspect"])["f1"]


def class_scores(confusion: np.ndarray) -> Scores:
    """From counts by gold class (rows) and predicted class. Every class counts in macro-F1, predicted or not."""
    f1 = 2 * confusion.diagonal() / (confusion.sum(0) + confusion.sum(1)).clip(min=1)
    accuracy = confusion.trace() / confusion.sum()
    return {"accuracy": float(accuracy), "macro_f1": float(f1.mean()), "confusion": confusion.tolist()}
