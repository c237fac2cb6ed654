"""Lines of delimited text as rows, in such a way that a stray quote mark spoils only its own."""

from __future__ import annotations

import csv
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from hf_kgabsa.data.review_files.headers import Header, kind_of
from hf_kgabsa.data.review_files.tables import Malformed, Row, is_blank
from hf_kgabsa.data.review_files.text_files import MAX_ROW_CHARACTERS

_BROKEN_CELL_LINES = 100

# Also how far a quote mark that is never closed makes the reader look ahead.
csv.field_size_limit(MAX_ROW_CHARACTERS)


class CsvRows:
    """The rows that are not blank: those below `header`, or without one all of them, and none of them Malformed."""

    def __init__(self, lines: Iterable[str], delimiter: str, spaced: bool, header: Header | None = None) -> None:
        self._source, self._delimiter, self._spaced, self._header = iter(lines), delimiter, spaced, header
        self._again: deque[str] = deque()
        self._taken: list[str] = []
        self._width = 0  # Until the header is passed.

    def __iter__(self) -> Iterator[Row]:
        rows = self._rows()
        if self._header is not None:
            for _ in range(self._header.position + 1):
                next(rows, None)
            self._width = len(self._header.names)
        return rows

    def _rows(self) -> Iterator[Row]:
        taken = self._taken
        while True:
            try:
                for row in self._reader(self._feed()):
                    if len(taken) > 1 and self._swallows_rows(taken):
                        break
                    taken.clear()
                    if not is_blank(row):
                        yield row
                else:
                    return
            except csv.Error:
                pass
            self._keep_first_line()
            mended = self._mended() if self._width else taken[0].rstrip("\r\n").split(self._delimiter)
            taken.clear()
            yield mended

    def _feed(self) -> Iterator[str]:
        while line := self._again.popleft() if self._again else next(self._source, ""):
            self._taken.append(line)
            yield line

    def _keep_first_line(self) -> None:
        self._again.extendleft(reversed(self._taken[1:]))
        del self._taken[1:]

    def _reader(self, lines: Iterable[str], strict: bool = True) -> Iterator[list[str]]:
        return csv.reader(lines, delimiter=self._delimiter, skipinitialspace=self._spaced, strict=strict)

    def _mended(self) -> Row:
        """The row that starts with a line whose quote marks break the rules."""
        self._take_rest_of_cell()
        text = "".join(self._taken).rstrip("\r\n")
        if '\\"' in text:  # As Spark, MySQL and PHP write a quote mark.
            try:
                return next(self._reader([text.replace('\\"', '""')]))
            except csv.Error:
                pass
        cells = text.split(self._delimiter) if self._width > 1 else [text]
        has_quoted_cell = any(len(cell) > 1 and cell[0] == cell[-1] == '"' for cell in map(str.strip, cells))
        if len(self._taken) > 1 or len(cells) != self._width or has_quoted_cell:
            return Malformed(text, "a stray quote mark")
        return [cell.lstrip(" ") for cell in cells] if self._spaced else cells

    def _take_rest_of_cell(self) -> None:
        """If a quote is left open, takes the lines that close it, unless a row starts among them."""
        if not _has_odd_quotes(self._taken[0]):
            return
        for line in self._feed():
            if len(self._taken) > _BROKEN_CELL_LINES or self._width == 1 or self._is_next_row(self._taken[0], line):
                break
            if _has_odd_quotes(line):
                return
        self._keep_first_line()

    def _swallows_rows(self, lines: Sequence[str]) -> bool:
        """Whether a cell of several lines is rather rows, from an unclosed quote mark to one such as that of 32"."""
        first, *rest = filter(str.strip, lines)
        if self._width < 2 or sum(self._is_next_row(first, line) for line in rest) <= len(rest) / 2:
            return False
        # One delimiter is too little to go by, unless it sets off a figure.
        return self._width > 2 or len(rest) > 1 or "figure" in map(kind_of, self._cells(first))

    def _is_next_row(self, first: str, line: str) -> bool:
        """Whether `first` is a whole row but for its open quote, and `line` another with figures in the same places."""
        *before, opened = self._cells(first)
        after, cells = self._width - len(before) - 1, self._cells(line)
        pieces = opened.split(self._delimiter)
        if len(cells) != self._width or not 0 <= after < len(pieces):
            return False
        if not self._spaced and all(cell.startswith(" ") for cell in cells[1:]):  # The commas of prose.
            return False
        others = [*before, "", *pieces[len(pieces) - after :]]
        kinds = [(kind_of(one), kind_of(other)) for one, other in zip(cells, others, strict=True)]
        filled = [pair for pair in kinds if "blank" not in pair]
        return bool(filled) and all(pair.count("figure") != 1 for pair in filled)

    def _cells(self, line: str) -> list[str]:
        return next(self._reader([line.rstrip("\r\n")], strict=False), None) or [""]


def _has_odd_quotes(line: str) -> bool:
    return (line.count('"') - line.count('\\"')) % 2 == 1
