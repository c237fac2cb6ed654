"""What the reader of each format gives: named columns, and rows of text."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any, Protocol, TypeVar

_SAMPLE_ROWS = 1000
_SAMPLE_CHARACTERS = 5_000_000
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Malformed:
    line: str
    fault: str


class Nested(str):
    """A list or an object, written as JSON."""


# A cell for each column.
Row = list[str] | Malformed


class Table(Protocol):
    """
    Attributes:
        part: The sheet, split or array that is read, in a format that can hold several.
        sample: The first rows.
    """

    columns: tuple[str, ...]
    part: str | None
    sample: Sequence[Row]

    def rows(self, wanted: Sequence[int]) -> Iterator[Row]:
        """The rows that are not blank. Cells outside the `wanted` columns may be left empty."""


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
    if isinstance(value, datetime) and value.timetz() == time.min:
        return value.date().isoformat()
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, list | dict):
        return Nested(json.dumps(value, ensure_ascii=False, default=str))
    return str(value)


def flattened(record: Mapping[str, Any], prefix: str = "") -> dict[str, str]:
    """A record's cells, with those of a record inside it named as in `author.name`."""
    cells = {}
    for key, value in record.items():
        if isinstance(value, dict):
            cells.update(flattened(value, f"{prefix}{key}."))
        else:
            cells[prefix + key] = cell_text(value)
    return cells
