"""Which character separates the cells of a text table."""

from __future__ import annotations

import csv
from collections import Counter
from collections.abc import Sequence


def find_delimiter(lines: Sequence[str], choices: str = ",\t;|") -> str:
    """The one under which the most of these first lines are valid rows of one width. Earlier choices win ties."""
    return max(choices, key=lambda delimiter: _fit(lines, delimiter))


def _fit(lines: Sequence[str], delimiter: str) -> tuple[int, int, int]:
    """The lines in rows of the commonest width; how few have a space after it, as prose does; and that width."""
    reader, widths = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), Counter[int]()
    while (start := reader.line_num) < len(lines):
        try:
            width = len(next(reader))
        except csv.Error:
            continue
        widths[width] += (reader.line_num - start) * (width > 1)
    width, count = max(widths.items(), key=lambda pair: pair[1], default=(0, 0))
    return count, -sum(f"{delimiter} " in line for line in lines), width
