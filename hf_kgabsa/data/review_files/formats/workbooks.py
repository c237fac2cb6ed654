"""A sheet of an Excel workbook."""

from __future__ import annotations

import itertools
import json
import re
import shutil
import tempfile
import warnings
import weakref
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from xml.parsers import expat

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape

from hf_kgabsa.data.review_files.columns import find_part, listed, mean_words, plain
from hf_kgabsa.data.review_files.formats.headers import Header, Numbered, checked, find_header
from hf_kgabsa.data.review_files.tables import Dated, Merged, Options, Row, Table, cell_text, is_blank
from hf_kgabsa.errors import InputError, UnclearChoice

MAX_UNPACKED_BYTES = 1_000_000_000
_FIRST_ROWS = 200
_PROSE_WORDS = 3
_ZERO_PADDED = re.compile("0{2,}")
_KINDS = (str, Dated, Merged)


class _Sheet(NamedTuple):
    """`positions` are those of the columns that are in use at the top, and `signs` count what suggests reviews."""

    name: str
    header: Header | None
    positions: Sequence[int]
    signs: int


def open_workbook(path: Path, options: Options) -> Table:
    with _reading(path):
        _check_size(path)
        book = ExcelReader(path, read_only=True, data_only=True, keep_links=False)
    with closing(book.archive):
        with _reading(path):
            book.read()
            sheet = _choose(path, book, options)
        header = checked(sheet.header, path.name)

        def body() -> Iterator[list[str]]:
            with _reading(path):
                for number, filled in _filled_rows(book, sheet.name):
                    if header.is_data(number, cells := [filled.get(at, "") for at in sheet.positions]):
                        yield cells

        shown = [its.title for its in book.wb.worksheets if its.sheet_state == "visible" or its.title == sheet.name]
        return Table(header.names, _Copy(body(), path.name).rows, sheet.name, parts=shown)


class _Copy:
    """Parsing a sheet is slow and holds all its strings, so it is done once, into a temporary file."""

    def __init__(self, rows: Iterable[Sequence[str]], name: str) -> None:
        try:
            self._path = Path(tempfile.mkdtemp(), "rows.jsonl")
            weakref.finalize(self, shutil.rmtree, self._path.parent, ignore_errors=True)
            with self._path.open("w") as file:
                file.writelines(json.dumps([(_KINDS.index(type(cell)), cell) for cell in row]) + "\n" for row in rows)
        except OSError as error:
            raise InputError(
                f"A temporary copy of {name} cannot be written ({error.strerror}); "
                "free some space, or set TMPDIR to another folder."
            ) from error

    def rows(self, wanted: Sequence[int]) -> Iterator[Row]:
        with self._path.open() as file:
            for row in map(json.loads, file):
                yield [_KINDS[row[at][0]](row[at][1]) for at in wanted]


def _choose(path: Path, book: ExcelReader, options: Options) -> _Sheet:
    names = [sheet.title for sheet in book.wb.worksheets if options.part or sheet.sheet_state == "visible"]
    if options.part is not None:
        names = [find_part(path.name, names, options.part, "sheet")]
    sheets = [sheet for name in names if (sheet := _look_at(book, name, options))]
    if not sheets:
        where = path if options.part is None else f'The sheet "{options.part}" of {path}'
        raise InputError(f"{where} is empty; name a file that holds reviews.")
    best, *others = sorted(sheets, key=lambda sheet: -sheet.signs)
    if others and others[0].signs == best.signs:
        names = [sheet.name for sheet in sheets]
        cause = f"It is not evident which sheet of {path.name} holds the reviews"
        raise UnclearChoice(f"{cause}; choose one of {listed(names)} with `part`.", "part", names)
    return best


def _look_at(book: ExcelReader, name: str, options: Options) -> _Sheet | None:
    from_header = (row for row in _filled_rows(book, name) if row[0] >= (options.header_row or 1))
    if not (top := list(itertools.islice(from_header, _FIRST_ROWS))):
        return None
    positions = sorted({at for _, filled in top for at, text in filled.items() if text.strip()})
    rows = [Numbered(number, [filled.get(at, "") for at in positions]) for number, filled in top]
    header = find_header(rows, options)
    if not header or not (body := [row.cells for row in rows if header.is_data(*row)]):
        return _Sheet(name, header, positions, -1)
    if options.texts:
        return _Sheet(name, header, positions, plain(options.texts[0]) in map(plain, header.names))
    has_prose = max(map(mean_words, zip(*body, strict=True))) >= _PROSE_WORDS
    return _Sheet(name, header, positions, header.names_the_text + has_prose)


def _filled_rows(book: ExcelReader, name: str) -> Iterator[tuple[int, dict[int, str]]]:
    """Each row's number and the cells that are not empty, by column, so that one in a far corner costs no grid."""
    sheet, merges = book.wb[name], _merges(book, name)
    sheet.reset_dimensions()  # The size that a sheet states may be wrong.
    merged: dict[int, tuple[int, str]] = {}  # For each column, the last row of a merged cell, and its value.
    for number, row in enumerate(sheet.iter_rows(), start=1):
        filled = {cell.column: _text(cell) for cell in row if cell.value is not None}
        if not is_blank(filled.values()):
            above = {column: value for column, (last, value) in merged.items() if number <= last}
            yield number, above | filled
            merged |= {at: (merges[number, at], Merged(text)) for at, text in filled.items() if (number, at) in merges}


def _merges(book: ExcelReader, name: str) -> dict[tuple[int, int], int]:
    """The last row of each merged cell, by its first row and column. openpyxl leaves them out when it streams."""
    merges: dict[tuple[int, int], int] = {}

    def note(tag: str, attributes: dict[str, str]) -> None:
        if tag.endswith("mergeCell"):
            column, first, _, last = range_boundaries(attributes["ref"])
            merges[first, column] = last

    parser = expat.ParserCreate()
    parser.StartElementHandler = note
    with book.archive.open(next(link.target for sheet, link in book.parser.find_sheets() if sheet.name == name)) as xml:
        parser.ParseFile(xml)
    return merges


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


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, str) and "_x" in value:
        # A carriage return is stored as _x000D_, and by some programs an emoji as two such halves.
        return unescape(value).encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    if type(value) is int and _ZERO_PADDED.fullmatch(cell.number_format):
        return str(value).zfill(len(cell.number_format))
    return cell_text(value)
