"""The bars of a finding's rate, by period and by group."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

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


def bars(finding: Finding, axis: Axis) -> list[Bar]:
    counts, sizes = axis.counts(finding.reviews).tolist(), axis.sizes.tolist()
    return list(map(Bar, range(len(axis)), axis.labels, counts, sizes, axis.rates(finding.reviews)))


def by_period(finding: Finding, calendar: Calendar) -> Chart:
    """The latest periods that a chart can hold."""
    return _scaled(bars(finding, calendar)[calendar.usual.start : calendar.usual.stop][-MAX_PERIODS:])


def by_group(finding: Finding, groups: Axis) -> Chart:
    """The highest rate first. Of many groups, those whose rates are most surely high."""
    surest = sorted(bars(finding, groups), key=lambda bar: -bar.rate.low)[:MAX_GROUPS]
    return _scaled(sorted(surest, key=lambda bar: -bar.rate.value))


def _scaled(bars: Sequence[Bar]) -> Chart:
    solid = [bar for bar in bars if bar.size >= FEW_REVIEWS] or [bar for bar in bars if bar.size]
    return Chart(bars, max((bar.rate.high for bar in solid), default=1))
