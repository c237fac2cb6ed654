"""Tables that come in Arrow's batches: Parquet files, and data sets on the Hub or in memory."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from hf_kgabsa.data.review_files.tables import Options, Row, Table, cell_text, is_blank
from hf_kgabsa.errors import InputError

BATCH_ROWS = 256
_UNCONVERTIBLE = (pa.ArrowException, OverflowError, ValueError, KeyError)


def open_parquet(path: Path, options: Options) -> Table:
    def batches() -> Iterator[pa.RecordBatch]:
        # A row group may be the whole file, so it is read through a buffer.
        with pq.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False, page_checksum_verification=True) as file:
            yield from file.iter_batches(BATCH_ROWS, use_threads=False)

    return arrow_table(str(path), batches)


def arrow_table(
    name: str,
    batches: Callable[[], Iterable[Any]],
    features: Mapping[str, Any] | None = None,
    keeps_blank_rows: bool = False,
) -> Table:
    """`features` are a data set's. They have the names of the classes, for each column that stores their numbers."""
    with _reading(name):
        columns = next((tuple(_flat(batch).column_names) for batch in batches()), ())
    labels = [getattr((features or {}).get(column), "names", None) for column in columns]

    def rows(wanted: Sequence[int]) -> Iterator[Row]:
        with _reading(name):
            for table in map(_flat, batches()):
                cells = [_cells(table.column(at), labels[at]) for at in wanted]
                for number, row in enumerate(zip(*cells, strict=True)):
                    # The other columns are looked at only to tell a blank row from one that lacks its review.
                    others = (cell_text(_value(column[number])) for column in table.columns)
                    if keeps_blank_rows or not is_blank(row) or not is_blank(others):
                        yield list(row)

    return Table(columns, rows)


def _flat(batch: Any) -> pa.Table:
    table = pa.table(batch)
    while any(map(pa.types.is_struct, table.schema.types)):
        table = table.flatten()
    return table


def _cells(column: pa.ChunkedArray, labels: Sequence[str] | None) -> list[str]:
    if pa.types.is_float32(column.type):  # By way of its shortest spelling, or 4.1 would be 4.0999999.
        column = column.cast(pa.string()).cast(pa.float64())
    try:
        values = column.to_pylist()
    except _UNCONVERTIBLE:
        values = list(map(_value, column))
    if labels:
        return [labels[value] if value in range(len(labels)) else "" for value in values]
    return list(map(cell_text, values))


def _value(scalar: pa.Scalar) -> Any:
    """Arrow holds times that Python cannot: past the year 9999, or in a zone that it does not know."""
    try:
        return scalar.as_py()
    except UnicodeError:
        return scalar.as_buffer().to_pybytes()
    except _UNCONVERTIBLE:
        return f"an unreadable {scalar.type}"


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError, OverflowError, ValueError) as error:
        raise InputError(f"{name} is cut short, damaged or not Parquet; copy or export it again.") from error
