"""Sentiment over time: counting reviews by day, and choosing the periods to show them in."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Set
from dataclasses import dataclass
from datetime import date

import numpy as np

from hf_kgabsa.analysis.shares import Tally

MAX_PERIODS = 48
_LEAST_PERIODS = 4
_REVIEWS_A_PERIOD = 30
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

    def tallies(self, period: Period) -> dict[int, Tally]:
        """By the period's number, for those that have reviews."""
        days, counts = self.days()
        numbers, places = np.unique(period.numbers(days), return_inverse=True)
        columns = [
            np.bincount(places, counts * (self._codes & bits == bits)).astype(np.int64).tolist()
            for bits in (0, _POSITIVE, _NEGATIVE, _NEUTRAL, _POSITIVE | _NEGATIVE)
        ]
        return dict(zip(numbers.tolist(), map(Tally, *columns), strict=True))

    def _fold(self) -> None:
        if self._pending:
            counts = np.concatenate([self._counts, np.ones(len(self._pending))])
            self._codes, places = np.unique(np.concatenate([self._codes, self._pending]), return_inverse=True)
            self._counts = np.bincount(places, counts).astype(np.int64)
            self._pending = array("i")


@dataclass(frozen=True)
class Calendar:
    """
    The periods that all of a report's trends share.

    Args:
        shown: The numbers of the periods in the charts.
        sizes: How many reviews each period has, shown or not.
    """

    period: Period
    shown: range
    sizes: dict[int, int]

    @property
    def strays(self) -> int:
        """How many reviews are dated too far from the rest to be shown."""
        return sum(size for number, size in self.sizes.items() if number not in self.shown)

    def label(self, number: int) -> str:
        return self.period.label(self.period.start(number))


def choose_calendar(reviews: Timeline) -> Calendar:
    """By the shortest period of which a chart can hold all, and in which there are usually enough reviews."""
    ends = np.array(_usual_span(*reviews.days()))
    calendars = []
    for period in PERIODS:
        first, last = period.numbers(ends).tolist()
        if last - first < MAX_PERIODS or period is PERIODS[-1]:
            sizes = {number: tally.reviews for number, tally in reviews.tallies(period).items()}
            calendars.append(Calendar(period, range(first, last + 1), sizes))
    calendars = [calendar for calendar in calendars if len(calendar.shown) >= _LEAST_PERIODS] or calendars[:1]
    for calendar in calendars:
        if np.median([calendar.sizes.get(number, 0) for number in calendar.shown]) >= _REVIEWS_A_PERIOD:
            return calendar
    return calendars[-1]


def _usual_span(days: np.ndarray, counts: np.ndarray) -> tuple[int, int]:
    """The first and the last day, but for strays."""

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
    return int(days[0]), int(days[-1])
