"""A user's reviews, from one or more files or from memory, streamed row by row."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hf_kgabsa.data.review_files.columns import evident_text_column, find_column, listed, plain, quoted
from hf_kgabsa.data.review_files.dates import date_reader
from hf_kgabsa.data.review_files.formats import has_known_ending, is_on_the_hub, open_table
from hf_kgabsa.data.review_files.formats.frames import is_frame, open_frame
from hf_kgabsa.data.review_files.ratings import check_ratings, read_rating
from hf_kgabsa.data.review_files.tables import Malformed, Merged, NotText, Options, Row, Table, first_few
from hf_kgabsa.errors import InputError

MAX_REVIEW_CHARACTERS = 1_000_000
_FIRST_ROWS = 200
_BY_FILE = "file"
_SPREADSHEET_ERROR = re.compile(r"#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|FIELD|BLOCKED|ERROR)!)")


@dataclass(frozen=True)
class Review:
    """
    Args:
        row: Counts data rows from 1, and on through several files.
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
    Reviews from files, a Hub data set or memory. Iterating gives a `Review` for each row, and can be repeated.

    Args:
        source: A path; a Hub data set's `owner/name` or `owner/name:config`; a list of paths; a pandas DataFrame;
            a `datasets.Dataset`; or a list of reviews. Strings in a list are paths only if each ends as in `.csv`.
        text_column: The column of reviews, or several whose cells are joined by line breaks. Default: the evident one.
        group_by: A column; or "file" for each file's name, if no column is called so.
        part: A workbook's sheet, a data set's split, or the key of an array in a JSON object.
        date_order: "dmy", "mdy" or "ymd", for a column of dates that does not show its own.
        rating_column: Stars or scores, as in 4, "8,5" or "4 out of 5".
        delimiter: What separates the cells of a text table: one character, or "tab". Default: the evident one.
        header_row: The header's line in a text table or row in a sheet, from 1. Default: the evident one.
        date_format: The dates' format in strftime's codes, for a spelling that is not recognised.

    Attributes:
        paths: The files that are read. `path` is the first, and None for a data set or for memory.
        text_columns: The names of the columns that are read as text. `text_column` is the first.
        part: The one that is read, whether named or not; None in a format that has no parts.
        parts: All that it could be. `columns` likewise names all the columns.
        notes: What was chosen for the user or left unread, as sentences to show them.

    Examples:
        >>> [review.text for review in ReviewFile(["The bed was hard.", None])]
        ['The bed was hard.', '']
    """

    def __init__(
        self,
        source: str | Path | Iterable[Any],
        text_column: str | Sequence[str] | None = None,
        id_column: str | None = None,
        group_by: str | None = None,
        encoding: str | None = None,
        date_column: str | None = None,
        part: str | None = None,
        date_order: str | None = None,
        rating_column: str | None = None,
        delimiter: str | None = None,
        header_row: int | None = None,
        date_format: str | None = None,
    ) -> None:
        if (date_order or date_format) and date_column is None:
            flag = "`date_order`" if date_order else "`date_format`"
            raise InputError(f"{flag} has no dates to apply to; name their column with `date_column`.")
        if date_order and date_format:
            raise InputError("`date_format` already gives the order of the dates; leave out `date_order`.")
        delimiter = "\t" if delimiter in ("tab", "\\t") else delimiter
        if delimiter is not None and (len(delimiter) != 1 or delimiter in '"\r\n'):
            raise InputError(f"{quoted(delimiter)} cannot be a delimiter; pass one character, or tab, to `delimiter`.")
        if header_row is not None and header_row < 1:
            raise InputError(f"There is no row {header_row}; `header_row` counts from 1.")
        texts = _names(text_column)
        asked = {"`id_column`": id_column, "`group_by`": group_by}
        asked |= {"`date_column`": date_column, "`rating_column`": rating_column}
        others = {option: _one_name(given, option) for option, given in asked.items()}
        files, held = _files_or_memory(source)
        self.paths = [Path(file) for file in files if not is_on_the_hub(file)]
        self.path = self.paths[0] if self.paths else None
        options = Options(texts, [*texts, *filter(None, others.values())], encoding, part, delimiter, header_row)
        tables = {name: open_table(file, options) for name, file in _by_name(files).items()}
        tables = tables or {f"the {type(held).__name__}": open_frame(held)}
        self._sources = [_Source(name, table, texts, others, part) for name, table in tables.items()]

        first, self.names = self._sources[0], list(tables)
        self.name = ", ".join(self.names) if len(tables) <= 3 else f"{first.name} and {len(tables) - 1} more files"
        self.columns, self.part = first.table.columns, first.table.part
        self.parts = tuple(first.table.parts)
        self.encoding, self.date_order = encoding, date_order
        self.delimiter, self.header_row, self.date_format = delimiter, header_row, date_format
        self.text_columns = first.text_columns
        self.text_column = self.text_columns[0]
        self.id_column, self.group_by, self.date_column, self.rating_column = (
            None if at is None else self.columns[at] for at in (first.id, first.group, first.date, first.rating)
        )
        self.group_by = _BY_FILE if first.is_group else self.group_by
        self.notes = list(dict.fromkeys(note for each in self._sources for note in each.notes))

        self._read_date: Callable[[str], str] = str
        if date_column is not None:
            cells = (cell for each in self._sources for cell in each.cells(each.date))
            column = f"The column {quoted(str(date_column))} of {self.name}"
            self._read_date = date_reader(cells, column, date_order, date_format)
        if rating_column is not None:
            cells = (cell for each in self._sources for cell in each.cells(each.rating))
            unread, example = check_ratings(cells, f"The column {quoted(str(rating_column))} of {self.name}")
            if unread:
                self.notes.append(f"Cells that hold no rating, such as {quoted(example)}: {unread:,}.")

    def __iter__(self) -> Iterator[Review]:
        numbers = itertools.count(1)
        for source in self._sources:
            file = source.name if len(self._sources) > 1 else None
            for row in source.rows():
                yield source.review(row, next(numbers), self._read_date, file)


class _Source:
    """One table, with the position of each column that is read."""

    def __init__(
        self, name: str, table: Table, texts: Sequence[str], others: Mapping[str, str | None], part: str | None
    ) -> None:
        self.name, self.table, self.notes, columns = name, table, list(table.notes), table.columns
        if part is not None and table.part is None:
            raise InputError(f"{name} has no sheets, splits or named arrays to choose from; leave out `part`.")
        sample = first_few(itertools.islice(table.rows(range(len(columns))), _FIRST_ROWS), lambda row: len(str(row)))
        if not sample:
            raise InputError(f"{name} is empty{' below its header' * bool(columns)}; name a file that holds reviews.")
        if not columns:
            raise InputError(f'{name} has no named columns; write each review as in {{"text": "..."}}.')
        self.is_group = plain(others["`group_by`"] or "") == _BY_FILE and _BY_FILE not in map(plain, columns)
        others = {**others, "`group_by`": None} if self.is_group else others
        self.id, self.group, self.date, self.rating = (
            None if asked is None else find_column(name, columns, asked, flag) for flag, asked in others.items()
        )
        top = [row for row in sample if isinstance(row, list)]
        named = dict.fromkeys(find_column(name, columns, text, "`text_column`") for text in texts)
        self.texts = list(named) or [evident_text_column(name, columns, top)]
        self.text_columns = tuple(columns[at] for at in self.texts)
        for at in self.texts:
            cells = [row[at] for row in top if row[at] and not isinstance(row[at], Merged)]
            if len(faults := [cell.fault for cell in cells if isinstance(cell, NotText)]) > len(cells) / 2:
                raise InputError(
                    f"The column {quoted(columns[at])} of {name} holds {faults[0]}; save it as text with a review "
                    "a row (in pandas, json_normalize or explode), or choose another column with `text_column`."
                )
        if not texts and len(columns) > 1:
            column = listed(self.text_columns)
            self.notes.append(f"Taking the reviews from the column {column}. To choose another, pass `text_column`.")
        if part is None and table.part is not None:
            self.notes.append(f"Reading {quoted(table.part)} of {name}. To choose another part of it, pass `part`.")
        self._wanted = [at for at in (*self.texts, self.id, self.group, self.date, self.rating) if at is not None]

    def rows(self) -> Iterator[Row]:
        return self.table.rows(self._wanted)

    def cells(self, at: int | None) -> Iterator[str]:
        if at is not None:
            yield from (row[0] for row in self.table.rows([at]) if isinstance(row, list))

    def review(self, given: Row, number: int, read_date: Callable[[str], str], file: str | None) -> Review:
        group = self.name if self.is_group else None
        if isinstance(given, Malformed):
            return Review(number, None, given.line, group, given.fault, None if self.date is None else "", file=file)
        row = dict(zip(self._wanted, given, strict=True))
        cells = [row[at] for at in self.texts]
        faults = list(map(_fault, cells))
        if None in faults:  # One cell's fault does not cost the others.
            cells = ["" if fault and cell.strip() else cell for cell, fault in zip(cells, faults, strict=True)]
        text = "\n".join(cells)
        skipped = None if None in faults else next((fault for fault in faults if fault != "no text"), "no text")
        if len(text) > MAX_REVIEW_CHARACTERS:
            skipped = skipped or f"longer than {MAX_REVIEW_CHARACTERS:,} characters"
        starts = itertools.accumulate((len(cell) + 1 for cell in cells), initial=0)
        return Review(
            number,
            None if self.id is None else row[self.id] or None,
            text,
            group if self.group is None else row[self.group],
            skipped,
            None if self.date is None else read_date(row[self.date]),
            None if self.rating is None else read_rating(row[self.rating]),
            file,
            tuple(zip(self.text_columns, starts, strict=False)) if len(cells) > 1 else (),
        )


def _fault(cell: str) -> str | None:
    if not cell or cell.isspace():
        return "no text"
    if isinstance(cell, NotText):
        return cell.fault
    return "a spreadsheet's error value" if _SPREADSHEET_ERROR.fullmatch(cell) else None


def _names(given: Any) -> list[str]:
    """A DataFrame's columns may be labelled with numbers, and its table spells them as `str` does."""
    if given is None:
        return []
    return list(map(str, given if isinstance(given, Iterable) and not isinstance(given, str) else [given]))


