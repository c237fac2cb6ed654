"""Which of a table's first rows is its header."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hf_kgabsa.data.columns import is_usual_text_name, plain

_TITLE_ROWS = 20
_NAME_WORDS = 6


class Header(NamedTuple):
    """`position` counts the rows above it that are not blank."""

    position: int
    names: tuple[str, ...]
    names_the_text: bool


def find_header(rows: Sequence[Sequence[str]], text_column: str | None) -> Header | None:
    """`rows` are the first that are not blank, and `text_column` is what the user calls the reviews' column."""
    if not rows:
        return None
    width = Counter(map(len, rows[len(rows) // 2 :])).most_common(1)[0][0]
    top = range(min(len(rows), _TITLE_ROWS))
    # A title fills one cell or two, and may well say "Reviews"; a header names most of the columns.
    wide = [index for index in top if _is_wide(rows[index], width)]
    first = [index for index in wide[:1] if _holds_names(rows[index])]
    named = [
        index
        for index in top
        if _names_the_text(rows[index], text_column)
        # Below a header, a cell that says "feedback" beside prose is data.
        and (_holds_names(rows[index]) or not first or index <= first[0])
    ]
    choices = [index for index in named if index in wide] or named or first
    if not choices:
        return None
    index = choices[0]
    if rows[index][0].strip() and _filled(rows[index]) == 1:  # A title, if a header follows it.
        if first and first[0] > index and not any(cell.strip().isdigit() for cell in rows[first[0]]):
            index = first[0]
        elif index + 1 in named:
            index += 1
    return Header(index, tuple(cell.strip() for cell in rows[index]), index in named)


def _names_the_text(row: Sequence[str], text_column: str | None) -> bool:
    asked = None if text_column is None else plain(text_column)
    return any(is_usual_text_name(cell) or plain(cell) == asked for cell in row if len(cell) < 1000)


def _is_wide(row: Sequence[str], width: int) -> bool:
    """pandas leaves its index, the first column, unnamed."""
    return len(row) >= width and (_filled(row) > width / 2 or _filled(row[1:]) == width - 1)


def _filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _holds_names(row: Sequence[str]) -> bool:
    """Names, not data: no prose, unless it is a survey's question."""
    cells = [cell.split() for cell in row if "?" not in cell]
    return not any(len(words) > _NAME_WORDS or (len(words) > 2 and words[-1][-1] in ".!") for words in cells)
