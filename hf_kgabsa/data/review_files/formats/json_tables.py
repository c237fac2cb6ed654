"""JSON Lines and JSON arrays, with an object for each row."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from hf_kgabsa.data.review_files.columns import find_part, is_usual_text_name, listed, plain
from hf_kgabsa.data.review_files.formats.json_streams import DECODER, JsonStream
from hf_kgabsa.data.review_files.tables import Malformed, Options, Row, Table, cell_text, first_few, is_blank
from hf_kgabsa.data.review_files.text_files import choose_encoding, open_text, read_lines
from hf_kgabsa.errors import InputError, UnclearChoice

# Keys may be data, such as the names of those who voted, and then every record has new ones.
_MOST_COLUMNS = 200
_Record = dict[str, str] | Malformed


def open_json_lines(path: Path, options: Options) -> Table:
    encoding, notes = choose_encoding(path, options.encoding)
    table = _table(partial(_line_records, path, encoding), options, notes)
    if not table.columns and next(table.rows([]), None) is not None:
        raise InputError(
            f'{path} is not JSON Lines; write one object a line, such as {{"text": "..."}}, '
            "or give an array the ending .json."
        )
    return table


def open_json(path: Path, options: Options) -> Table:
    """An array, an object that holds one, or objects one after another."""
    encoding, notes = choose_encoding(path, options.encoding)
    with open_text(path, encoding) as file:
        stream = JsonStream(path, file)
        if stream.peek() in ("[", ""):
            return _table(partial(_array_records, path, encoding, ""), options, notes)
        first_line = stream.line
        arrays = list(dict.fromkeys(name for name, item in stream.array_items() if _may_be_review(name, item)))
        fills_a_line, is_alone = stream.line == first_line, not stream.peek()
    if fills_a_line and not is_alone:
        return open_json_lines(path, options)
    if arrays and is_alone:
        named = [name for name in arrays if is_usual_text_name(name.rpartition(".")[2])] or arrays
        if options.part is None and len(named) > 1:
            raise UnclearChoice(
                f"{path.name} holds several arrays; choose one of {listed(arrays)} with `part`.", "part", arrays
            )
        name = named[0] if options.part is None else find_part(path.name, arrays, options.part, "array")
        return replace(_table(partial(_array_records, path, encoding, name), options, notes), part=name, parts=arrays)
    table = _table(partial(_object_records, path, encoding), options, notes)
    if is_alone and not any(is_usual_text_name(column) and "." not in column for column in table.columns):
        raise InputError(
            f'{path} holds no array of reviews; write it as [{{"text": "..."}}, ...] (in pandas, orient="records").'
        )
    return table


def _table(records: Callable[[], Iterator[_Record]], options: Options, notes: Sequence[str]) -> Table:
    """The columns are the commonest keys of the first records, and any key that the user names."""
    first = first_few(records(), lambda record: len(str(record)))
    counts = Counter(key for record in first if isinstance(record, dict) for key in record)
    common = dict(counts.most_common(_MOST_COLUMNS))
    columns = [key for key in counts if key in common or is_usual_text_name(key)]
    for name in sorted(set(map(plain, options.names)) - set(map(plain, columns))):
        keys = (key for record in records() if isinstance(record, dict) for key in record)
        columns += filter(None, [next((key for key in keys if plain(key) == name), None)])

    def rows(wanted: Sequence[int]) -> Iterator[Row]:
        for record in records():
            if isinstance(record, Malformed):
                yield record
            elif not is_blank(record.values()):
                yield [record.get(columns[at], "") for at in wanted]

    return Table(tuple(columns), rows, notes=notes)


def _may_be_review(array: str, item: Any) -> bool:
    return isinstance(item, dict) or (isinstance(item, str) and is_usual_text_name(array.rpartition(".")[2]))


def _line_records(path: Path, encoding: str | None) -> Iterator[_Record]:
    for line in filter(str.strip, read_lines(path, encoding, bounded=True)):
        try:
            value = DECODER.decode(line.rstrip().removesuffix(","))
        except (ValueError, RecursionError):
            value = None
        yield _record(value if isinstance(value, dict) else line.rstrip("\r\n"))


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
        return dict(_cells(value)) if isinstance(value, dict) else Malformed(cell_text(value), "not a JSON object")
    except RecursionError:
        return Malformed("", "nested too deeply")


def _cells(record: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """Those of a record inside it are named as in `author.name`."""
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _cells(value, f"{prefix}{key}.")
        else:
            yield prefix + key, cell_text(value)
