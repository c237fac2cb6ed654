"""The day that a cell names, with the order of day and month settled for its whole column."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from datetime import date, datetime, timedelta
from functools import lru_cache, partial
from typing import NamedTuple

from hf_kgabsa.data.review_files.columns import quoted
from hf_kgabsa.data.review_files.tables import Dated
from hf_kgabsa.errors import InputError

ORDERS = ("dmy", "mdy", "ymd")

_LONGEST = 100
# A bare number is a date only in these years, in which no two ways of counting give the same number.
_FIRST_YEAR, _LAST_YEAR = 1990, 2099
_EXCEL_EPOCH, _UNIX_EPOCH = date(1899, 12, 30), date(1970, 1, 1)
_COUNTS = [(_EXCEL_EPOCH, 1), *((_UNIX_EPOCH, 86_400 * 1000**power) for power in range(4))]

_TIME = re.compile(r"(?:T|\b)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[AaPp]\.?[Mm]\b\.?)? ?(?:Z|[+-]\d\d:?(?:\d\d)?)?")
_NUMBER = re.compile(r"(\d{5,})(?:[.,]\d+)?", re.ASCII)
_COMPACT = re.compile(r"((?:19|20)\d{6})(?:(?:[T ]?\d{6}|T\d{4})(?:[.,]\d+)?(?:Z|[+-]\d\d:?(?:\d\d)?)?|\.0)?")
_THREE_PARTS = re.compile(r"(?<![\d/.-])(\d{1,4})[-/. ] ?(\d\d?)[-/., ] ?(\d{1,4})(?![\d/])")
_YEAR_AND_MONTH = re.compile(r"(\d{4})[-/.](\d\d?)|(\d\d?)[-/.](\d{4})")
_SIX_DIGITS = re.compile(r"(\d{4})(\d\d)(?:\.0)?")
# With only a space between them, the number may as well be a day.
_MONTH_AND_SHORT_YEAR = re.compile(r"([A-Za-z]{3,9})\.?(?:[-/]| ?['\u2019])(\d\d)")


class _Readings(NamedTuple):
    """A cell's date in each order; empty where it has none."""

    dmy: str = ""
    mdy: str = ""
    ymd: str = ""


def date_reader(cells: Iterable[str], column: str, order: str | None, form: str | None) -> Callable[[str], str]:
    """
    What reads each of these cells as YYYY-MM-DD, in the time zone that it was written in, or as "" if it holds no date.

    Args:
        column: How a message refers to the column.
        order: That of day, month and year, if the user gave one.
        form: The user's format for `strptime`, which then is the only one.
    """
    if form is None:
        order = _settle_order(cells, column, order)
        return lambda cell: getattr(_readings(cell), order)
    read, example = partial(_in_form, form), ""
    for cell in cells:
        if read(cell):
            return read
        example = example or cell.strip()
    raise InputError(
        f"{column} has no date in the format {quoted(form)}, but cells such as {quoted(example)}; "
        "change `date_format`, which takes strftime's codes, as in %d/%m/%Y."
    )


def _in_form(form: str, cell: str) -> str:
    return _readings(cell).ymd if isinstance(cell, Dated) else _parsed(cell.strip()[:_LONGEST], form)


