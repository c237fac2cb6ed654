"""Which column of a user's table is which."""

from __future__ import annotations

import re
from collections.abc import Sequence

from hf_kgabsa.errors import InputError

_TEXT_NAME = re.compile(
    r"(customer|user|full)?(reviews?|comments?|feedback|body|content|text|verbatim)(text|body|content)?"
)


class UnclearTextColumn(InputError):
    """No column is evidently the reviews. Whoever has a terminal can ask which of `columns` is."""

    def __init__(self, file: str, columns: Sequence[str]) -> None:
        super().__init__(
            f"It is not evident which column of {file} holds the reviews; "
            f"choose one of {listed(columns)} with --text-column."
        )
        self.columns = columns


def plain(name: str) -> str:
    """A name without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, name.casefold())) or name.strip()


def is_usual_text_name(name: str) -> bool:
    return _TEXT_NAME.fullmatch(plain(name)) is not None


def quoted(text: str, longest: int = 80) -> str:
    """A user's cell or name, fit for a message."""
    shown = " ".join(text[: 2 * longest].split())
    return f'"{shown[:longest]}..."' if len(shown) > longest else f'"{shown}"'


def listed(names: Sequence[str], most: int = 40) -> str:
    names = [name for name in names if name]
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(map(quoted, names[:most])) + rest


def find_column(file: str, columns: Sequence[str], name: str, flag: str) -> int:
    """The index of the column `name`, which may be typed in another case or with other spacing."""
    matches = [i for i, column in enumerate(columns) if column == name] or [
        i for i, column in enumerate(columns) if plain(column) == plain(name)
    ]
    if len(matches) > 1:
        raise InputError(f'{file} has {len(matches)} columns named "{name}"; rename all but one.')
    if not matches:
        raise InputError(f'{file} has no column "{name}"; choose one of {listed(columns)} with {flag}.')
    return matches[0]


def find_part(file: str, parts: Sequence[str], name: str, kind: str) -> str:
    """The sheet, split or array `name`, which may be typed in another case or with other spacing."""
    matches = [part for part in parts if part == name] or [part for part in parts if plain(part) == plain(name)]
    if len(matches) != 1:
        raise InputError(f'{file} has no {kind} "{name}"; choose one of {listed(parts)} with --part.')
    return matches[0]


def words_per_cell(rows: Sequence[Sequence[str]]) -> list[float]:
    """The mean for each column."""
    return [
        sum(any(map(str.isalpha, word)) for cell in cells for word in cell.split()) / len(rows)
        for cells in zip(*rows, strict=True)
    ]


def evident_text_column(file: str, columns: Sequence[str], rows: Sequence[Sequence[str]]) -> int:
    """The one column that is named as reviews usually are, or else the one with by far the most words."""
    if len(columns) == 1:
        return 0
    words = words_per_cell(rows) or [0] * len(columns)
    named = [i for i, column in enumerate(columns) if is_usual_text_name(column) and words[i] >= max(words) / 2]
    if len(named) == 1:
        return named[0]
    first, second = sorted(range(len(columns)), key=words.__getitem__, reverse=True)[:2]
    if words[first] >= max(2, 2 * words[second]):
        return first
    raise UnclearTextColumn(file, columns)
