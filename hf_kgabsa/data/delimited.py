"""CSV and TSV files, and plain text with a review a line."""

from __future__ import annotations

import csv
import itertools
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from hf_kgabsa.data.headers import Header, find_header
from hf_kgabsa.data.tables import Malformed, Row, Table, first_few
from hf_kgabsa.data.text_files import MAX_ROW_CHARACTERS, read_lines
from hf_kgabsa.errors import InputError

_DELIMITERS = ",\t;|"

# Also how far a quote mark that is never closed makes the reader look ahead.
csv.field_size_limit(MAX_ROW_CHARACTERS)


@dataclass(frozen=True)
class _Layout:
    """
    Args:
        spaced: Whether a space follows each delimiter.
        agreement: The share of the first rows that are as wide as the header.
    """

    delimiter: str
    spaced: bool
    header: Header
    agreement: float

    @property
    def has_columns(self) -> bool:
        return len(self.header.names) > 1 and self.agreement >= 0.5

    @property
    def rank(self) -> tuple[bool, bool, float]:
        # The title "Reviews" also reads as the header of a single column, whose commas would be those of prose.
        is_under_title = self.header.position > 0 and self.has_columns and self.agreement >= 0.9 and not self.spaced
        return self.header.names_the_text or is_under_title, self.has_columns, self.agreement


class _Lines:
    part: str | None = None

    def __init__(self, path: Path, encoding: str | None, lines: Sequence[str]) -> None:
        self._path, self._encoding = path, encoding
        self.columns: tuple[str, ...] = ("text",)
        self.sample: Sequence[Row] = [[line] for line in lines]

    def rows(self, wanted: Sequence[int]) -> Iterator[Row]:
        for line in filter(str.strip, read_lines(self._path, self._encoding, bounded=True)):
            yield [line.rstrip("\r\n")]


class _Delimited:
    part: str | None = None

    def __init__(self, path: Path, encoding: str | None, lines: Sequence[str], layout: _Layout) -> None:
        self._path, self._encoding, self._layout = path, encoding, layout
        self.columns = layout.header.names
        self.sample: Sequence[Row] = list(self._below_header(lines))

    def rows(self, wanted: Sequence[int]) -> Iterator[Row]:
        return self._below_header(read_lines(self._path, self._encoding, bounded=True))

    def _below_header(self, lines: Iterable[str]) -> Iterator[Row]:
        delimiter, width = self._layout.delimiter, len(self.columns)
        rows = read_rows(lines, delimiter, self._layout.spaced)
        for cells in itertools.islice(rows, self._layout.header.position + 1, None):
            if len(cells) == width:
                yield cells
            elif width == 1:
                yield [delimiter.join(cells)]
            elif any(map(str.strip, cells[width:])):
                yield Malformed(delimiter.join(cells), f"{len(cells)} cells under a header of {width}")
            else:
                yield (cells + [""] * width)[:width]


def open_delimited(path: Path, suffix: str, encoding: str | None, text_column: str | None, has_flags: bool) -> Table:
    """`has_flags` is whether the user named any column."""
    lines = first_few(filter(str.strip, read_lines(path, encoding, bounded=True)), len)
    if not lines:
        raise InputError(f"{path} is empty; name a file that holds reviews.")
    layout = _find_layout(lines, text_column, _DELIMITERS if suffix == ".csv" else "\t" + _DELIMITERS)
    if suffix in (".txt", "") and not (layout and _is_saved_table(layout, has_flags)):
        return _Lines(path, encoding, lines)
    if layout is None:
        raise InputError(
            f"{path} seems to have no header; add a first row that names the columns, "
            "name the reviews' column with --text-column, or save it as .txt with a review a line."
        )
    return _Delimited(path, encoding, lines, layout)


def read_rows(lines: Iterable[str], delimiter: str, spaced: bool = False) -> Iterator[list[str]]:
    """The rows that are not blank. A quote mark that is never closed is text, and swallows no later row."""
    source = iter(lines)
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(source, ""):
            taken.append(line)
            yield line

    while True:
        try:
            for row in csv.reader(feed(), delimiter=delimiter, skipinitialspace=spaced, strict=True):
                taken.clear()
                if any(map(str.strip, row)):
                    yield row
            return
        except csv.Error:
            row = taken[0].rstrip("\r\n").split(delimiter)
            again.extendleft(reversed(taken[1:]))
            taken.clear()
            yield row


def _is_saved_table(layout: _Layout, has_flags: bool) -> bool:
    """Spreadsheets save tables as .txt, but a list of reviews has commas too."""
    header = layout.header
    if len(header.names) == 1 or not (header.names_the_text or has_flags):
        return False
    if layout.delimiter == "\t":
        return header.position == 0 or layout.has_columns
    return layout.has_columns and header.names_the_text and (header.position == 0 or has_flags)


def _is_spaced(row: Sequence[str]) -> bool:
    return len(row) < 2 or row[1].startswith(" ")


def _find_layout(lines: Sequence[str], text_column: str | None, delimiters: str) -> _Layout | None:
    """The layout that the most of these first lines fit, if any has a header. Earlier delimiters win ties."""
    layouts = []
    for delimiter in dict.fromkeys(delimiters):
        rows = list(read_rows(lines, delimiter))
        if header := find_header(rows, text_column):
            # The header alone does not show it: stray spaces there say nothing of the cells below.
            spaced = len(header.names) > 1 and all(_is_spaced(row) for row in rows[header.position :])
            if spaced:
                rows = list(read_rows(lines, delimiter, spaced))
                header = find_header(rows, text_column) or header
            body = rows[header.position + 1 :]
            agreement = sum(len(row) == len(header.names) for row in body) / len(body) if body else 1
            layouts.append(_Layout(delimiter, spaced, header, agreement))
    return max(layouts, key=lambda fit: fit.rank, default=None)
