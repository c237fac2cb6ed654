"""Dividing the reviews by day, week, month, quarter or year."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

import numpy as np

from hf_kgabsa.analysis.summary.shares import Axis

_MOST_PERIODS = 48
_LEAST_PERIODS = 4
_REVIEWS_A_PERIOD = 20
_FARTHEST_DAYS = 30 * 365
_EPOCH = date(1970, 1, 1).toordinal()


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


PERIODS = {
    "day": Period("day", 1, False, date.isoformat),
    "week": Period("week", 7, False, date.isoformat),
    "month": Period("month", 1, True, lambda start: start.isoformat()[:7]),
    "quarter": Period("quarter", 3, True, lambda start: f"{start.year} Q{(start.month + 2) // 3}"),
    "year": Period("year", 12, True, lambda start: str(start.year)),
}


class Calendar(Axis):
    """
    The reviews by period.

    Args:
        days: Each review's ordinal day, or 0 where it has none. At least one has.
        name: That of one of `PERIODS`. Without it, one is chosen.

    Attributes:
        span: The ordinal days from the first review to the last, but for strays.
        usual: The parts that cover the span. Any others hold only strays.
    """

    def __init__(self, days: np.ndarray, name: str | None = None) -> None:
        dated = days[days > 0].astype(np.int64)
        self.span = usual_span(dated)
        self.period = PERIODS[name] if name else choose_period(dated, self.span)
        covering, own = self.period.covering(self.span), self.period.numbers(dated)
        numbers = np.union1d(covering, own)
        places = np.full(len(days), -1, np.int32)
        places[days > 0] = np.searchsorted(numbers, own)
        first = int(np.searchsorted(numbers, covering[0]))
        self.usual = range(first, first + len(covering))
        self.starts = list(map(self.period.start, numbers.tolist()))
        super().__init__(list(map(self.period.label, self.starts)), places)

    @property
    def dates(self) -> tuple[date, date]:
        return date.fromordinal(self.span[0]), date.fromordinal(self.span[-1])

    @property
    def strays(self) -> int:
        return int(self.sizes.sum() - self.sizes[self.usual].sum())


def choose_period(days: np.ndarray, span: range) -> Period:
    """The shortest of which a chart can hold all, and which usually has enough reviews."""
    periods, days = list(PERIODS.values()), days[(span.start <= days) & (days < span.stop)]
    fitting = [period for period in periods if len(period.covering(span)) <= _MOST_PERIODS] or periods[-1:]
    *shorter, longest = [period for period in fitting if len(period.covering(span)) >= _LEAST_PERIODS] or fitting[:1]
    for period in shorter:
        if np.median(np.bincount(period.numbers(days) - period.covering(span)[0])) >= _REVIEWS_A_PERIOD:
            return period
    return longest


def usual_span(days: np.ndarray) -> range:
    """The ordinal days from the first review to the last, but for strays."""
    days = np.sort(days)
    # Stand-ins for a missing date, such as 1900 or 9999, may be many, but they lie decades away.
    days = days[abs(days - days[len(days) // 2]) <= _FARTHEST_DAYS]
    # Slips of the pen lie nearer, but are few.
    trimmed = (len(days) + 10) // 20
    low, high = days[trimmed], days[-1 - trimmed]
    reach = 2 * (high - low) + 31
    days = days[(low - reach <= days) & (days <= high + reach)]
    return range(int(days[0]), int(days[-1]) + 1)
