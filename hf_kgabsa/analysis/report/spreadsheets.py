"""Writing each table as a CSV file, and all of them as one Excel workbook."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import Any

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from hf_kgabsa.analysis import folder
from hf_kgabsa.analysis.summary.readable import clipped, without_controls

MAX_SHEET_ROWS = 100_000
_MAX_CELL = 16_000  # Excel holds 32,767 UTF-16 units, and a character may take two.
_WIDTHS = {"point": 40, "name": 40, "quote": 70, "text": 100, "reason": 28, "theme": 22, "group": 22}
# Spreadsheets pass over blanks before a sign, and some take its full-width form too.
_FORMULA = re.compile(r"[\t\r\n]|[\s\ufeff]*[-=+@＝＋－＠]")


class Spreadsheets:
    """
    Attributes:
        names: The files that it has written.
    """

    def __init__(self, target: Path) -> None:
        self.names: list[str] = []
        self._target = target
        self._sheets: dict[str, list[Sequence[Any]]] = {}

    def write(self, name: str, header: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> None:
        """A row may lack some columns of the header, and its other keys are passed over."""
        sheet = self._sheets[name] = [header]
        with (self._target / name).open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(header)
            for row in rows:
                cells = [without_controls(cell) if isinstance(cell, str) else cell for cell in map(row.get, header)]
                writer.writerow(map(_for_csv, cells))
                if len(sheet) <= MAX_SHEET_ROWS:
                    sheet.append(cells)
                elif len(sheet) == MAX_SHEET_ROWS + 1:
                    sheet.append([f"These are the first {MAX_SHEET_ROWS:,} rows. The file {name} has them all."])
        self.names.append(name)

    def write_workbook(self) -> None:
        """Call it after the last table."""
        options = {"constant_memory": True, "tmpdir": self._target, "default_date_format": "yyyy-mm-dd"}
        try:
            with xlsxwriter.Workbook(self._target / folder.WORKBOOK, options) as book:
                book.set_properties({"created": datetime(2000, 1, 1)})  # So that the same tables give the same bytes.
                for name in sorted(self._sheets, key=folder.TABLES.index):
                    _add_sheet(book, Path(name).stem, self._sheets.pop(name))
        except FileCreateError as error:
            raise error.args[0] from None
        self.names.append(folder.WORKBOOK)


def _for_csv(cell: object) -> object:
    """A leading apostrophe stops a spreadsheet from running a user's text as a formula."""
    if isinstance(cell, bool):
        return "true" if cell else "false"
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def from_csv(cell: str) -> str:
    """A text without the apostrophe that `_for_csv` gave it."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell


def _add_sheet(book: Any, name: str, rows: Sequence[Sequence[Any]]) -> None:
    sheet = book.add_worksheet(name)
    sheet.set_row(0, None, book.add_format({"bold": True}))
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)
    for column, title in enumerate(rows[0]):
        sheet.set_column(column, column, _WIDTHS.get(title, max(11, len(title) + 4)))
    for number, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if isinstance(cell, str):
                # XlsxWriter would take a text between <r> and </r> for its own markup.
                sheet.write_string(number, column, clipped(f"{cell} " if cell.endswith("</r>") else cell, _MAX_CELL))
            elif isinstance(cell, date) and cell.year <= 1900:  # Excel has no earlier dates.
                sheet.write_string(number, column, cell.isoformat())
            elif cell is not None:
                sheet.write(number, column, cell)
