"""Sentiment over time: counting reviews by day, and choosing the periods to show them in."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Set
from dataclasses import dataclass
from datetime import date
from statistics import median

import numpy as np

from hf_kgabsa.analysis.summary.shares import Tally

MAX_PERIODS = 48
_LEAST_PERIODS = 4
_REVIEWS_A_PERIOD = 20
_FARTHEST_DAYS = 30 * 365
_LEAST_PENDING = 4096
_EPOCH = date(1970, 1, 1).toordinal()
_POSITIVE, _NEGATIVE, _NEUTRAL = 1, 2, 4


@dataclass(frozen=True)
class Period:
    """
    A unit of the calendar. Weeks begin on Monday.

    Args:
        length: How many days it has, or if `in_months` how many months.
        label: Names the period that begins on a day.
    """

    name: str
    length: int
    in_months: bool
    label: Callable[[date], str]

    def numbers(self, days: np.ndarray) -> np.ndarray:
        """The period of each ordinal day. Successive periods have successive numbers."""
        if self.in_months:
            return (days - _EPOCH).astype("datetime64[D]").astype("datetime64[M]").astype(np.int64) // self.length
        return (days - 1) // self.length

    def covering(self, span: range) -> range:
        """The numbers of the periods that a span of days touches."""
        first, last = self.numbers(np.array([span[0], span[-1]])).tolist()
        return range(first, last + 1)

    def start(self, number: int) -> date:
        if self.in_months:
            years, month = divmod(number * self.length, 12)
            return date(1970 + years, month + 1, 1)
        return date.fromordinal(number * self.length + 1)


PERIODS = (
    Period("day", 1, False, date.isoformat),
    Period("week", 7, False, date.isoformat),
    Period("month", 1, True, lambda start: start.isoformat()[:7]),
    Period("quarter", 3, True, lambda start: f"{start.year} Q{(start.month + 2) // 3}"),
    Period("year", 12, True, lambda start: str(start.year)),
)


class Timeline:
    """Reviews by day and polarity. It grows with the number of different days, not with that of reviews."""

    def __init__(self) -> None:
        self._pending = array("i")
        self._codes = np.empty(0, np.int32)
        self._counts = np.empty(0, np.int64)

    def add_review(self, day: int, polarities: Set[str | None] = frozenset()) -> None:
        self._pending.append(
            day << 3
            | _POSITIVE * ("positive" in polarities)
            | _NEGATIVE * ("negative" in polarities)
            | _NEUTRAL * ("neutral" in polarities)
        )
        if len(self._pending) > _LEAST_PENDING + len(self._codes):
            self._fold()

    def days(self) -> tuple[np.ndarray, np.ndarray]:
        """Ordinal days in order, some perhaps repeated, and how many reviews each stands for."""
        self._fold()
        return self._codes >> 3, self._counts

    def reviews_in(self, span: range) -> int:
        days, counts = self.days()
        return int(counts[(span.start <= days) & (days < span.stop)].sum())

    def tallies(self, period: Period, span: range | None = None) -> dict[int, Tally]:
        """By the period's number, for those that have reviews; with a `span` of days, only of the reviews in it."""
        (days, counts), codes = self.days(), self._codes
        if span is not None:
            inside = (span.start <= days) & (days < span.stop)
            days, counts, codes = days[inside], counts[inside], codes[inside]
        numbers, places = np.unique(period.numbers(days), return_inverse=True)
        columns = [
            np.bincount(places, counts * (codes & bits == bits)).astype(np.int64).tolist()
            for bits in (0, _POSITIVE, _NEGATIVE, _NEUTRAL, _POSITIVE | _NEGATIVE)
        ]
        return dict(zip(numbers.tolist(), map(Tally, *columns), strict=True))

    def _fold(self) -> None:
        if self._pending:
            counts = np.concatenate([self._counts, np.ones(len(self._pending))])
            self._codes, places = np.unique(np.concatenate([self._codes, self._pending]), return_inverse=True)
            self._counts = np.bincount(places, counts).astype(np.int64)
            self._pending = array("i")


def choose_period(timeline: Timeline, span: range) -> Period:
    """The shortest of which a chart can hold all, and in which the timeline usually has enough reviews."""
    fitting = [period for period in PERIODS if len(period.covering(span)) <= MAX_PERIODS] or [PERIODS[-1]]
    *shorter, longest = [period for period in fitting if len(period.covering(span)) >= _LEAST_PERIODS] or fitting[:1]
    for period in shorter:
        tallies = timeline.tallies(period, span)
        if median(tallies.get(number, Tally()).reviews for number in period.covering(span)) >= _REVIEWS_A_PERIOD:
            return period
    return longest


def usual_span(timeline: Timeline) -> range:
    """The ordinal days from the first review to the last, but for strays."""
    days, counts = timeline.days()

    def day_of(place: int) -> int:
        return int(days[np.searchsorted(counts.cumsum(), place, side="right")])

    # Stand-ins for a missing date, such as 1900 or 9999, may be many, but they lie decades away.
    near = abs(days - day_of(counts.sum() // 2)) <= _FARTHEST_DAYS
    days, counts = days[near], counts[near]
    # Slips of the pen lie nearer, but are few.
    total = int(counts.sum())
    trimmed = (total + 10) // 20
    low, high = day_of(trimmed), day_of(total - 1 - trimmed)
    reach = 2 * (high - low) + 31
    days = days[(low - reach <= days) & (days <= high + reach)]
    return range(int(days[0]), int(days[-1]) + 1)
