"""A user's file of reviews, streamed row by row."""

from __future__ import annotations

import itertools
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hf_kgabsa.data.columns import evident_text_column, find_column, is_usual_text_name, plain
from hf_kgabsa.data.delimited import DELIMITERS, find_layout, read_rows
from hf_kgabsa.errors import InputError

MAX_REVIEW_CHARACTERS = 1_000_000
_FIRST_LINES = 1000
_FIRST_ROWS = 200


@dataclass(frozen=True)
class _Malformed:
    line: str
    fault: str


# A cell for each column.
_Row = list[str] | _Malformed


@dataclass(frozen=True)
class Review:
    """
    Args:
        row: Counts data rows from 1.
        skipped: Why the row cannot be analysed.
        date: As YYYY-MM-DD; empty if the cell holds no date, and None if no column of dates was named.
    """

    row: int
    id: str | None
    text: str
    group: str | None = None
    skipped: str | None = None
    date: str | None = None


def read_lines(path: Path, encoding: str | None = None) -> Iterator[str]:
    """Lines with their endings as they are, less a byte order mark."""
    try:
        with path.open(encoding=encoding or "utf-8", newline="") as file:
            first = file.readline().removeprefix("\ufeff")
            if "\0" in first:
                raise UnicodeError
            yield from filter(None, itertools.chain([first], file))
    except FileNotFoundError:
        raise InputError(f"{path} does not exist; check its name and folder.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}); name a file that you can open.") from error
    except LookupError:
        raise InputError(f'"{encoding}" is not an encoding; pass one such as cp1252 or utf-16 to --encoding.') from None
    except UnicodeError:
        raise InputError(
            f"{path} is not text in the encoding {encoding or 'UTF-8'}; save it as UTF-8, "
            "or name its encoding, as in --encoding cp1252 (Excel's CSV) or --encoding utf-16."
        ) from None


class ReviewFile:
    """CSV, TSV, JSON Lines, or plain text with a review a line. It can be iterated more than once."""

    def __init__(
        self,
        source: str | Path,
        text_column: str | None = None,
        id_column: str | None = None,
        group_by: str | None = None,
        encoding: str | None = None,
        date_column: str | None = None,
        part: str | None = None,
        date_order: str | None = None,
    ) -> None:
        self.path = path = Path(source)
        self.name = path.name
        self.date_column, self.part, self.date_order = date_column, part, date_order
        self.encoding = encoding
        suffix = path.suffix.lower()
        if path.is_file() and suffix not in (".csv", ".tsv", ".tab", ".jsonl", ".ndjson", ".txt", ""):
            raise InputError(f"{path} is a {suffix} file, which cannot be read; save it as .csv, .tsv, .jsonl or .txt.")
        lines = list(itertools.islice(filter(str.strip, read_lines(path, encoding)), _FIRST_LINES))
        if not lines:
            raise InputError(f"{path} is empty; name a file that holds reviews.")

        if suffix in (".jsonl", ".ndjson"):
            self.columns, self._rows = self._json_columns(), self._json_rows
        elif suffix in (".txt", "") and not self._is_table(lines[0], text_column or id_column or group_by):
            self.columns, self._rows = ("text",), self._line_rows
        else:
            self.columns, self._rows = self._header(lines, text_column), self._table_rows

        def index(name: str | None, flag: str) -> int | None:
            return None if name is None else find_column(path.name, self.columns, name, flag)

        text = index(text_column, "--text-column")
        self._id, self._group = index(id_column, "--id-column"), index(group_by, "--group-by")
        first_rows = list(itertools.islice(self._rows(), _FIRST_ROWS))
        if not first_rows:
            raise InputError(f"{path} is empty below its header; name a file that holds reviews.")
        whole_rows = [row for row in first_rows if isinstance(row, list)]
        self._text = evident_text_column(path.name, self.columns, whole_rows) if text is None else text
        self.text_column = self.columns[self._text]
        self.id_column = None if self._id is None else self.columns[self._id]
        self.group_by = None if self._group is None else self.columns[self._group]

    def __iter__(self) -> Iterator[Review]:
        for number, cells in enumerate(self._rows(), start=1):
            if isinstance(cells, _Malformed):
                yield Review(number, None, cells.line, skipped=cells.fault)
                continue
            text, fault = cells[self._text], None
            if not text.strip():
                fault = "no text"
            elif len(text) > MAX_REVIEW_CHARACTERS:
                fault = f"longer than {MAX_REVIEW_CHARACTERS:,} characters"
            identifier = None if self._id is None else cells[self._id] or None
            yield Review(number, identifier, text, None if self._group is None else cells[self._group], fault)

    @staticmethod
    def _is_table(first_line: str, column: str | None) -> bool:
        """Spreadsheets save tab-separated tables as .txt."""
        cells = first_line.split("\t")
        return len(cells) > 1 and (column is not None or any(map(is_usual_text_name, cells)))

    def _line_rows(self) -> Iterator[_Row]:
        for line in filter(str.strip, read_lines(self.path, self.encoding)):
            yield [line.rstrip("\r\n")]

    def _header(self, lines: Sequence[str], text_column: str | None) -> tuple[str, ...]:
        def is_text_name(name: str) -> bool:
            return is_usual_text_name(name) or (text_column is not None and plain(name) == plain(text_column))

        delimiters = DELIMITERS if self.path.suffix.lower() == ".csv" else "\t" + DELIMITERS
        layout = find_layout(lines, is_text_name, delimiters)
        if layout is None:
            raise InputError(
                f"{self.path} seems to have no header; add a first row that names the columns, "
                "name the reviews' column with --text-column, or save it as .txt with a review a line."
            )
        self._layout = layout
        return layout.header

    def _table_rows(self) -> Iterator[_Row]:
        delimiter, width = self._layout.delimiter, len(self.columns)
        rows = read_rows(read_lines(self.path, self.encoding), delimiter)
        for cells in itertools.islice(rows, self._layout.header_index + 1, None):
            if width == 1:
                yield [delimiter.join(cells)]
            elif any(cell.strip() for cell in cells[width:]):
                yield _Malformed(delimiter.join(cells), f"{len(cells)} cells under a header of {width}")
            else:
                yield (cells + [""] * width)[:width]

    def _json_objects(self) -> Iterator[tuple[str, dict[str, Any] | None]]:
        for line in filter(str.strip, read_lines(self.path, self.encoding)):
            try:
                # Numbers stay as typed.
                record = json.loads(line, parse_int=str, parse_float=str, parse_constant=lambda _: None)
            except (ValueError, RecursionError):
                record = None
            yield line.rstrip("\r\n"), record if isinstance(record, dict) else None

    def _json_columns(self) -> tuple[str, ...]:
        records = itertools.islice(self._json_objects(), _FIRST_LINES)
        columns = tuple(dict.fromkeys(key for _, record in records for key in record or ()))
        if not columns:
            raise InputError(f'{self.path} is not JSON Lines; write one object a line, such as {{"text": "..."}}.')
        return columns

    def _json_rows(self) -> Iterator[_Row]:
        for line, record in self._json_objects():
            if record is None:
                yield _Malformed(line, "not a JSON object")
                continue
            values = ("" if (value := record.get(column)) is None else value for column in self.columns)
            cells = [value if isinstance(value, str) else json.dumps(value, ensure_ascii=False) for value in values]
            if any(cell.strip() for cell in cells):
                yield cells
