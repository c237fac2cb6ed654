import csv
import random
from collections import defaultdict
from datetime import date, timedelta

import pytest
from hf_kgabsa.analysis.summary.trends import PERIODS, Timeline, choose_period, usual_span

from hf_kgabsa import DomainGraph
from hf_kgabsa.analysis.report.charts import lay_out_chart
from hf_kgabsa.analysis.report.tables import write_trends
from hf_kgabsa.analysis.summary import summarise
from hf_kgabsa.analysis.summary.shares import Tally
from hf_kgabsa.data.results import Result
from hf_kgabsa.data.review_files import Review
from hf_kgabsa.models.categorising import Verdict
from hf_kgabsa.models.graph import Theme
from hf_kgabsa.models.spans import Mention, Span

GRAPH = DomainGraph((Theme("bed", ("bed",)),))
STARTS = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(day.weekday()),
    "month": lambda day: day.replace(day=1),
    "quarter": lambda day: date(day.year, max(m for m in (1, 4, 7, 10) if m <= day.month), 1),
    "year": lambda day: date(day.year, 1, 1),
}


def timeline_of(days, polarities=frozenset()):
    timeline = Timeline()
    for day in days:
        timeline.add_review(day.toordinal(), polarities)
    return timeline


def spread(reviews, days):
    return [date(2020, 1, 1) + timedelta(days * n // reviews) for n in range(reviews)]


@pytest.mark.parametrize("period", PERIODS, ids=lambda period: period.name)
def test_counts_by_period_are_those_of_counting_one_by_one(period):
    rng, timeline, expected = random.Random(0), Timeline(), defaultdict(Tally)
    for day in [date.min, date.max, *(date(1969, 6, 1) + timedelta(rng.randrange(1200)) for _ in range(6000))]:
        polarities = set(rng.choices(["positive", "negative", "neutral", None], k=2))
        timeline.add_review(day.toordinal(), polarities)
        expected[STARTS[period.name](day)].add_review(polarities)
    assert {period.start(number): tally for number, tally in timeline.tallies(period).items()} == expected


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
    timeline = timeline_of(spread(reviews, days))
    assert choose_period(timeline, usual_span(timeline)).name == name


@pytest.mark.parametrize(
    "reviews, strays", [(2, [date.max]), (30, [date(2002, 1, 9), date.max]), (90, [date(1970, 1, 1)] * 40)]
)
def test_stray_dates_do_not_stretch_the_span(reviews, strays):
    days = spread(reviews, 90)
    assert usual_span(timeline_of(days + strays)) == range(days[0].toordinal(), days[-1].toordinal() + 1)


def test_an_earlier_wave_of_reviews_is_no_stray():
    assert usual_span(timeline_of([date(2015, 1, 1)] * 20 + spread(80, 10)))[0] == date(2015, 1, 1).toordinal()


def test_the_line_joins_only_neighbours_with_enough_reviews():
    days = [date(2020, 1, day) for day, count in {1: 30, 2: 30, 3: 9, 4: 30, 6: 30}.items() for _ in range(count)]
    timeline = timeline_of(days, {"positive"})
    _, praise = lay_out_chart(timeline, usual_span(timeline)).series
    assert (praise.line, praise.holes) == ("M5 0 15 0M35 0M55 0", "M25 0h0")


def test_the_table_has_every_dated_review_and_every_period_of_the_span(tmp_path):
    days = {"2024-01-31": "positive", "2024-01-02": "negative", "2024-04-01": None, "": "neutral"}
    results = [
        Result(
            Review(row, None, "bed", date=day),
            [Mention(Span(0, 3), polarity)] if polarity else [],
            {"sleep": None if polarity else Verdict("negative", 1, Span(0, 3))},
        )
        for row, (day, polarity) in enumerate({**days, "9999-12-31": "positive"}.items(), 1)
    ]
    summary = summarise(results, GRAPH)
    assert (summary.dated, summary.undated, summary.strays) == (4, 1, 1)
    write_trends(summary, tmp_path / "trends.csv")
    header, *rows = csv.reader((tmp_path / "trends.csv").read_text().splitlines())
    assert header[:8] == ["kind", "name", "period", "start", "period_size", "reviews", "positive", "negative"]
    assert [",".join(row[:8]) for row in rows] == [
        "theme,bed,month,2024-01-01,2,2,1,1",
        "theme,bed,month,2024-02-01,0,0,0,0",
        "theme,bed,month,2024-03-01,0,0,0,0",
        "theme,bed,month,2024-04-01,1,0,0,0",
        "theme,bed,month,9999-12-01,1,1,1,0",
        "category,sleep,month,2024-01-01,2,0,0,0",
        "category,sleep,month,2024-02-01,0,0,0,0",
        "category,sleep,month,2024-03-01,0,0,0,0",
        "category,sleep,month,2024-04-01,1,1,0,1",
    ]


@pytest.mark.parametrize("day, undated", [(None, 0), ("", 1)])
def test_reviews_are_undated_only_if_a_column_of_dates_was_named(day, undated):
    summary = summarise([Result(Review(1, None, "bed", date=day), [])], GRAPH)
    assert (summary.dated, summary.undated) == (0, undated)
