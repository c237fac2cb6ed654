"""Which of a table's first rows is its header."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from hf_kgabsa.data.review_files.columns import is_usual_text_name, plain
from hf_kgabsa.errors import InputError

_TITLE_ROWS = 20
_BODY_ROWS = 50
_NAME_WORDS = 6
_FIGURE = re.compile(r"[\W_]*\d[\W\d_TZ]*")
_YEAR = re.compile(r"\s*(19|20)\d\d\s*")


class Header(NamedTuple):
    """`position` counts the rows above it that are not blank. A `rival` is a row that may as well be the header."""

    position: int
    names: tuple[str, ...]
    names_the_text: bool
    rival: Sequence[str] = ()

    def check(self, file: str) -> None:
        if self.rival:
            one, other = (", ".join(row)[:60] for row in (self.names, self.rival))
            raise InputError(
                f'It is not evident whether the header of {file} is "{one}" or "{other}"; '
                "name the reviews' column with --text-column, or remove the rows above the header."
            )


def kind_of(cell: str) -> Literal["blank", "figure", "name", "prose"]:
    """A figure is a number or a date in digits. A survey's question is a name, however long."""
    words = cell.split(maxsplit=_NAME_WORDS)
    if not words:
        return "blank"
    if len(cell) < 50 and _FIGURE.fullmatch(cell):
        return "figure"
    is_sentence = len(words) > _NAME_WORDS or (len(words) > 2 and words[-1][-1] in ".!")
    return "prose" if is_sentence and "?" not in cell else "name"


def find_header(rows: Sequence[Sequence[str]], text_column: str | None) -> Header | None:
    """`rows` are the first that are not blank, and `text_column` is what the user calls the reviews' column."""
    if not rows:
        return None
    top = _Top(rows, text_column)
    choices = top.choices()
    if not choices:
        return None
    if top.width == 1 and not any(len(rows[index]) > 1 for index in choices):
        # With no columns to compare, a title shows only by a usual name below it.
        index = choices[-1]
        rivals = [0] if any(not re.search(r"\d|:", rows[above][0]) for above in range(1, index)) else []
    else:
        # Files that were joined repeat their header.
        choices = [index for index in choices if rows[index] not in rows[:index]] or choices
        index = max(choices, key=top.score)
        rivals = top.rivals(index, choices)
    is_named = any(map(is_usual_text_name, rows[index])) or index in top.asked
    if index in top.asked:
        rivals = []
    elif rivals and not is_named and rivals[0] not in choices:
        return None
    rival = rows[rivals[0]] if rivals and rivals[0] != index else ()
    return Header(index, tuple(cell.strip() for cell in rows[index]), is_named, rival)


class _Top:
    """The rows that may be the header, each seen against the columns below."""

    def __init__(self, rows: Sequence[Sequence[str]], text_column: str | None) -> None:
        self.rows, body = rows[:_TITLE_ROWS], rows[len(rows) // 2 :]
        self.width = Counter(map(len, body)).most_common(1)[0][0]
        self._full = [(index, row) for index, row in enumerate(rows[:_BODY_ROWS]) if len(row) == self.width]
        self._wide = [index for index, row in enumerate(self.rows) if _is_wide(row, self.width)]
        self._first = self._wide[0] if self._wide else len(self.rows)
        self.asked = [
            index
            for index, row in enumerate(self.rows)
            if text_column is not None
            and plain(text_column) in (plain(cell) for cell in row if len(cell) < 1000)
            and (index <= self._first or not self._continues_figures(index))
        ]

    def choices(self) -> list[int]:
        """The first wide rows, as far as they hold names, and any row that names the reviews' column."""
        if self.asked:
            return self.asked
        run = []
        for index in self._wide:
            if self._holds_names(index):
                run.append(index)
            elif run or not self._title_signs(index):
                break
        named = [index for index in range(len(self.rows)) if self._names_the_text(index)]
        if self.width == 1:
            in_run = [index for index in named if index in run or index == 0]
            return sorted({*in_run} or {*named[:1], *(index for index in run if index == 0)})
        return sorted({*run, *named})

    def score(self, index: int) -> int:
        return self._header_signs(index) - self._title_signs(index)

    def rivals(self, index: int, choices: Sequence[int]) -> list[int]:
        """Rows above that it takes two signs to pass over, and the next row if that is as good a header."""
        signs = self._header_signs(index)
        rivals = [above for above in self._wide if above < index and signs + self._title_signs(above) < 2]
        below = index + 1
        if below in choices and self._header_signs(below) and self.score(below) == self.score(index):
            rivals.append(below)
        return rivals

    def _header_signs(self, index: int) -> int:
        return self._names_the_text(index) + any(not _is_like(*pair) for pair in self._over_figures(index))

    def _title_signs(self, index: int) -> int:
        """A lone cell or a label with a colon counts twice; a gap, a figure or an opening sentence counts once."""
        row = self.rows[index]
        cells = [cell.strip() for cell in row if cell.strip()]
        is_label = cells[0].endswith(":") and not cells[-1].endswith((":", "?"))
        if (len(cells) == 1 and row[0].strip()) or is_label:
            return 2
        kinds = [kind_of(cell) for cell in row if not _YEAR.fullmatch(cell)]
        if self._continues_figures(index) and "prose" in kinds:
            return 0
        has_gap = len(row) < self.width or "blank" in kinds[1:]
        return int(has_gap or "figure" in kinds or (index == 0 and "prose" in kinds))

    def _holds_names(self, index: int) -> bool:
        return "prose" not in map(kind_of, self.rows[index]) and not self._continues_figures(index)

    def _names_the_text(self, index: int) -> bool:
        """Below the first wide row, "comment" may be a value: it counts only above the wordiest column."""
        named = [at for at, cell in enumerate(self.rows[index]) if len(cell) < 1000 and is_usual_text_name(cell)]
        if not named or self._continues_figures(index):
            return False
        if index <= self._first:
            return True
        words = [sum(len(cell.split()) for cell in column) for column in self._columns_below(index)]
        return self._holds_names(index) and bool(words) and words.index(max(words)) in named

    def _continues_figures(self, index: int) -> bool:
        pairs = self._over_figures(index)
        return bool(pairs) and all(_is_like(*pair) for pair in pairs)

    def _over_figures(self, index: int) -> list[tuple[str, Sequence[str]]]:
        """The row's cells that stand above a column of figures, each with that column."""
        if index not in self._wide:
            return []
        pairs = zip(self.rows[index], self._columns_below(index), strict=False)
        return [(cell, column) for cell, column in pairs if cell.strip() and _are_figures(column)]

    def _columns_below(self, index: int) -> list[Sequence[str]]:
        """The later half of them, which is clear of any title and header."""
        below = [row for at, row in self._full if at > index]
        return list(zip(*below[len(below) // 2 :], strict=True))


def _are_figures(column: Sequence[str]) -> bool:
    return _filled(column) > 0 and all(kind_of(cell) in ("figure", "blank") for cell in column)


def _is_like(cell: str, figures: Sequence[str]) -> bool:
    """A year may be the name of a column of scores."""
    return kind_of(cell) == "figure" and not (_YEAR.fullmatch(cell) and max(map(len, figures)) < 4)


def _is_wide(row: Sequence[str], width: int) -> bool:
    """A title fills one cell or two, a header most. pandas leaves its index, the first column, unnamed."""
    return len(row) >= width and (_filled(row) > width / 2 or _filled(row[1:]) == width - 1)


def _filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)
