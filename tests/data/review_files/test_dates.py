import csv
import random
from datetime import UTC, datetime, timedelta

import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.review_files import ReviewFile


@pytest.fixture
def dates(tmp_path):
    def dates(*cells, order=None, form=None):
        with (tmp_path / "r.csv").open("w", newline="") as file:
            csv.writer(file).writerows([["text", "Date"], *(["Soft bed", cell] for cell in cells)])
        reviews = ReviewFile(tmp_path / "r.csv", "text", date_column="date", date_order=order, date_format=form)
        return [review.date for review in reviews]

    return dates


@pytest.mark.parametrize(
    "form",
    [
        *["%Y-%m-%d", "%Y-%m-%dT%H:%M:%SZ", "%Y-%m-%d %H:%M:%S.%f-05:00", "%Y-%m-%d %H:%M:%S UTC", "%Y/%m/%d"],
        *["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%y", "%m-%d-%y", "%d. %m. %Y", "%m/%d/%Y %I:%M %p", "%H:%M %d-%m-%Y"],
        *["%d %B %Y", "%b %d, %Y", "%d-%b-%y", "%a, %d %b %Y %H:%M:%S +0100", "%a %b %d %H:%M:%S +0000 %Y"],
        *[
            "%Y%m%d",
            "%Y%m%dT%H%M%SZ",
            "%Y%m%d%H%M%S",
            "%Y%m%dT%H%M%S+0100",
            "%m %d, %Y",
            "Reviewed in Canada on %B %d, %Y",
        ],
    ],
)
def test_dates_come_back_as_strftime_wrote_them(dates, form):
    rng = random.Random(form)
    moments = [datetime(2001, 1, 1) + timedelta(seconds=rng.randrange(24 * 365 * 86_400)) for _ in range(60)]
    moments.append(datetime(1999, 12, 31))  # No day is 99, so a two-digit year cannot be taken to come first.
    assert dates(*(moment.strftime(form) for moment in moments)) == [str(moment.date()) for moment in moments]


def test_other_spellings_of_a_day_and_of_a_month(dates):
    seconds = int(datetime(2023, 3, 5, 12, tzinfo=UTC).timestamp())
    days = ["5th March 2023", " MARCH 5TH, 2023 ", "2023-3-5", "44990", "44990.75", seconds, seconds * 1000]
    assert set(dates(*days)) == {"2023-03-05"}
    assert set(dates("March 2023", "2023-03", "3/2023", "Mar-2023", "Mar-23", "Mar '23", "202303")) == {"2023-03-01"}


def test_a_cell_that_names_no_month_of_a_year_has_no_date(dates):
    cells = ["", "n/a", "5", "4.5", "2023", "5 March", "10:30", "Monday", "31/02/2024", "2024-13-01", "0001-01-01"]
    assert dates(*cells, "9" * 50, "I may return", "2024-01-31") == [""] * (len(cells) + 2) + ["2024-01-31"]


def test_the_year_1900_is_a_date_and_9999_is_none(dates):
    assert dates("1900-01-01", "9999-12-31", "Mar 23") == ["1900-01-01", "", ""]


def test_a_format_that_is_passed_is_the_only_one(dates):
    assert dates("05032024", "", "2024-03-05", form="%d%m%Y") == ["2024-03-05", "", ""]
    for form in ("%Y", "%d%d", "%"):
        with pytest.raises(InputError, match='"05032024"; change `date_format`'):
            dates("05032024", form=form)


def test_one_late_cell_settles_the_order_of_the_whole_column(dates):
    assert dates(*["01/02/2024"] * 1500, "13/02/2024")[0] == "2024-02-01"
    assert dates("01/02/2024", "02/13/2024")[0] == "2024-01-02"
    assert dates("01/01/2024", "2024-01-02") == ["2024-01-01", "2024-01-02"]


def test_an_order_that_is_passed_settles_what_the_column_cannot(dates):
    assert [dates("01/02/03", order=order)[0] for order in ("dmy", "mdy", "ymd")] == [
        "2003-02-01",
        "2003-01-02",
        "2001-02-03",
    ]
    assert dates("13/01/2024", "01/13/2024", "2024-03-04", order="dmy") == ["2024-01-13", "", "2024-03-04"]


@pytest.mark.parametrize(
    "cells, order, cause",
    [
        (["01/02/2024", "03/04/2024", "2024-05-20"], None, '"01/02/2024".*cannot be told apart.*`date_order=.dmy.'),
        (["13/01/2024", "01/14/2024"], None, 'day first in "13/01/2024".*month first in "01/14/2024".*`date_order'),
        (["24-03-05", "24-04-17", "24-05-21", "25-01-09"], None, '"24-03-05", whose year may come first or last'),
        (["200305", "200317"], None, '"200305", which may be a year and a month, but also "200317"'),
        (["98-12-31"], None, "year may come first or last.*`date_order=.ymd."),
        (["01/02/2024", "13/02/2024"], "mdy", '"13/02/2024", which are not mdy'),
        (["5", "good"], None, 'no dates, but cells such as "5".*`date_column`'),
        (["", " "], None, "is empty.*`date_column`"),
        (["2024-01-31"], "dym", "not an order"),
    ],
)
def test_a_column_whose_dates_are_in_doubt_says_why(dates, cells, order, cause):
    with pytest.raises(InputError, match=cause):
        dates(*cells, order=order)
