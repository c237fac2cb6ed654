"""Which of the first rows of a text table or a sheet is its header, and which of the later ones are no data."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile, zip_longest
from typing import Literal, NamedTuple

from hf_kgabsa.data.review_files.columns import is_usual_text_name, mean_words, plain, quoted
from hf_kgabsa.data.review_files.tables import Options
from hf_kgabsa.errors import InputError

_TITLE_ROWS = 20
_NAME_WORDS = 6
_FIGURE = re.compile(r"[\W_]*\d[\W\d_TZ]*|\d\d?\W*[^\W\d]+\W+\d{4}|(\d+[-/.]){2}\d+,? \d+:\d\d.*")
_YEAR = re.compile(r"\s*(19|20)\d\d\s*")
# A cell and the one below it, as only the headers of Qualtrics's and SurveyMonkey's exports have them.
_SURVEY_CELLS = re.compile(
    r'.*\n(\{"ImportId":.*|Open-Ended Response)|(ResponseId|V1)\nResponse ?ID|Respondent ?ID\n', re.DOTALL
)


class Numbered(NamedTuple):
    """A row that is not blank, with the number of its first line in a text file, or its own in a sheet."""

    number: int
    cells: Sequence[str]


@dataclass(frozen=True)
class Header:
    """
    Args:
        rows: The row of names, and any further rows of the header.
        names_the_text: Whether one of the names is that of a column of reviews.
        is_evident: Whether more speaks for it than its place.
        rival: A row that may as well be the header.
    """

    rows: Sequence[Numbered]
    names_the_text: bool
    is_evident: bool
    rival: Numbered | None = None

    @property
    def names(self) -> tuple[str, ...]:
        """A column with no name takes the one in the header's next row."""
        columns = zip_longest(*(row.cells for row in self.rows), fillvalue="")
        return tuple(next(filter(None, map(str.strip, cells)), "") for cells in columns)

    def is_data(self, number: int, cells: Sequence[str]) -> bool:
        """Files that were joined repeat their header, some with a byte order mark before it."""
        for row in self.rows:
            if cells[1:] == row.cells[1:] and cells[0].lstrip("\ufeff") in (row.cells[0], f'"{row.cells[0]}"'):
                return False
        return number > max(row.number for row in self.rows)


def checked(header: Header | None, file: str) -> Header:
    if header is None:
        raise InputError(
            f"{file} seems to have no header; add a first row that names the columns, point to it with `header_row`, "
            "or save the file as .txt with a review a line."
        )
    if header.rival:
        one, other = (f"{quoted(', '.join(cells))} (row {at})" for at, cells in sorted([header.rows[0], header.rival]))
        raise InputError(
            f"It is not evident whether the header of {file} is {one} or {other}; "
            "pass its number to `header_row`, or name the reviews' column with `text_column`."
        )
    return header


def find_header(rows: Sequence[Numbered], options: Options) -> Header | None:
    """`rows` are the first of the table, from the row `options.header_row` on if the user gave one."""
    if not rows:
        return None
    top, asked = _Top(rows), set(map(plain, options.texts))
    if options.header_row:
        return top.header(rows[0], True)
    if named := [row for row in top.rows if asked & {plain(cell[:1000]) for cell in row.cells}]:
        best = max(named, key=lambda row: (top.may_be_header(row), top.is_wide(row)))
        if top.may_be_header(best) or not any(map(top.is_over_figures, top.rows[: top.rows.index(best)])):
            return top.header(best, True)
    return top.evident_header()


