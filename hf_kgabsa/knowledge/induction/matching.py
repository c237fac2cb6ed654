"""Matching statements to a graph's key points and themes. The graph's own quotes are all that this needs of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from hf_kgabsa.knowledge.induction.clustering import unit
from hf_kgabsa.knowledge.induction.grouping import Encoder
from hf_kgabsa.models.graph import OVERALL, Anchor, DomainGraph
from hf_kgabsa.models.spans import Statement

TOPIC, POINT, WORDING = range(3)
WORDING_WEIGHTS = (0.4, 0.65)
# The least cosine of a statement with a key point, and with a theme.
LEAST_FOR_POINT = 0.66
LEAST_FOR_THEME = 0.5
# Both rise by this much of the model's doubt about the statement, which is 1 less its score.
DOUBT_COST = 0.15
# What a person adds wins a statement from an induced key point that says much the same.
ADDED_BONUS = 0.09
# The mean of an added key point's examples holds what they share, so it reaches further, and each of them less far.
SHARED_BONUS = 0.05

# Reads each quote as one statement.
ReadWhole = Callable[[Sequence[str]], Sequence[Statement]]


def blended(vectors: np.ndarray) -> np.ndarray:
    """The one vector by which themes are found. The point says what the topic alone would leave open."""
    return unit(vectors.sum(-2))


@dataclass(frozen=True)
class Space:
    """Where statements are compared: by topic and by point, each with some wording, and less the thing reviewed."""

    subjects: np.ndarray | None

    @classmethod
    def of(cls, subjects: Sequence[str], read_whole: ReadWhole, encode: Encoder) -> Space:
        """Without its subject, "the app crashes" is like "it crashes", and unlike "the app is slow"."""
        if not subjects:
            return cls(None)
        wordings = np.array([statement.vectors for statement in read_whole(subjects)])[:, WORDING]
        return cls(np.linalg.qr(np.vstack([encode(subjects), wordings]).T)[0].T)

    def __call__(self, statements: Sequence[Statement]) -> np.ndarray:
        """(statements, 2, size)."""
        vectors = np.array([statement.vectors for statement in statements])
        mixed = vectors[:, :WORDING] + np.array(WORDING_WEIGHTS, np.float32)[:, None] * vectors[:, WORDING:]
        return unit(mixed if self.subjects is None else mixed - mixed @ self.subjects.T @ self.subjects)


def side(kind: str | None) -> int:
    """1 for praise, and 0 for neither. A complaint and the request to mend it make the same point, so both are -1."""
    return 0 if kind is None else 1 if kind == "praise" else -1


@dataclass(frozen=True)
class PointMatcher:
    """For each row of `vectors`: the anchor that it stands for, the side of the statements it takes, and its bonus."""

    anchors: Sequence[Anchor]
    vectors: np.ndarray
    sides: np.ndarray
    bonuses: np.ndarray
    space: Space

    @classmethod
    def of(cls, graph: DomainGraph, read_whole: ReadWhole, encode: Encoder) -> PointMatcher:
        # In an order of their own, so that moving a line in the file changes no result.
        anchors = sorted((anchor for anchor in graph.anchors() if anchor.texts), key=lambda anchor: anchor.key)
        read = iter(read_whole([text for anchor in anchors for text in anchor.texts]))
        rows, space = [], Space.of(graph.subjects, read_whole, encode)
        for anchor in anchors:
            examples, point = [next(read) for _ in anchor.texts], anchor.place.point
            vectors = space(examples)
            sides = Counter(side(example.kind) for example in examples)
            its_side = 0 if point is None else side(point.kind) or sides.most_common(1)[0][0]
            shared = SHARED_BONUS if point and len(examples) > 1 else 0
            rows.append((anchor, unit(vectors.mean(0)), its_side, anchor.is_added * (ADDED_BONUS + shared)))
            if anchor.is_added:  # A person's few examples may each show another face of it.
                rows += [(anchor, row, its_side, ADDED_BONUS - shared) for row in vectors]
        centres, its_sides, bonuses = (np.array([row[field] for row in rows]) for field in (1, 2, 3))
        return cls([row[0] for row in rows], centres, its_sides, bonuses, space)

    def __call__(self, statements: Sequence[Statement]) -> list[Statement]:
        """The statements with `point` and `near` set, where they have one."""
        if not (self.anchors and statements):
            return list(statements)
        vectors = self.space(statements)
        sides = np.array([[side(s.kind)] for s in statements])
        added, is_point = np.array([(a.is_added, a.place.point is not None) for a in self.anchors]).T
        is_vague = np.array([OVERALL in getattr(a.place.theme, "ids", ()) for a in self.anchors])
        topics = blended(vectors) @ blended(self.vectors).T
        topics[:, is_point & ~added] = -1
        points = vectors[:, POINT] @ self.vectors[:, POINT].T + self.bonuses
        points[~((is_point | added | is_vague) & ((self.sides == 0) | (self.sides == sides)))] = -1
        return list(map(self._matched, statements, topics, points))

    def _matched(self, statement: Statement, topics: np.ndarray, points: np.ndarray) -> Statement:
        if statement.overall:
            return statement
        doubt = DOUBT_COST * (1 - statement.score)
        if points.max() >= LEAST_FOR_POINT + doubt:
            anchor = self.anchors[int(points.argmax())]
            return replace(statement, point=anchor.key if anchor.place.point else None, near=anchor.key)
        nearest = self.anchors[int(topics.argmax())]
        return replace(statement, near=nearest.key if topics.max() >= LEAST_FOR_THEME + doubt else None)
