"""A sheet of an Excel workbook."""

from __future__ import annotations

import itertools
import json
import re
import tempfile
import threading
import warnings
import weakref
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from hf_kgabsa.data.review_files.columns import find_part, listed, plain, words_per_cell
from hf_kgabsa.data.review_files.headers import Header, find_header
from hf_kgabsa.data.review_files.tables import Row, cell_text, is_blank
from hf_kgabsa.errors import InputError

MAX_UNPACKED_BYTES = 1_000_000_000
_FIRST_ROWS = 200
_ROWS_PER_LINE = 200
_PROSE_WORDS = 3
_ZERO_PADDED = re.compile("0{2,}")


@dataclass(frozen=True)
class _Sheet:
    """`positions` are those of the columns that are in use at the top."""

    name: str
    header: Header
    positions: Sequence[int]
    sample: Sequence[list[str]]


class Workbook:
    """Parsing a sheet is slow and holds all its strings, so the first pass leaves a temporary copy for the others."""

    def __init__(self, path: Path, text_column: str | None, part: str | None) -> None:
        self._path = path
        self._copy: IO[bytes] | None = None
        self._lock = threading.Lock()
        with _reading(path):
            _check_size(path)
            self._book = openpyxl.load_workbook(path, read_only=True, data_only=True, keep_links=False)
            self._sheet = self._choose(text_column, part)
        self.part: str | None = self._sheet.name
        self.columns = self._sheet.header.names
        self.sample: Sequence[Row] = self._sheet.sample

    def rows(self, wanted: Sequence[int]) -> Iterator[Row]:
        offset = 0
        while True:
            with self._lock:
                copy = self._copy = self._copy or self._write_copy()
                copy.seek(offset)
                line = copy.readline()
            if not line:
                return
            offset += len(line)
            yield from json.loads(line)

    def _choose(self, text_column: str | None, part: str | None) -> _Sheet:
        if part is None:
            names = [sheet.title for sheet in self._book.worksheets if sheet.sheet_state == "visible"]
        else:
            names = [find_part(self._path.name, [sheet.title for sheet in self._book.worksheets], part, "sheet")]
        tops = {name: top for name in names if (top := list(itertools.islice(self._filled_rows(name), _FIRST_ROWS)))}
        if not tops:
            where = self._path if part is None else f'The sheet "{part}" of {self._path}'
            raise InputError(f"{where} is empty; name a file that holds reviews.")
        sheets = [sheet for name, top in tops.items() if (sheet := _as_table(name, top, text_column))]
        if len(tops) > 1:
            sheets = _likeliest([sheet for sheet in sheets if sheet.sample], text_column)
            if len(sheets) != 1:
                raise InputError(
                    f"It is not evident which sheet of {self._path.name} holds the reviews; "
                    f"choose one of {listed(list(tops))} with --part."
                )
        if not sheets:
            raise InputError(
                f"{self._path} seems to have no header; add a first row that names the columns, "
                "or name the reviews' column with --text-column."
            )
        sheets[0].header.check(self._path.name)
        return sheets[0]

    def _filled_rows(self, name: str) -> Iterator[dict[int, str]]:
        """The cells that are not empty, by position, so that one in a far corner costs no grid."""
        # openpyxl's own iterator trusts the size that a sheet states, and keeps the height and style of every row.
        book, sheet = self._book, self._book[name]
        with sheet._get_source() as source:
            parser = WorkSheetParser(
                source, sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats
            )
            for _, row in parser.parse():
                parser.row_dimensions.clear()
                cells = {
                    cell["column"]: _text(ReadOnlyCell(sheet, **cell)) for cell in row if cell["value"] is not None
                }
                if not is_blank(cells.values()):
                    yield cells

    def _write_copy(self) -> IO[bytes]:
        body = itertools.islice(self._filled_rows(self._sheet.name), self._sheet.header.position + 1, None)
        rows = ([cells.get(at, "") for at in self._sheet.positions] for cells in body)
        try:
            copy = tempfile.TemporaryFile()  # noqa: SIM115
            weakref.finalize(self, copy.close)
            while True:
                with _reading(self._path):
                    batch = list(itertools.islice(rows, _ROWS_PER_LINE))
                if not batch:
                    break
                copy.write(json.dumps(batch).encode() + b"\n")
            copy.flush()
        except OSError as error:
            raise InputError(
                f"A temporary copy of {self._path.name} cannot be written ({error.strerror}); "
                "free some space, or set TMPDIR to another folder."
            ) from error
        self._book.close()
        for sheet in self._book.worksheets:
            self._book.remove(sheet)  # They hold the strings, and only a full garbage collection would free them.
        return copy


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # About styles and features that it leaves out.
            yield
    except (InputError, MemoryError):
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged part makes its parsers raise.
        raise InputError(
            f"{path} is cut short, damaged, locked with a password or not a workbook; "
            "open it in a spreadsheet, and save it again as .xlsx or .csv."
        ) from error


def _check_size(path: Path) -> None:
    # zipfile unpacks no more of a part than the directory states.
    with zipfile.ZipFile(path) as archive:
        size = sum(part.file_size for part in archive.infolist())
    if size > MAX_UNPACKED_BYTES:
        raise InputError(
            f"{path} unpacks to {size / 1e6:,.0f} MB, over the limit of {MAX_UNPACKED_BYTES / 1e6:,.0f} MB "
            "for a workbook; save the reviews' sheet as .csv."
        )


def _text(cell: ReadOnlyCell) -> str:
    value = cell.value
    if isinstance(value, str) and "_x" in value:
        # A carriage return is stored as _x000D_, and by some programs an emoji as two such halves.
        return unescape(value).encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    if type(value) is int and _ZERO_PADDED.fullmatch(cell.number_format):
        return str(value).zfill(len(cell.number_format))
    return cell_text(value)


def _as_table(name: str, top: Sequence[dict[int, str]], text_column: str | None) -> _Sheet | None:
    positions = sorted({at for cells in top for at, text in cells.items() if text.strip()})
    rows = [[cells.get(at, "") for at in positions] for cells in top]
    header = find_header(rows, text_column)
    return _Sheet(name, header, positions, rows[header.position + 1 :]) if header else None


def _likeliest(sheets: Sequence[_Sheet], text_column: str | None) -> list[_Sheet]:
    """Those with the column asked for; or else with a usual name for it and prose, or failing that with either."""
    if text_column is not None:
        return [sheet for sheet in sheets if plain(text_column) in map(plain, sheet.header.names)]
    signs = [sheet.header.names_the_text + (max(words_per_cell(sheet.sample)) >= _PROSE_WORDS) for sheet in sheets]
    return [sheet for sheet, count in zip(sheets, signs, strict=True) if count == max(signs)]
