"""CSV and TSV files, as the `csv` module reads them, and plain text with a review a line."""

from __future__ import annotations

import csv
import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from hf_kgabsa.data.review_files.formats.headers import Header, Numbered, checked, find_header
from hf_kgabsa.data.review_files.tables import Malformed, Options, Row, Table, first_few, is_blank
from hf_kgabsa.data.review_files.text_files import MAX_ROW_CHARACTERS, choose_encoding, read_lines
from hf_kgabsa.delimiters import find_delimiter
from hf_kgabsa.errors import InputError

_SEP_LINE = re.compile(r'"?sep=(.)"?\1*\s*', re.IGNORECASE)  # Excel's way to state the delimiter.
_NO_DELIMITER = "\uffff"  # Not a character, so a single column keeps its commas.
_Dialect = dict[str, Any]

# Also how far a quote mark that is never closed makes the reader look ahead.
csv.field_size_limit(MAX_ROW_CHARACTERS)


class _Record(NamedTuple):
    """`cells` is None if the quote marks in its `lines` break the rules."""

    number: int
    lines: Sequence[str]
    cells: list[str] | None


def open_delimited(path: Path, options: Options) -> Table:
    file = _File(path, options)
    return file.table(*file.layout())


def open_plain_text(path: Path, options: Options) -> Table:
    """Spreadsheets save tables as .txt, but a list of reviews has commas too, so a table must show itself."""
    file = _File(path, options)
    dialect, header = file.layout()
    if options.header_row or file.stated_delimiter or (header and file.is_a_table(dialect, header)):
        return file.table(dialect, header)

    def rows(wanted: Sequence[int]) -> Iterator[Row]:
        return ([line.rstrip("\r\n")] * len(wanted) for line in file.lines() if line.strip())

    note = f"Reading each line of {path.name} as a review. If it is a table, pass `header_row`."
    return Table(("text",), rows, notes=[*file.notes, note])


