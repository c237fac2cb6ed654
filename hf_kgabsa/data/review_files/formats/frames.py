"""Reviews that are already in memory. No row is dropped, so that a review's number gives its position."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from typing import Any

from hf_kgabsa.data.review_files.tables import Row, Table, cell_text
from hf_kgabsa.errors import InputError


def is_frame(source: object) -> bool:
    return _is_a(source, "pandas", "DataFrame") or _is_a(source, "datasets", "Dataset")


def open_frame(source: Any) -> Table:
    """`source` is a pandas DataFrame, a `datasets.Dataset` or a list of strings."""
    if _is_a(source, "datasets", "Dataset"):
        from hf_kgabsa.data.review_files.formats.arrow_tables import BATCH_ROWS, arrow_table

        data = source.with_format("arrow")
        return arrow_table("The data set", lambda: data.iter(BATCH_ROWS), data.features, keeps_blank_rows=True)
    if _is_a(source, "pandas", "DataFrame"):
        names, columns = tuple(map(str, source.columns)), [column.array for _, column in source.items()]
    else:
        names, columns = ("text",), [source]
        if odd := next((type(item) for item in source if not isinstance(item, str) and _text(item)), None):
            raise InputError(f"A list of reviews holds strings, not {odd.__name__}; pass a table as a DataFrame.")

    def rows(wanted: Sequence[int]) -> Iterator[Row]:
        return (list(map(_text, values)) for values in zip(*(columns[at] for at in wanted), strict=True))

    return Table(names, rows)


def _is_a(value: object, module: str, name: str) -> bool:
    """Without importing a library that the caller does not use."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def _text(value: Any) -> str:
    pandas = sys.modules.get("pandas")
    if pandas is not None and (value is pandas.NA or value is pandas.NaT):
        return ""
    if _is_a(value, "numpy", "floating"):  # By way of its shortest spelling, or a float32 4.1 would be 4.0999999.
        return cell_text(float(str(value)))
    return cell_text(value.tolist() if _is_a(value, "numpy", "ndarray") or _is_a(value, "numpy", "bool") else value)
