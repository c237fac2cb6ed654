import random
from collections import Counter
from datetime import date, timedelta

import numpy as np
import pytest

from hf_kgabsa.analysis.summary.periods import PERIODS, Calendar

STARTS = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(day.weekday()),
    "month": lambda day: day.replace(day=1),
    "quarter": lambda day: date(day.year, max(m for m in (1, 4, 7, 10) if m <= day.month), 1),
    "year": lambda day: date(day.year, 1, 1),
}


def calendar_of(days, period=None):
    return Calendar(np.array([day.toordinal() for day in days]), period)


def spread(reviews, days):
    return [date(2020, 1, 1) + timedelta(days * n // reviews) for n in range(reviews)]


@pytest.mark.parametrize("period", PERIODS)
def test_counts_by_period_are_those_of_counting_one_by_one(period):
    rng = random.Random(0)
    days = [date.min, date.max, *(date(1969, 6, 1) + timedelta(rng.randrange(1200)) for _ in range(6000))]
    calendar = calendar_of(days, period)
    assert Counter(dict(zip(calendar.starts, calendar.sizes, strict=True))) == Counter(map(STARTS[period], days))


@pytest.mark.parametrize(
    "reviews, days, name",
    [
        (1, 1, "day"),
        (900, 30, "day"),
        (120, 30, "week"),
        (3000, 200, "week"),
        (3000, 365, "month"),
        (12, 365, "quarter"),
        (3000, 3650, "quarter"),
        (300, 3650, "year"),
        (3000, 20_000, "year"),
    ],
)
def test_the_period_suits_the_span_and_the_number_of_reviews(reviews, days, name):
    assert calendar_of(spread(reviews, days)).period.name == name


@pytest.mark.parametrize(
    "reviews, strays", [(2, [date.max]), (30, [date(2002, 1, 9), date.max]), (90, [date(1970, 1, 1)] * 40)]
)
def test_stray_dates_do_not_stretch_the_span(reviews, strays):
    days = spread(reviews, 90)
    assert calendar_of(days + strays).dates == (days[0], days[-1])


def test_an_earlier_wave_of_reviews_is_no_stray():
    assert calendar_of([date(2015, 1, 1)] * 20 + spread(80, 10)).dates[0] == date(2015, 1, 1)
