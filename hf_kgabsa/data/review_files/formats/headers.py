"""Which of the first rows of a text table or a sheet is its header, and which of the later ones are no data."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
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
    return top.of_one_column() if top.width == 1 else top.of_several_columns()


class _Top:
    """The rows that may be the header, seen against the later half of the first rows, which is clear of it."""

    def __init__(self, rows: Sequence[Numbered]) -> None:
        self.rows, body = rows[:_TITLE_ROWS], [row.cells for row in rows[-max(1, min(len(rows) // 2, 50)) :]]
        self.width = Counter(map(len, body)).most_common(1)[0][0]
        columns = list(zip(*(cells for cells in body if len(cells) == self.width), strict=True))
        self._single_words = [at for at, cells in enumerate(columns) if mean_words(cells) == 1]
        self._figures = [at for at, cells in enumerate(columns) if set(map(_kind, cells)) - {"blank"} == {"figure"}]

    def header(self, row: Numbered, is_asked: bool = False, rival: Numbered | None = None) -> Header:
        at = self.rows.index(row)
        more = max((count for count in (1, 2) if self._extends_header(at + count)), default=0)
        codes = [self.rows[at - 1]] if self._extends_header(at) else []
        is_named = is_asked or _names_the_text(row)
        return Header(
            [row, *codes, *self.rows[at + 1 : at + 1 + more]], is_named, is_named or self.is_over_figures(row), rival
        )

    def of_one_column(self) -> Header | None:
        """With no columns to compare, a title shows only by a usual name below it, past any details of the export."""
        details = next((at for at, row in enumerate(self.rows) if at and not re.search(r"\d|:", row.cells[0])), 0)
        if named := [row for row in self.rows[: details + 1] if _names_the_text(row)]:
            return self.header(named[-1])
        first, later = self.rows[0], next(filter(_names_the_text, self.rows), None)
        return self.header(first, rival=later) if later or self.may_be_header(first) else None

    def of_several_columns(self) -> Header | None:
        """The first row that holds names, unless another is plainly the header or may as well be."""
        if self._extends_header(1):
            return self.header(self.rows[0])
        wide = [row for row in self.rows if self.is_wide(row) and self.may_be_header(row)]
        named = max(filter(self._heads_the_text, self.rows), key=self.is_wide, default=None)
        if named and self.is_over_figures(named) and not any(map(self._is_review, self._above(named))):
            return self.header(named)
        if named and self._follows_gap(named):
            return self.header(named)
        first = wide[0] if wide else named
        if first is None or any(self.is_wide(row) and not _is_label(row) for row in self._above(first)):
            return None
        if _names_the_text(first):
            return self.header(first)
        if named and (self.is_wide(named) or not self.is_over_figures(first)):
            return self.header(first, rival=named)
        if len(wide) == 1 or self._above(second := wide[1])[-1] != first:
            return self.header(first)
        is_fuller = _count_names(second) > _count_names(first)
        if is_fuller and self.is_over_figures(second):
            return self.header(second)
        in_doubt = is_fuller or self.is_over_figures(second) or self._follows_gap(second)
        return self.header(first, rival=second if in_doubt else None)

    def may_be_header(self, row: Numbered) -> bool:
        """A year may be a column's name, and so may a sentence in a row that has words above the figures."""
        kinds = {_kind(cell) for cell in row.cells if not _YEAR.fullmatch(cell)}
        if self.is_over_figures(row):
            return not _is_label(row)
        if row == self.rows[0] and _names_the_text(row):
            kinds.discard("prose")
        return not kinds & {"figure", "prose"} and not _is_label(row)

    def is_wide(self, row: Numbered) -> bool:
        """A title fills a cell or two, a header most. pandas leaves its index, the first column, unnamed."""
        filled = [bool(cell.strip()) for cell in row.cells]
        return len(filled) >= self.width and (sum(filled) > self.width / 2 or all(filled[1:]))

    def is_over_figures(self, row: Numbered) -> bool:
        if not self.is_wide(row):
            return False
        kinds = {_kind(row.cells[at]) for at in self._figures if not _YEAR.fullmatch(row.cells[at])}
        return "figure" not in kinds and bool(kinds - {"blank"})

    def _heads_the_text(self, row: Numbered) -> bool:
        """Above a column of single words, "comment" may be one of them."""
        if not (self.may_be_header(row) and (self.is_wide(row) or _count_names(row))):
            return False
        return _names_the_text(row, () if self.is_over_figures(row) else self._single_words)

    def _extends_header(self, at: int) -> bool:
        pairs = zip(self.rows[at - 1].cells, self.rows[at].cells, strict=False) if 0 < at < len(self.rows) else ()
        return any(_SURVEY_CELLS.fullmatch(f"{above}\n{cell}") for above, cell in pairs)

    def _is_review(self, row: Numbered) -> bool:
        return self.is_wide(row) and {"figure", "prose"} <= set(map(_kind, row.cells)) and not _is_label(row)

    def _above(self, row: Numbered) -> Sequence[Numbered]:
        return self.rows[: self.rows.index(row)]

    def _follows_gap(self, row: Numbered) -> bool:
        """Whether a blank row sets it off from the rows above, and none from those below."""
        numbers = {each.number for each in self.rows}
        ends = [above.number + "".join(above.cells).count("\n") for above in self._above(row)]
        return bool(ends) and ends[-1] < row.number - 1 and row.number + 1 in numbers


def _kind(cell: str) -> Literal["blank", "figure", "name", "prose"]:
    """A figure is a number or a date. A survey's question is a name, however long."""
    words = cell.split(maxsplit=_NAME_WORDS)
    if not words:
        return "blank"
    if len(cell) < 50 and _FIGURE.fullmatch(cell):
        return "figure"
    is_sentence = len(words) > _NAME_WORDS or (len(words) > 2 and words[-1][-1] in ".!")
    return "prose" if is_sentence and "?" not in cell else "name"


def _names_the_text(row: Numbered, but_for: Sequence[int] = ()) -> bool:
    return any(is_usual_text_name(cell[:1000]) and at not in but_for for at, cell in enumerate(row.cells))


def _count_names(row: Numbered) -> int:
    """After the first column, which may be an unnamed index, or hold a title."""
    return sum(_kind(cell) in ("name", "prose") or bool(_YEAR.fullmatch(cell)) for cell in row.cells[1:])


def _is_label(row: Numbered) -> bool:
    """As in "Exported:", "today"."""
    cells = [cell.strip() for cell in row.cells if cell.strip()]
    return all(cell.endswith(":") for cell in cells[::2]) and not cells[-1].endswith((":", "?"))
