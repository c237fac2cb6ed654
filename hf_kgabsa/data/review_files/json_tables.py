"""JSON Lines and JSON arrays, with an object for each row."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from hf_kgabsa.data.review_files.columns import find_part, is_usual_text_name, listed
from hf_kgabsa.data.review_files.json_streams import DECODER, JsonStream
from hf_kgabsa.data.review_files.tables import Malformed, Row, Table, cell_text, first_few, flattened, is_blank
from hf_kgabsa.data.review_files.text_files import open_text, read_lines
from hf_kgabsa.errors import InputError

_Record = dict[str, str] | Malformed


class _Records:
    def __init__(self, records: Callable[[], Iterator[_Record]], part: str | None = None) -> None:
        self._records, self.part = records, part
        first = first_few(records(), lambda record: len(str(record)))
        self.columns = tuple(dict.fromkeys(key for record in first if isinstance(record, dict) for key in record))
        self.sample: Sequence[Row] = list(self._as_rows(first))

    def rows(self, wanted: Sequence[int]) -> Iterator[Row]:
        return self._as_rows(self._records())

    def _as_rows(self, records: Iterable[_Record]) -> Iterator[Row]:
        for record in records:
            if isinstance(record, Malformed):
                yield record
            elif not is_blank(record.values()):
                yield [record.get(column, "") for column in self.columns]


def open_json_lines(path: Path, encoding: str | None) -> Table:
    table = _Records(partial(_line_records, path, encoding))
    if table.sample and not table.columns:
        raise InputError(
            f'{path} is not JSON Lines; write one object a line, such as {{"text": "..."}}, '
            "or give an array the ending .json."
        )
    return table


def open_json(path: Path, encoding: str | None, part: str | None) -> Table:
    """An array, an object that holds one, or objects one after another."""
    with open_text(path, encoding) as file:
        stream = JsonStream(path, file)
        if stream.peek() in ("[", ""):
            return _Records(partial(_array_records, path, encoding, ""))
        first_line = stream.line
        arrays = list(dict.fromkeys(name for name, item in stream.array_items() if _may_be_review(name, item)))
        fills_a_line, is_alone = stream.line == first_line, not stream.peek()
    if not is_alone:
        return open_json_lines(path, encoding) if fills_a_line else _Records(partial(_object_records, path, encoding))
    if arrays:
        name = _evident_array(path, arrays) if part is None else find_part(path.name, arrays, part, "array")
        return _Records(partial(_array_records, path, encoding, name), name)
    table = _Records(partial(_object_records, path, encoding))
    if not any(is_usual_text_name(column) and "." not in column for column in table.columns):
        raise InputError(
            f'{path} holds no array of reviews; write it as [{{"text": "..."}}, ...] (in pandas, orient="records").'
        )
    return table


def _may_be_review(array: str, item: Any) -> bool:
    return isinstance(item, dict) or (isinstance(item, str) and is_usual_text_name(array.rpartition(".")[2]))


def _evident_array(path: Path, arrays: Sequence[str]) -> str:
    named = [name for name in arrays if is_usual_text_name(name.rpartition(".")[2])] or arrays
    if len(named) > 1:
        raise InputError(f"{path.name} holds several arrays; choose one of {listed(arrays)} with --part.")
    return named[0]


def _line_records(path: Path, encoding: str | None) -> Iterator[_Record]:
    for line in filter(str.strip, read_lines(path, encoding, bounded=True)):
        try:
            value = DECODER.decode(line.rstrip().removesuffix(","))
            record = flattened(value) if isinstance(value, dict) else None
        except (ValueError, RecursionError):
            record = None
        yield Malformed(line.rstrip("\r\n"), "not a JSON object") if record is None else record


def _array_records(path: Path, encoding: str | None, array: str) -> Iterator[_Record]:
    """Strings are reviews if the array opens with one."""
    with open_text(path, encoding) as file:
        stream, of_strings = JsonStream(path, file), None
        while stream.peek():
            for name, item in stream.array_items():
                if name == array and item is not None:
                    of_strings = isinstance(item, str) if of_strings is None else of_strings
                    yield _record({"text": item} if of_strings and isinstance(item, str) else item)


def _object_records(path: Path, encoding: str | None) -> Iterator[_Record]:
    with open_text(path, encoding) as file:
        stream = JsonStream(path, file)
        while stream.peek():
            yield _record(stream.value())


def _record(value: Any) -> _Record:
    try:
        return flattened(value) if isinstance(value, dict) else Malformed(cell_text(value), "not a JSON object")
    except RecursionError:
        return Malformed("", "nested too deeply")
