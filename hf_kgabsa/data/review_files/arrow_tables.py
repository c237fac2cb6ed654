"""Tables that come in Arrow's batches: Parquet files, and the cached form of a Hub data set."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from hf_kgabsa.data.review_files.tables import Row, Table, cell_text, is_blank
from hf_kgabsa.errors import InputError

_BATCH_ROWS = 256
_FIRST_ROWS = 200
_UNCONVERTIBLE = (pa.ArrowException, OverflowError, ValueError, KeyError)
_UNREADABLE = "unreadable"


class ArrowTable:
    """`labels` has the names of the classes, for each column that stores their numbers."""

    def __init__(
        self,
        name: str,
        batches: Callable[[], Iterator[pa.RecordBatch]],
        part: str | None = None,
        labels: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self._name, self._batches, self._labels = name, batches, labels or {}
        self.part = part
        self.columns: tuple[str, ...] = ()
        self.sample: Sequence[Row] = list(itertools.islice(self._rows(None), _FIRST_ROWS))

    def rows(self, wanted: Sequence[int]) -> Iterator[Row]:
        return self._rows(wanted)

    def _rows(self, wanted: Sequence[int] | None) -> Iterator[Row]:
        try:
            for batch in self._batches():
                table = pa.Table.from_batches([batch])
                while any(map(pa.types.is_struct, table.schema.types)):
                    table = table.flatten()
                self.columns = tuple(table.column_names)
                every = range(table.num_columns)
                columns = [
                    self._cells(table, at, wanted is not None) if at in (wanted or every) else [""] * len(table)
                    for at in every
                ]
                for number, cells in enumerate(zip(*columns, strict=True)):
                    # The other columns are looked at only to tell a blank row from one that lacks its review.
                    if not is_blank(cells) or not is_blank(cell_text(_value(each[number])) for each in table.columns):
                        yield list(cells)
        except InputError:
            raise
        except UnicodeError:
            raise InputError(
                f"{self._name} holds text that is not in the encoding UTF-8; "
                "write it again as UTF-8, or save it as .csv and pass --encoding."
            ) from None
        except (pa.ArrowException, OSError, OverflowError, ValueError) as error:
            raise InputError(f"{self._name} is cut short, damaged or not Parquet; copy or export it again.") from error

    def _cells(self, table: pa.Table, at: int, is_needed: bool) -> list[str]:
        column = table.column(at)
        if pa.types.is_float32(column.type):  # By way of its shortest spelling, or 4.1 would be 4.0999999.
            column = column.cast(pa.string()).cast(pa.float64())
        try:
            values: list[Any] = column.to_pylist()
        except _UNCONVERTIBLE:
            values = [_value(scalar) for scalar in column]
            if is_needed and getattr(column.type, "tz", None) and _value(pa.scalar(0, column.type)) == _UNREADABLE:
                raise InputError(
                    f'The column "{table.column_names[at]}" of {self._name} is in the unknown time zone '
                    f'"{column.type.tz}"; write it again in UTC, or choose another column.'
                ) from None
        if names := self._labels.get(table.column_names[at]):
            return [names[value] if value in range(len(names)) else "" for value in values]
        # Old writers store text as bytes, but a column that nobody asked for may as well hold pictures.
        errors = "strict" if is_needed else "ignore"
        return [value.decode(errors=errors) if isinstance(value, bytes) else cell_text(value) for value in values]


def _value(scalar: pa.Scalar) -> Any:
    """Arrow holds times that Python cannot: past the year 9999, or in a zone that it does not know."""
    try:
        return scalar.as_py()
    except UnicodeError:
        raise
    except _UNCONVERTIBLE:
        return _UNREADABLE


def open_parquet(path: Path) -> Table:
    def batches() -> Iterator[pa.RecordBatch]:
        # A row group may be the whole file, so it is read through a buffer.
        with pq.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False, page_checksum_verification=True) as file:
            yield from file.iter_batches(_BATCH_ROWS, use_threads=False)

    return ArrowTable(str(path), batches)