def _one_name(given: Any, option: str) -> str | None:
    if len(names := _names(given)) > 1:
        raise InputError(f"{option} takes the name of one column, not {len(names):,} values; name one.")
    return names[0] if names else None


def _files_or_memory(source: Any) -> tuple[list[str | Path], Any]:
    if isinstance(source, str | os.PathLike):
        return [source if isinstance(source, str) else Path(source)], None
    if isinstance(source, Mapping | bytes) or not isinstance(source, Iterable):
        raise InputError(
            f"Reviews cannot be read from a {type(source).__name__}; "
            "pass a path, a DataFrame, one split of a data set, or a list of strings."
        )
    held: Any = source if is_frame(source) else list(source)
    if not len(held):
        raise InputError(f"The {type(source).__name__} is empty; pass at least one review.")
    if not is_frame(held) and all(
        isinstance(item, os.PathLike) or (isinstance(item, str) and has_known_ending(item)) for item in held
    ):
        return list(map(Path, held)), None
    return [], held


def _by_name(files: Sequence[str | Path]) -> dict[str, str | Path]:
    """Files are known by their names, and by their paths if two have the same."""
    if len({Path(file).resolve() for file in files}) < len(files):
        raise InputError("A file is named twice, so its reviews would count twice; name each file once.")
    names = [str(file) if is_on_the_hub(file) else Path(file).absolute().name for file in files]
    return dict(zip(names if len(set(names)) == len(files) else map(str, files), files, strict=True))