class _File:
    def __init__(self, path: Path, options: Options) -> None:
        self._path, self._options = path, options
        encoding, self.notes = choose_encoding(path, options.encoding)
        self.lines: Callable[[], Iterator[str]] = partial(read_lines, path, encoding, bounded=True)
        stated = _SEP_LINE.fullmatch(next(self.lines(), ""))
        self.stated_delimiter = options.delimiter or (stated[1] if stated else None)
        start = options.header_row or (2 if stated else 1)
        self._start = next((at for at, line in enumerate(self.lines(), 1) if at >= start and line.strip()), 0)
        if not self._start and options.header_row:
            raise InputError(f"{path} has nothing from line {start} on; lower `header_row`.")
        if not self._start:
            raise InputError(f"{path} is empty; name a file that holds reviews.")
        self._top = first_few(self._body(), len)

    def layout(self) -> tuple[_Dialect, Header | None]:
        """Several columns, unless the file reads better as a header above whole lines of prose."""
        choices = ",\t;|" if ".csv" in self._path.name.lower() else "\t,;|"
        sample = self._top[:1] if self._options.header_row else self._top
        delimiter = self.stated_delimiter or find_delimiter(sample, choices)
        split, whole = {"delimiter": delimiter}, {"delimiter": _NO_DELIMITER}
        rows = self._first_rows(split)
        wide = [row.cells for row in rows if len(row.cells) > 1]
        is_spaced = all(cells[1].startswith(" ") for cells in wide)
        spaced: _Dialect = {**split, "skipinitialspace": is_spaced and bool(wide)}
        header = find_header(self._first_rows(spaced), self._options)
        single = find_header(self._first_rows(whole), self._options)
        if not header or len(header.names) == 1:
            is_unsplit = single and re.search(f"{re.escape(delimiter)}\\S", single.names[0]) and not header
            return whole, None if is_unsplit else single
        is_above = single and single.rows[0].number < header.rows[0].number and not single.names[0].endswith(delimiter)
        is_prose = is_spaced or len(wide) < 0.9 * (len(rows) - 1)
        if single and is_above and not header.is_evident and (is_prose or (single.is_evident and self._options.texts)):
            return whole, single
        return spaced, header

    def is_a_table(self, dialect: _Dialect, header: Header) -> bool:
        """Prose has no tabs on most of its lines, and does not start with a row that names the reviews."""
        rows, is_tabbed = self._first_rows(dialect), dialect["delimiter"] == "\t"
        if is_tabbed and sum(len(row.cells) > 1 for row in rows) > len(rows) / 2:
            return True
        is_placed = is_tabbed or header.rows[0].number == 1 or bool(self._options.names)
        return len(header.names) > 1 and header.names_the_text and is_placed

    def table(self, dialect: _Dialect, found: Header | None) -> Table:
        header = checked(found, self._path.name)
        self._start, names = header.rows[0].number, header.names
        self._top = first_few(self._body(), len)
        dialect = self._quoting(dialect, len(names))
        top = [row.cells for row in self._first_rows(dialect) if header.is_data(*row)]
        named = max((at + 1 for at, name in enumerate(names) if name), default=0)
        if is_trimmed := _is_trimmed(top, named):
            self.notes.append(
                f"Rows of {self._path.name} that are shorter than its header are read as ending in blanks."
            )

        def rows(wanted: Sequence[int]) -> Iterator[Row]:
            for number, lines, cells in _records(self._body(), self._start, dialect):
                if cells is None:
                    yield self._broken(number, lines)
                elif is_blank(cells) or not header.is_data(number, cells):
                    continue
                elif (is_trimmed or len(cells) >= named) and is_blank(cells[len(names) :]):
                    yield [cells[at] if at < len(cells) else "" for at in wanted]
                else:
                    count = "1 cell" if len(cells) == 1 else f"{len(cells)} cells"
                    yield Malformed("".join(lines).rstrip("\r\n"), f"{count} under a header of {len(names)}")

        return Table(names, rows, notes=self.notes)

    def _quoting(self, standard: _Dialect, width: int) -> _Dialect:
        """The standard's, unless the file breaks it and every one of its rows keeps another convention."""
        doubt = ""
        for number, lines, cells in _records(self._body(), self._start, standard):
            if cells is None:
                break
            if not doubt and _look_like_rows(lines, standard["delimiter"], width):
                doubt = f"Lines {number:,} to {number + len(lines) - 1:,} of {self._path.name}"
        else:
            if doubt:
                self.notes.append(f"{doubt} are one row by their quote marks; if they are several, correct the marks.")
            return standard
        others: dict[str, _Dialect] = {'writes a quote mark as \\"': {"escapechar": "\\"}}
        if standard["delimiter"] == "\t" and '"' not in next(self._body()):
            others["puts no cell in quotes"] = {"quoting": csv.QUOTE_NONE}
        for habit, other in others.items():
            records = _records(self._body(), self._start, standard | other)
            if all(cells is not None and (len(cells) == width or is_blank(cells)) for _, _, cells in records):
                self.notes.append(f"Reading {self._path.name} as a file that {habit}.")
                return standard | other
        return standard

    def _broken(self, number: int, lines: Sequence[str]) -> Malformed:
        """A line whose quote marks pair up is one row. Otherwise nothing tells where the next row starts."""
        if len(lines) > 1 or lines[0].count('"') % 2:
            raise InputError(
                f"The row at line {number:,} of {self._path.name} has a quote mark that is not closed or not doubled; "
                'correct it, or export the file again. Inside a quoted cell, a quote mark is written as "".'
            )
        return Malformed(lines[0].rstrip("\r\n"), "a stray quote mark")

    def _body(self) -> Iterator[str]:
        return itertools.islice(self.lines(), self._start - 1, None)

    def _first_rows(self, dialect: _Dialect) -> list[Numbered]:
        records = _records(self._top, self._start, dialect)
        return [Numbered(number, cells) for number, _, cells in records if cells and not is_blank(cells)]


def _records(lines: Iterable[str], start: int, dialect: _Dialect) -> Iterator[_Record]:
    parsed, raw = itertools.tee(lines)
    reader = csv.reader(parsed, strict=True, **dialect)
    while True:
        before = reader.line_num
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            cells = None
        yield _Record(start + before, list(itertools.islice(raw, reader.line_num - before)), cells)


def _is_trimmed(rows: Sequence[Sequence[str]], width: int) -> bool:
    """Whether the writer leaves off empty last cells. If it does not, a short row may lack any of its cells."""
    full = [row for row in rows if len(row) >= width]
    return len(rows) - len(full) >= (2 if full else 1) and all(row[width - 1] for row in full)


def _look_like_rows(lines: Sequence[str], delimiter: str, width: int) -> bool:
    """As when a quote is left open until a mark such as that of 32". In prose, a space follows each comma."""
    if len(lines) == 1 or width == 1:
        return False
    return sum(line.count(delimiter) - line.count(f"{delimiter} ") == width - 1 for line in lines) > len(lines) * 2 / 3