class _Top:
    """The rows that may be the header, seen against the later half of the first rows, which is clear of it."""

    def __init__(self, rows: Sequence[Numbered]) -> None:
        self.rows, body = rows[:_TITLE_ROWS], [row.cells for row in rows[-max(1, min(len(rows) // 2, 50)) :]]
        columns = dict(enumerate(zip_longest(*body, fillvalue="")))
        kinds = {at: set(map(_kind, cells)) - {"blank"} for at, cells in columns.items()}
        self._width = Counter(map(len, body)).most_common(1)[0][0]
        self._in_use = [at for at in range(self._width) if kinds[at]] or [0]
        self._figures = [at for at in self._in_use if kinds[at] == {"figure"}]
        self._single_words = [at for at in self._in_use if mean_words(columns[at]) == 1]

    def header(self, row: Numbered, is_asked: bool = False, rival: Numbered | None = None) -> Header:
        at = self.rows.index(row)
        more = max((count for count in (1, 2) if self._extends_header(at + count)), default=0)
        codes = [self.rows[at - 1]] if self._extends_header(at) else []
        is_named = is_asked or any(map(is_usual_text_name, row.cells))
        return Header(
            [row, *codes, *self.rows[at + 1 : at + 1 + more]], is_named, is_named or self.is_over_figures(row), rival
        )

    def evident_header(self) -> Header | None:
        """The first row of names, unless a later one shows more signs of a header."""
        if self._extends_header(1):
            return self.header(self.rows[0])
        leading = filter(self.may_be_header, takewhile(lambda row: not self._is_review(row), self.rows))
        names = [row for row in leading if self.is_wide(row) or (self._heads_the_text(row) and _count_names(row))]
        if not names:
            return None
        best, rival = names[0], None
        for row in names[1:]:
            between = [each for each in self.rows if best.number < each.number < row.number and not _is_label(each)]
            gain, is_fuller = self._signs(row) - self._signs(best), _count_names(row) > _count_names(best)
            if gain < 0 or plain("".join(row.cells)) == plain("".join(best.cells)):
                continue
            if gain or self._heads_the_text(row) or (is_fuller and self._signs(row) and not between):
                # Only details of the export, such as its date, stand between a title and the header.
                is_next = all(re.search(r"\d|:", each.cells[0]) for each in between)
                is_under_title = self._follows_gap(row) or (is_next and (is_fuller or len(self._in_use) == 1))
                best, rival = row, None if is_under_title or self.is_over_figures(row) else best
            elif self._follows_gap(row) or (not between and (is_fuller or self._signs(row))):
                rival = row
        is_below_data = any(self.is_wide(row) and not _is_label(row) for row in self.rows[: self.rows.index(best)])
        return None if is_below_data and not self._signs(best) else self.header(best, rival=rival)

    def may_be_header(self, row: Numbered) -> bool:
        """A year may be a column's name, and so may a sentence in a row that has words above the figures."""
        kinds = {_kind(cell) for cell in row.cells if not _YEAR.fullmatch(cell)}
        if self.is_over_figures(row):
            return not _is_label(row)
        if row == self.rows[0] and self._heads_the_text(row):
            kinds.discard("prose")
        return not kinds & {"figure", "prose"} and not _is_label(row)

    def is_wide(self, row: Numbered) -> bool:
        """A title fills a cell or two, a header most. pandas leaves its index, the first column, unnamed."""
        if len(row.cells) < self._width:
            return False
        filled = [bool(row.cells[at].strip()) for at in self._in_use]
        return sum(filled) > len(filled) / 2 or filled == [False, True]

    def is_over_figures(self, row: Numbered) -> bool:
        if not self.is_wide(row):
            return False
        kinds = {_kind(row.cells[at]) for at in self._figures if not _YEAR.fullmatch(row.cells[at])}
        return "figure" not in kinds and bool(kinds - {"blank"})

    def _signs(self, row: Numbered) -> int:
        return self._heads_the_text(row) + self.is_over_figures(row)

    def _heads_the_text(self, row: Numbered) -> bool:
        """Above a column of single words, "comment" may be one of them."""
        return any(is_usual_text_name(cell) and at not in self._single_words for at, cell in enumerate(row.cells))

    def _extends_header(self, at: int) -> bool:
        pairs = zip(self.rows[at - 1].cells, self.rows[at].cells, strict=False) if 0 < at < len(self.rows) else ()
        return any(_SURVEY_CELLS.fullmatch(f"{above}\n{cell}") for above, cell in pairs)

    def _is_review(self, row: Numbered) -> bool:
        is_mixed = {"figure", "prose"} <= set(map(_kind, row.cells))
        return is_mixed and self.is_wide(row) and not self.is_over_figures(row) and not _is_label(row)

    def _follows_gap(self, row: Numbered) -> bool:
        """Whether a blank row sets it off from the row above, and none from the one below."""
        above = self.rows[self.rows.index(row) - 1]
        end = above.number + "".join(above.cells).count("\n")
        return end < row.number - 1 and any(each.number == row.number + 1 for each in self.rows)


def _kind(cell: str) -> Literal["blank", "figure", "name", "prose"]:
    """A figure is a number or a date. A survey's question is a name, however long."""
    words = cell.split(maxsplit=_NAME_WORDS)
    if not words:
        return "blank"
    if len(cell) < 50 and _FIGURE.fullmatch(cell):
        return "figure"
    is_sentence = len(words) > _NAME_WORDS or (len(words) > 2 and words[-1][-1] in ".!")
    return "prose" if is_sentence and "?" not in cell else "name"


def _count_names(row: Numbered) -> int:
    """After the first column, which may be an unnamed index, or hold a title."""
    return sum(_kind(cell) in ("name", "prose") or bool(_YEAR.fullmatch(cell)) for cell in row.cells[1:])


def _is_label(row: Numbered) -> bool:
    """As in "Exported:", "today"."""
    cells = [cell.strip() for cell in row.cells if cell.strip()]
    return all(cell.endswith(":") for cell in cells[::2]) and not cells[-1].endswith((":", "?"))