def _settle_order(cells: Iterable[str], column: str, asked: str | None) -> str:
    """The order in which to read the column: the one `asked` for, or else the one that its cells show."""
    if asked not in (None, *ORDERS):
        raise InputError(f'"{asked}" is not an order of dates; pass dmy, mdy or ymd to `date_order`.')
    first: dict[str, str] = {}  # The first cell to give each kind of evidence.
    too_late = str(date.today().year + 2)
    year_first: dict[bool, str] = {}  # A cell that may have a two-digit year first, and one that cannot.
    six_digits: dict[bool, str] = {}  # One that is a year and a month, and one that is not.
    for cell in cells:
        dmy, mdy, ymd = readings = _readings(cell)
        if _SIX_DIGITS.fullmatch(cell.strip()) and cell.strip("09. "):
            six_digits.setdefault(bool(ymd), cell)
        if not asked and not dmy == mdy == ymd and any("" < day < too_late for day in readings):
            year_first.setdefault("" < ymd < too_late, cell)
        if dmy == mdy == ymd:
            first.setdefault("plain" if dmy else "no date" if cell.strip() else "blank", cell)
        elif asked:
            fits_one = asked == "ymd" or not (dmy and mdy)
            first.setdefault("misfit" if not getattr(readings, asked) else "confirms" if fits_one else "plain", cell)
        elif ymd and ymd < too_late and all(day >= too_late for day in (dmy, mdy) if day):
            first.setdefault("ymd", cell)
        elif dmy != mdy:
            first.setdefault("either" if dmy and mdy else "dmy" if dmy else "mdy", cell)
        else:
            first.setdefault("plain" if dmy else "no date", cell)

    if len(six_digits) == 2:
        raise InputError(
            f'{column} has "{six_digits[True]}", which may be a year and a month, but also "{six_digits[False]}", '
            "which is not; pass its format to `date_format`, as in %y%m%d."
        )
    if list(year_first) == [True]:
        first.setdefault("ymd", year_first[True])
    shown = {kind: f'"{cell.strip()[:40]}"' for kind, cell in first.items()}
    if "misfit" in first and "confirms" not in first:
        raise InputError(f"{column} has dates such as {shown['misfit']}, which are not {asked}; change `date_order`.")
    if not first.keys() - {"blank", "no date"}:
        holds = f"holds no dates, but cells such as {shown['no date']}" if "no date" in first else "is empty"
        raise InputError(f"{column} {holds}; choose another with `date_column`, or pass its format to `date_format`.")
    if "ymd" in first:
        raise InputError(
            f"{column} has dates such as {shown['ymd']}, whose year may come first or last; "
            'pass `date_order="ymd"`, dmy or mdy.'
        )
    if "dmy" in first and "mdy" in first:
        raise InputError(
            f"{column} has the day first in {shown['dmy']} but the month first in {shown['mdy']}; "
            'correct it, or pass `date_order="dmy"` or mdy to leave the dates that do not fit unread.'
        )
    if "either" in first and not first.keys() & {"dmy", "mdy"}:
        raise InputError(
            f"{column} has dates such as {shown['either']}, in which day and month cannot be told apart; "
            'pass `date_order="dmy"` if the day comes first, or `date_order="mdy"`.'
        )
    return asked or ("mdy" if "mdy" in first else "dmy")


def _readings(cell: str) -> _Readings:
    if isinstance(cell, Dated):
        return _in_any_order(cell[:10] if 1900 <= int(cell[:4]) <= _LAST_YEAR else "")
    text = cell.strip()
    if len(text) > _LONGEST:
        return _Readings()
    if compact := _COMPACT.fullmatch(text):
        return _day_readings(f"{compact[1][:4]}-{compact[1][4:6]}-{compact[1][6:]}")
    if month := _SIX_DIGITS.fullmatch(text):
        return _day_readings(f"{month[1]}-{month[2]}")
    if number := _NUMBER.fullmatch(text):
        return _in_any_order(_counted(int(number[1])))
    # Without their times, a million cells are a few thousand different texts.
    return _day_readings(_TIME.sub(" ", text))


@lru_cache(maxsize=1 << 16)
def _day_readings(text: str) -> _Readings:
    text = " ".join(text.split())
    if parts := _THREE_PARTS.search(text):
        numbers = " ".join(parts.groups())
        if len(parts[1]) == 4:
            return _in_any_order(_parsed(numbers, "%Y %m %d"))
        year = "%Y" if len(parts[3]) == 4 else "%y"
        return _Readings(*(_parsed(numbers, form) for form in (f"%d %m {year}", f"%m %d {year}", "%y %m %d")))
    if month := _YEAR_AND_MONTH.fullmatch(text):
        return _in_any_order(_parsed(f"{month[1] or month[4]} {month[2] or month[3]}", "%Y %m"))
    if month := _MONTH_AND_SHORT_YEAR.fullmatch(text):
        text = f"{month[1]} {datetime.strptime(month[2], '%y').year}"
    return _in_any_order(_spelt_out(text))


def _in_any_order(day: str) -> _Readings:
    return _Readings(day, day, day)


def _parsed(text: str, form: str) -> str:
    try:
        return _real(datetime.strptime(text, form))
    except (ValueError, re.error):  # The second is for a format that has a code twice.
        return ""


def _spelt_out(text: str) -> str:
    """A date with its month's name and a year. Words around it are passed over if the year is written in full."""
    from dateutil import parser

    names = parser.parserinfo()
    if not any(map(names.month, re.findall("[A-Za-z]+", text))):
        return ""
    has_full_year = re.search(r"\b\d{4}\b", text) is not None
    try:
        return _real(parser.parse(text, default=datetime.min, ignoretz=True, fuzzy=has_full_year))
    except (ValueError, ArithmeticError):
        return ""


def _counted(number: int) -> str:
    """Excel's days, or Unix's seconds down to nanoseconds."""
    for epoch, per_day in _COUNTS:
        days = number // per_day
        if days < 100_000 and _FIRST_YEAR <= (day := epoch + timedelta(days)).year <= _LAST_YEAR:
            return day.isoformat()
    return ""


def _real(moment: datetime) -> str:
    """Databases write a missing date as one in the year 1 or 9999."""
    return moment.date().isoformat() if 1900 <= moment.year <= _LAST_YEAR else ""
