"""Finding the header of a CSV or TSV file, and reading the rows below it."""

from __future__ import annotations

import csv
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

DELIMITERS = ",\t;|"
_TITLE_ROWS = 20
_NAME_WORDS = 6

csv.field_size_limit(2**31 - 1)


@dataclass(frozen=True)
class Layout:
    """`header_index` counts the rows above the header that are not blank."""

    delimiter: str
    header_index: int
    header: tuple[str, ...]


def read_rows(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    """The rows that are not blank. A quote mark that is never closed is text, and swallows no later row."""
    source = iter(lines)
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(source, ""):
            taken.append(line)
            yield line

    while True:
        taken.clear()
        try:
            row = next(csv.reader(feed(), delimiter=delimiter, strict=True))
        except StopIteration:
            return
        except csv.Error:
            row = taken[0].rstrip("\r\n").split(delimiter)
            again.extendleft(reversed(taken[1:]))
        if any(cell.strip() for cell in row):
            yield row


def find_layout(lines: Sequence[str], is_text_name: Callable[[str], bool], delimiters: str) -> Layout | None:
    """The layout that the most of these first lines fit, if any has a header. Earlier delimiters win ties."""
    fits = [fit for delimiter in delimiters if (fit := _fit(lines, delimiter, is_text_name))]
    return max(fits, key=lambda fit: fit[0])[1] if fits else None


def _fit(
    lines: Sequence[str], delimiter: str, is_text_name: Callable[[str], bool]
) -> tuple[tuple[bool, bool, float], Layout] | None:
    rows = list(read_rows(lines, delimiter))
    if not rows:
        return None
    width = Counter(map(len, rows[len(rows) // 2 :])).most_common(1)[0][0]
    top = range(min(len(rows), _TITLE_ROWS))
    named = [index for index in top if any(map(is_text_name, rows[index]))]
    # A title fills one cell or two, and may well say "Reviews"; a header names most of the columns.
    wide = [index for index in top if len(rows[index]) >= width and _filled(rows[index]) > width / 2]
    choices = [index for index in named if index in wide] or named or [i for i in wide[:1] if _is_header(rows[i])]
    if not choices:
        return None
    index = choices[0]
    header, body = rows[index], rows[index + 1 :]
    agreement = sum(len(row) == len(header) for row in body) / max(len(body), 1)
    rank = (index in named, len(header) > 1 and (agreement >= 0.5 or not body), agreement)
    return rank, Layout(delimiter, index, tuple(cell.strip() for cell in header))


def _filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _is_header(row: Sequence[str]) -> bool:
    """Names, not data: no prose, unless it is a survey's question."""
    cells = [cell.split() for cell in row if "?" not in cell]
    return not any(len(words) > _NAME_WORDS or (len(words) > 2 and words[-1][-1] in ".!") for words in cells)
