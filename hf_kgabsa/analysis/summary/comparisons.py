"""
Tests of whether a rate moves with time, or is highest in one group.

A report makes hundreds of comparisons. Each family of them shares one chance of a false claim, by Bonferroni's
rule with weights (Genovese, Roeder and Wasserman 2006), so that the largest findings get the most power. The weights
are counts of reviews, on which the tests condition.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import scipy  # It loads `stats` at first use, which spares most of a second where nothing is tested.

from hf_kgabsa.analysis.summary.shares import Axis

# For trends, and again for groups: less than 5% together.
_FALSE_CLAIMS = 0.02
_LEAST_REVIEWS = 5
# Groups that keep less than this share of the dates' spread within them are periods by another name.
_LEAST_OVERLAP = 0.3
BLANK = "(blank)"


class Trend(NamedTuple):
    """`direction` is "rising" or "falling". The rates are those of the earlier and the later half of the reviews."""

    direction: str
    before: float
    since: float


class WorstGroup(NamedTuple):
    number: int
    name: str
    rate: float
    elsewhere: float


def levels(counts: Sequence[int], chance: float) -> list[float]:
    """The p-value that each test must reach, for no more than this chance of any false claim."""
    total = max(1, sum(counts))
    return [chance * count / total for count in counts]


def find_trends(findings: Sequence[np.ndarray], days: np.ndarray, groups: Axis) -> list[Trend | None]:
    """
    Whether the reviews of each finding are later or earlier than the others, by the Mann-Whitney test.

    Each is compared with its own group's (van Elteren 1960). Otherwise, if an export goes further back for its worst
    group, every complaint would seem to fall.

    Args:
        findings: The numbers of each one's reviews.
        days: Each review's ordinal day, or 0 to leave it out.
    """
    strata = _dated(days, groups if overlap_in_time(days, groups) else None)
    ranks = _ranks(days, strata)
    sizes, late, early = np.maximum(strata.sizes, 2), ranks > 0, ranks < 0
    second, third = (strata.sums(ranks**power) / sizes for power in (2, 3))
    halves = int(early.sum()), int(late.sum())

    def trend(reviews: np.ndarray, level: float) -> Trend | None:
        counts = strata.counts(reviews)
        weights = counts * (strata.sizes - counts) / (sizes - 1)
        if counts.sum() < _LEAST_REVIEWS or not (spread := np.sqrt(weights @ second)):
            return None
        z, skew = ranks[reviews].sum() / spread, weights * (1 - 2 * counts / sizes) @ third / spread**3
        # Where most reviews share a day, the normal tail is too thin on one side, so allow for the sum's skew.
        tail = max(scipy.stats.norm.sf(abs(z)), scipy.stats.pearson3.sf(abs(z), np.sign(z) * skew))
        before, since = int(early[reviews].sum()) / halves[0], int(late[reviews].sum()) / halves[1]
        if 2 * tail > level or z * (since - before) <= 0:
            return None
        return Trend("rising" if z > 0 else "falling", before, since)

    return list(map(trend, findings, levels(list(map(len, findings)), _FALSE_CLAIMS)))


def overlap_in_time(days: np.ndarray, groups: Axis) -> bool:
    """Whether there are groups that a trend can be sought within. Months or versions are not."""
    if len(groups) < 2:
        return False
    ranks, parts = _ranks(days, _dated(days, None)), _dated(days, groups)
    between = np.sum(parts.sums(ranks) ** 2 / np.maximum(parts.sizes, 1))
    return bool(between <= (1 - _LEAST_OVERLAP) * (ranks @ ranks))


def _dated(days: np.ndarray, groups: Axis | None) -> Axis:
    """The reviews that have a day, in their groups or all in one."""
    labels, places = (groups.labels, groups.places) if groups else ([""], 0)
    return Axis(labels, np.where(days > 0, places, -1))


def _ranks(days: np.ndarray, strata: Axis) -> np.ndarray:
    """How late each review is in its part, from -0.5 to 0.5."""
    ranks = np.zeros(len(days))
    for number in range(len(strata)):
        own = np.flatnonzero(strata.places == number)
        ranks[own] = scipy.stats.rankdata(days[own]) / (len(own) + 1) - 0.5
    return ranks


def find_worst_groups(findings: Sequence[np.ndarray], groups: Axis) -> list[WorstGroup | None]:
    """Of the groups whose rate is above that of the rest by Fisher's exact test, the one with the highest."""
    total, sizes = int(groups.sizes.sum()), groups.sizes

    def worst(reviews: np.ndarray, level: float) -> WorstGroup | None:
        counts = groups.counts(reviews)
        count, expected = int(counts.sum()), sizes * counts.sum() / total
        # The exact test is slow, and a group within one standard deviation cannot pass it.
        high = np.flatnonzero(counts > expected + np.sqrt(expected * (1 - count / total) * (1 - sizes / total)))
        passed = high[scipy.stats.hypergeom.sf(counts[high] - 1, total, count, sizes[high]) * len(groups) <= level]
        named = [number for number in passed.tolist() if groups.labels[number] != BLANK]
        if count < _LEAST_REVIEWS or not named:
            return None
        number = max(named, key=lambda number: counts[number] / sizes[number])
        own, size = int(counts[number]), int(sizes[number])
        return WorstGroup(number, groups.labels[number], own / size, (count - own) / (total - size))

    return list(map(worst, findings, levels(list(map(len, findings)), _FALSE_CLAIMS)))
