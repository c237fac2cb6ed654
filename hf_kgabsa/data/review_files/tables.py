"""What the reader of each format is given, and what it gives: named columns, and rows of text."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any, TypeVar

_SAMPLE_ROWS = 1000
_SAMPLE_CHARACTERS = 5_000_000
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Options:
    """What the user has said about a file. `names` are all the columns that they named, `texts` among them."""

    texts: Sequence[str] = ()
    names: Sequence[str] = ()
    encoding: str | None = None
    part: str | None = None
    delimiter: str | None = None
    header_row: int | None = None


@dataclass(frozen=True)
class Malformed:
    """A row that cannot be split into the table's columns."""

    line: str
    fault: str


class NotText(str):
    """A cell that cannot be a review, whatever it says."""

    fault = ""


class Nested(NotText):
    """A list or an object, written as JSON."""

    fault = "a list, not text"


class Undecodable(NotText):
    fault = "bytes that are not in the encoding UTF-8"


class Merged(NotText):
    """The value of a merged cell, in a row below its first. A review counts only once."""

    fault = "no text"


class Dated(str):
    """A date or a time that the file stores as such, in ISO 8601. It needs no parsing."""


Row = list[str] | Malformed


@dataclass(frozen=True)
class Table:
    """
    Args:
        rows: Reads from the start, and gives each row's cells in the columns at these positions.
        part: The sheet, split or array that is read, in a format that can hold several.
        notes: Sentences that tell the user what was chosen for them.
        parts: All that `part` could be.
    """

    columns: tuple[str, ...]
    rows: Callable[[Sequence[int]], Iterator[Row]]
    part: str | None = None
    notes: Sequence[str] = ()
    parts: Sequence[str] = ()


def first_few(items: Iterable[_Item], length: Callable[[_Item], int]) -> list[_Item]:
    """As many lines or records as make a sample, and fewer if they are very long."""
    taken, characters = [], 0
    for item in items:
        taken.append(item)
        characters += length(item)
        if len(taken) == _SAMPLE_ROWS or (characters > _SAMPLE_CHARACTERS and len(taken) > 3):
            break
    return taken


def is_blank(cells: Iterable[str]) -> bool:
    return not any(map(str.strip, cells))


def cell_text(value: Any) -> str:
    """A typed value as a person would have typed it."""
    if isinstance(value, str):
        return value
    if value is None or value != value:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, date):
        is_midnight = isinstance(value, datetime) and value.timetz() == time.min
        return Dated(value.isoformat()[:10] if is_midnight else value.isoformat())
    if isinstance(value, bytes):  # Old writers store text so, but a column may as well hold pictures.
        text = value.decode(errors="replace")
        return text if text.encode() == value else Undecodable(text)
    if isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, list | dict):
        return Nested(json.dumps(value, ensure_ascii=False, default=str))
    return str(value)
