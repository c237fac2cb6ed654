"""Clustering unit vectors, in memory that grows only with their number."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

_BLOCK = 512


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(min=1e-9)


def average_linkage(vectors: np.ndarray, least: float, start: Sequence[Sequence[int]] | None = None) -> list[list[int]]:
    """
    Clusters of row numbers, merged for as long as the mean cosine between two of them is `least` or more.

    That mean is the product of the clusters' mean vectors, so no table of distances is kept. In each round, all pairs
    that are each other's nearest merge.

    Args:
        start: The clusters to begin with. By default, each set of equal rows is one.
    """
    members = _equal_rows(vectors) if start is None else list(map(list, start))
    means = np.array([vectors[rows].mean(0) for rows in members], np.float32)
    nearest, closeness = np.zeros(len(members), int), np.zeros(len(members), np.float32)
    active = stale = np.arange(len(members))
    while len(active) > 1:
        others = means[active]
        for block in (stale[first : first + _BLOCK] for first in range(0, len(stale), _BLOCK)):
            cosines = means[block] @ others.T
            cosines[np.arange(len(block)), np.searchsorted(active, block)] = -np.inf
            nearest[block], closeness[block] = active[cosines.argmax(1)], cosines.max(1)
        if not len(active := active[closeness[active] >= least]):
            break
        mutual = active[(nearest[nearest[active]] == active) & (active < nearest[active])]
        kept = mutual if len(mutual) else active[[closeness[active].argmax()]]  # Ties can leave no pair mutual.
        gone = nearest[kept]
        for first, second in zip(kept, gone, strict=True):
            means[first] = np.average(means[[first, second]], 0, [len(members[first]), len(members[second])])
            members[first], members[second] = members[first] + members[second], []
        active = np.setdiff1d(active, gone)
        stale = active[np.isin(active, kept) | np.isin(nearest[active], [*kept, *gone])]
    return [sorted(rows) for rows in members if rows]


def _equal_rows(vectors: np.ndarray) -> list[list[int]]:
    """They all have the same nearest, so they would merge one in a round, in time that is cubic in their number."""
    rows: dict[bytes, list[int]] = {}
    for row, vector in enumerate(vectors):
        rows.setdefault(vector.tobytes(), []).append(row)
    return list(rows.values())


def covering(gains: np.ndarray, most: int, least: float = 0.0) -> list[int]:
    """Up to `most` columns, each the one that adds most, and over `least`, to the sum of every row's best gain or 0."""
    best, chosen = np.zeros((len(gains), 1), gains.dtype), list[int]()
    while len(chosen) < most and (added := (gains - best).clip(min=0).sum(0)).max(initial=0) > least:
        chosen.append(int(added.argmax()))
        best = np.maximum(best, gains[:, chosen[-1:]])
    return chosen


def representatives(vectors: np.ndarray, count: int, cost: np.ndarray) -> list[int]:
    """Up to `count` rows whose mean is close to that of all, chosen one by one. Each row's `cost` counts against it."""
    centre, total, chosen = unit(vectors.mean(0)), np.zeros(vectors.shape[1]), list[int]()
    for number in range(min(count, len(vectors))):
        gain = unit(total + vectors) @ centre - cost / (number + 1)
        gain[chosen] = -np.inf
        chosen.append(int(gain.argmax()))
        total += vectors[chosen[-1]]
    return chosen
