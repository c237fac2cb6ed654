"""CSV and TSV files, and plain text with a review a line."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from hf_kgabsa.data.review_files.csv_rows import CsvRows
from hf_kgabsa.data.review_files.headers import Header, find_header, kind_of
from hf_kgabsa.data.review_files.tables import Malformed, Row, Table, first_few, is_blank
from hf_kgabsa.data.review_files.text_files import read_lines
from hf_kgabsa.errors import InputError

_DELIMITERS = ",\t;|"
_UNSPLIT = re.compile(rf"[{_DELIMITERS}]\S")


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
        rows = CsvRows(lines, layout.delimiter, layout.spaced, layout.header)
        self._kinds = _kinds_if_trimmed([row for row in rows if isinstance(row, list)], len(self.columns))
        self.sample: Sequence[Row] = list(self._below_header(lines))

    def rows(self, wanted: Sequence[int]) -> Iterator[Row]:
        return self._below_header(read_lines(self._path, self._encoding, bounded=True))

    def _below_header(self, lines: Iterable[str]) -> Iterator[Row]:
        delimiter, width = self._layout.delimiter, len(self.columns)
        for cells in CsvRows(lines, delimiter, self._layout.spaced, self._layout.header):
            if isinstance(cells, Malformed) or len(cells) == width:
                yield cells
            elif width == 1:
                yield [delimiter.join(cells)]
            elif is_blank(cells[width:]) if len(cells) > width else self._lacks_only_its_end(cells):
                yield (cells + [""] * width)[:width]
            else:
                count = "1 cell" if len(cells) == 1 else f"{len(cells)} cells"
                yield Malformed(delimiter.join(cells), f"{count} under a header of {width}")

    def _lacks_only_its_end(self, cells: Sequence[str]) -> bool:
        """A cell that is missing from the middle would shift the others into the wrong columns."""
        if is_blank(self.columns[len(cells) :]):
            return True
        return bool(self._kinds) and all(kind_of(cell) in self._kinds[at] for at, cell in enumerate(cells))


def _kinds_if_trimmed(rows: Sequence[Sequence[str]], width: int) -> list[set[str]]:
    """The kinds of cell that each column takes, if the file's habit is to leave out a row's empty last cells."""
    full = [row for row in rows if len(row) == width]
    if full and (sum(len(row) < width for row in rows) < 2 or any(not row[-1] for row in full)):
        return []
    seen = [{kind_of(row[at]) for row in full} - {"blank"} for at in range(width)]
    return [{"blank", *(kinds or ("figure", "name", "prose")), *["name"] * ("prose" in kinds)} for kinds in seen]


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
    layout.header.check(path.name)
    return _Delimited(path, encoding, lines, layout)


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


def _split(lines: Sequence[str], delimiter: str, spaced: bool) -> list[list[str]]:
    return [row for row in CsvRows(lines, delimiter, spaced) if isinstance(row, list)]


def _find_layout(lines: Sequence[str], text_column: str | None, delimiters: str) -> _Layout | None:
    """The layout that the most of these first lines fit, if any has a header. Earlier delimiters win ties."""
    layouts = []
    for delimiter in dict.fromkeys(delimiters):
        rows = _split(lines, delimiter, False)
        if header := find_header(rows, text_column):
            if len(header.names) == 1 and not header.names_the_text and _UNSPLIT.search(header.names[0]):
                continue  # A row of several cells, which another delimiter splits.
            # The header alone does not show it: stray spaces there say nothing of the cells below.
            spaced = len(header.names) > 1 and all(_is_spaced(row) for row in rows[header.position :])
            if spaced:
                rows = _split(lines, delimiter, spaced)
                header = find_header(rows, text_column) or header
            body = rows[header.position + 1 :]
            agreement = sum(len(row) == len(header.names) for row in body) / len(body) if body else 1
            layouts.append(_Layout(delimiter, spaced, header, agreement))
    return max(layouts, key=lambda fit: fit.rank, default=None)
