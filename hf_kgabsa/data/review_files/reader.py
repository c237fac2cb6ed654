"""A user's file of reviews, streamed row by row."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from hf_kgabsa.data.review_files.columns import evident_text_column, find_column
from hf_kgabsa.data.review_files.dates import read_date, settle_order
from hf_kgabsa.data.review_files.formats import is_hub_name, open_table
from hf_kgabsa.data.review_files.tables import Malformed, Nested
from hf_kgabsa.data.review_files.text_files import read_lines as read_lines
from hf_kgabsa.errors import InputError

MAX_REVIEW_CHARACTERS = 1_000_000
_FIRST_ROWS = 200
_SPREADSHEET_ERROR = re.compile(r"#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|FIELD|BLOCKED|ERROR)!)")


@dataclass(frozen=True)
class Review:
    """
    Args:
        row: Counts data rows from 1.
        skipped: Why the row cannot be analysed.
        date: As YYYY-MM-DD; empty if the cell holds no date, and None if no column of dates was named.
        rating: None if the cell holds no rating, or no column of ratings was named.
        file: The name of its file, where several are read as one.
        columns: With several text columns, the name of each and the offset in `text` at which its cell starts.
    """

    row: int
    id: str | None
    text: str
    group: str | None = None
    skipped: str | None = None
    date: str | None = None
    rating: float | None = None
    file: str | None = None
    columns: tuple[tuple[str, int], ...] = ()


class ReviewFile:
    """
    CSV, TSV, plain text, JSON or JSON Lines, gzipped or not; Excel; Parquet; or a Hub data set. It can be iterated
    more than once.

    Args:
        source: A path, or as a string also a Hub data set's `owner/name`.
        part: A workbook's sheet, a data set's split or `config/split`, or the key of an array in a JSON object.
        date_order: "dmy", "mdy" or "ymd", for a column of dates that does not show its own.

    Attributes:
        path: None for a data set on the Hub.
        part: The one that is read, whether named or not; None in a format that has no parts.
    """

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
        if date_order is not None and date_column is None:
            raise InputError("--date-order has no dates to apply to; name their column with --date-column.")
        has_flags = any((text_column, id_column, group_by, date_column))
        self._table = table = open_table(source, encoding, part, text_column, has_flags)
        self.path = None if is_hub_name(source) else Path(source)
        self.name = str(source) if self.path is None else self.path.absolute().name
        self.columns, self.part, self.encoding, self.date_order = table.columns, table.part, encoding, date_order
        if part is not None and table.part is None:
            raise InputError(f"{self.name} has no sheets, splits or named arrays to choose from; leave out --part.")
        if not table.sample:
            below = " below its header" if self.columns else ""
            raise InputError(f"{source} is empty{below}; name a file that holds reviews.")
        if not self.columns:
            raise InputError(f'{source} has no named columns; write each review as in {{"text": "..."}}.')

        def index(name: str | None, flag: str) -> int | None:
            return None if name is None else find_column(self.name, self.columns, name, flag)

        text = index(text_column, "--text-column")
        self._id, self._group = index(id_column, "--id-column"), index(group_by, "--group-by")
        self._date = index(date_column, "--date-column")
        whole_rows = [row for row in table.sample[:_FIRST_ROWS] if isinstance(row, list)]
        self._text = evident_text_column(self.name, self.columns, whole_rows) if text is None else text
        self.text_column = self.columns[self._text]
        texts = [row[self._text] for row in whole_rows if row[self._text]]
        if sum(isinstance(cell, Nested) for cell in texts) > len(texts) / 2:
            raise InputError(
                f'The column "{self.text_column}" of {self.name} holds lists, not text; save the file with a review '
                "a row (in pandas, json_normalize or explode), or choose another column with --text-column."
            )
        self.id_column = None if self._id is None else self.columns[self._id]
        self.group_by = None if self._group is None else self.columns[self._group]
        self.date_column = None if self._date is None else self.columns[self._date]
        self._order = ""
        if self._date is not None:
            cells = (row[self._date] for row in table.rows([self._date]) if isinstance(row, list))
            self._order = settle_order(cells, f'The column "{self.date_column}" of {self.name}', date_order)

    def __iter__(self) -> Iterator[Review]:
        wanted = [index for index in (self._text, self._id, self._group, self._date) if index is not None]
        for number, cells in enumerate(self._table.rows(wanted), start=1):
            if isinstance(cells, Malformed):
                yield Review(number, None, cells.line, skipped=cells.fault, date=None if self._date is None else "")
                continue
            text, fault = cells[self._text], None
            if not text or text.isspace():
                fault = "no text"
            elif isinstance(text, Nested):
                fault = "a list, not text"
            elif _SPREADSHEET_ERROR.fullmatch(text):
                fault = "a spreadsheet's error value"
            elif len(text) > MAX_REVIEW_CHARACTERS:
                fault = f"longer than {MAX_REVIEW_CHARACTERS:,} characters"
            yield Review(
                number,
                None if self._id is None else cells[self._id] or None,
                text,
                None if self._group is None else cells[self._group],
                fault,
                None if self._date is None else read_date(cells[self._date], self._order),
            )
