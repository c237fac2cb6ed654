"""Which character separates the cells of a text table."""

from __future__ import annotations

import csv
from collections import Counter
from collections.abc import Sequence


def find_delimiter(lines: Sequence[str], choices: str = ",\t;|") -> str:
    """The one under which the most of these first lines are valid rows of one width. Earlier choices win ties."""
    return max(choices, key=lambda delimiter: _fit(lines, delimiter))


def _fit(lines: Sequence[str], delimiter: str) -> tuple[int, int]:
    """The lines in rows of the commonest width; then how few delimiters have a space after them, as in prose."""
    reader, widths = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), Counter[int]()
    while (start := reader.line_num) < len(lines):
        try:
            width = len(next(reader))
        except csv.Error:
            continue
        widths[width] += (reader.line_num - start) * (width > 1)
    return max(widths.values(), default=0), -sum(f"{delimiter} " in line for line in lines)
