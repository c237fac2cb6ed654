"""The bars of a finding's rate, by period and by group."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hf_kgabsa.analysis.summary import Finding
from hf_kgabsa.analysis.summary.periods import Calendar
from hf_kgabsa.analysis.summary.shares import Axis, Share

# A period or group with fewer reviews gets a pale bar, and has no say in the scale.
FEW_REVIEWS = 20
MAX_PERIODS = 120
MAX_GROUPS = 20


class Bar(NamedTuple):
    """`number` is that of its part of the axis. `count` of the part's `size` reviews have the finding."""

    number: int
    label: str
    count: int  # type: ignore[assignment]
    size: int
    rate: Share


class Chart(NamedTuple):
    """`top` is the rate at the end of the scale."""

    bars: Sequence[Bar]
    top: float


def bars(reviews: np.ndarray, axis: Axis) -> list[Bar]:
    counts, sizes = axis.counts(reviews).tolist(), axis.sizes.tolist()
    return list(map(Bar, range(len(axis)), axis.labels, counts, sizes, axis.rates(reviews)))


def by_period(finding: Finding, calendar: Calendar) -> Chart:
    """The latest periods that a chart can hold."""
    return _scaled(bars(finding.reviews, calendar)[calendar.usual.start : calendar.usual.stop][-MAX_PERIODS:])


def outline(finding: Finding, calendar: Calendar, groups: Axis | None) -> list[tuple[Bar, float]]:
    """
    The bars by period for a small chart with no scale, each with its height from 0 to 1.

    With `groups`, a bar is the period's count over what its groups' own rates would give (indirect standardisation).
    Like the trend beside it, it then stays level when only the mix of groups changes.
    """
    expected = calendar.sizes
    if groups:
        expected = calendar.sums((groups.counts(finding.reviews) / np.maximum(groups.sizes, 1))[groups.places])
    shown = by_period(finding, calendar).bars
    heights = [bar.count / expected[bar.number] if bar.count else 0.0 for bar in shown]
    solid = [height for bar, height in zip(shown, heights, strict=True) if bar.size >= FEW_REVIEWS]
    top = max(solid, default=0) or max(heights, default=0) or 1
    return [(bar, min(1.0, height / top)) for bar, height in zip(shown, heights, strict=True)]


def by_group(reviews: np.ndarray, groups: Axis, most: int = MAX_GROUPS) -> Chart:
    """The highest rate first. Of many groups, those whose rates are most surely high."""
    surest = sorted(bars(reviews, groups), key=lambda bar: -bar.rate.low)[:most]
    return _scaled(sorted(surest, key=lambda bar: -bar.rate.value))


def _scaled(bars: Sequence[Bar]) -> Chart:
    solid = [bar for bar in bars if bar.size >= FEW_REVIEWS] or [bar for bar in bars if bar.size]
    return Chart(bars, max((bar.rate.high for bar in solid), default=1))
