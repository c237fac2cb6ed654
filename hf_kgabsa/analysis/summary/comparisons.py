"""
Tests of whether a rate moves with time, or is highest in one group.

A report makes hundreds of comparisons. Each family of them shares one chance of a false claim, by Bonferroni's
rule with weights (Genovese, Roeder and Wasserman 2006), so that the largest findings get the most power. The weights
are counts of reviews, on which the tests condition.
"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import numpy as np
from scipy import stats

from hf_kgabsa.analysis.summary.shares import Axis

# For trends, and again for groups: less than 5% together.
_FALSE_CLAIMS = 0.02
_LEAST_REVIEWS = 5
BLANK = "(blank)"


class Trend(NamedTuple):
    """`direction` is "rising" or "falling". The rates are those before the day that halves the reviews, and since."""

    direction: str
    before: float
    since: float
    day: date


class WorstGroup(NamedTuple):
    number: int
    name: str
    rate: float
    elsewhere: float


def levels(counts: Sequence[int], chance: float) -> list[float]:
    """The p-value that each test must reach, for no more than this chance of any false claim."""
    total = max(1, sum(counts))
    return [chance * count / total for count in counts]


def find_trends(findings: Sequence[np.ndarray], days: np.ndarray, span: range) -> list[Trend | None]:
    """
    Whether the reviews of each finding are later or earlier than the others, by the Mann-Whitney test.

    Args:
        findings: The numbers of each one's reviews.
        days: Each review's ordinal day. Only those in `span` count.
    """
    inside = (span.start <= days) & (days < span.stop)
    if len(span) == 1:
        return [None] * len(findings)
    total, ranks = int(inside.sum()), np.zeros(len(days))
    ranks[inside] = stats.zscore(stats.rankdata(days[inside]))
    skew, middle = stats.skew(ranks[inside]), max(span.start + 1, int(np.median(days[inside])))
    later = int((days[inside] >= middle).sum())

    def trend(reviews: np.ndarray, level: float) -> Trend | None:
        reviews = reviews[inside[reviews]]
        if not _LEAST_REVIEWS <= (count := len(reviews)) < total:
            return None
        spread = np.sqrt(count * (total - count) / (total - 1))
        z = ranks[reviews].sum() / spread
        # Where most reviews share a day, the normal tail is too thin on one side, so allow for the sum's skew.
        tail = max(
            stats.norm.sf(abs(z)), stats.pearson3.sf(abs(z), np.sign(z) * skew * (1 - 2 * count / total) / spread)
        )
        recent = int((days[reviews] >= middle).sum())
        before, since = (count - recent) / (total - later), recent / later
        if 2 * tail > level or z * (since - before) <= 0:
            return None
        return Trend("rising" if z > 0 else "falling", before, since, date.fromordinal(middle))

    return list(map(trend, findings, levels(list(map(len, findings)), _FALSE_CLAIMS)))


def find_worst_groups(findings: Sequence[np.ndarray], groups: Axis) -> list[WorstGroup | None]:
    """Of the groups whose rate is above that of the rest by Fisher's exact test, the one with the highest."""
    total, sizes = int(groups.sizes.sum()), groups.sizes

    def worst(reviews: np.ndarray, level: float) -> WorstGroup | None:
        counts = groups.counts(reviews)
        count, expected = int(counts.sum()), sizes * counts.sum() / total
        # The exact test is slow, and a group within one standard deviation cannot pass it.
        high = np.flatnonzero(counts > expected + np.sqrt(expected * (1 - count / total) * (1 - sizes / total)))
        passed = high[stats.hypergeom.sf(counts[high] - 1, total, count, sizes[high]) * len(groups) <= level]
        named = [number for number in passed.tolist() if groups.labels[number] != BLANK]
        if count < _LEAST_REVIEWS or not named:
            return None
        number = max(named, key=lambda number: counts[number] / sizes[number])
        own, size = int(counts[number]), int(sizes[number])
        return WorstGroup(number, groups.labels[number], own / size, (count - own) / (total - size))

    return list(map(worst, findings, levels(list(map(len, findings)), _FALSE_CLAIMS)))
