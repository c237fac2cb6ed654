"""Reviews that are already in memory: a pandas DataFrame, a `datasets.Dataset`, or any iterable of strings."""

from __future__ import annotations

import itertools
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from hf_kgabsa.data.review_files.tables import Row, Table, cell_text
from hf_kgabsa.errors import InputError

_FIRST_ROWS = 200


class _Frame:
    """No row is dropped, even a blank one, so that a review's number gives its position."""

    part: str | None = None

    def __init__(self, columns: Iterable[object], size: int, cells: Callable[[int], Iterable[str]]) -> None:
        self.columns, self._size, self._cells = tuple(map(str, columns)), size, cells
        self.sample: Sequence[Row] = list(itertools.islice(self.rows(range(len(self.columns))), _FIRST_ROWS))

    def rows(self, wanted: Sequence[int]) -> Iterator[Row]:
        every = range(len(self.columns))
        columns = [self._cells(at) if at in wanted else itertools.repeat("", self._size) for at in every]
        return map(list, zip(*columns, strict=True))


def is_frame(source: object) -> bool:
    return _is_a(source, "pandas", "DataFrame") or _is_a(source, "datasets", "Dataset")


def open_frame(source: Any) -> Table:
    """`source` is a DataFrame, a Dataset or a list."""
    if _is_a(source, "datasets", "Dataset"):
        flat = source.with_format(None).flatten()
        return _Frame(flat.column_names, len(flat), partial(_data_set_cells, flat))
    if _is_a(source, "pandas", "DataFrame"):
        return _Frame(source.columns, len(source), lambda at: map(_text, source.iloc[:, at].array))
    if odd := next((item for item in source if not isinstance(item, str) and _text(item)), None):
        raise InputError(f"A list of reviews holds strings, not {type(odd).__name__}; pass a table as a DataFrame.")
    return _Frame(["text"], len(source), lambda at: map(_text, source))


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


def _data_set_cells(data: Any, at: int) -> Iterator[str]:
    name = data.column_names[at]
    labels = getattr(data.features[name], "names", None)
    # As Arrow, so that a column of pictures or sound is not decoded.
    for batch in data.select_columns(name).with_format("arrow").iter(_FIRST_ROWS):
        for value in batch[name].to_pylist():
            yield (labels[value] if value in range(len(labels)) else "") if labels else cell_text(value)
