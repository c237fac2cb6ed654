"""The categories that a user names: one a line, as `name` or `name: a few words, or a description`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from .marking import TermKey, term_key

MAX_CATEGORIES = 200
MAX_HINTS = 30
MAX_LINE_CHARACTERS = 2000

# A line, several, or a mapping from each name to its words.
Categories = str | Iterable[str] | Mapping[str, str | Iterable[str] | None]


@dataclass(frozen=True)
class Category:
    """
    Args:
        hints: Other words for it, or a description. Each counts as the name does.
        graph_weights: The aspect-aware weights that a domain graph gives it, by each word's `stem`.
    """

    name: str
    hints: tuple[str, ...] = ()
    graph_weights: Mapping[str, float] = field(default_factory=dict)


def parse_categories(given: Categories, source: str = "the list") -> list[Category]:
    """Blank lines and lines that begin with # are left out. A tab may stand for the colon."""
    categories: dict[TermKey, Category] = {}
    for number, line in enumerate(_lines(given), start=1):
        if not (line := line.strip().strip(",;").strip()) or line.startswith("#"):
            continue
        if len(line) > MAX_LINE_CHARACTERS:
            raise ValueError(f"Line {number} of {source} has over {MAX_LINE_CHARACTERS:,} characters; shorten it.")
        name, *rest = re.split(r"[:\t]", re.sub(r"^[-*•]\s+", "", line), maxsplit=1)
        name = " ".join(name.strip('"').split())
        hints = [" ".join(hint.split()) for hint in re.split(r"[,;\t]", "".join(rest).strip().strip('"'))]
        hints = [hint for hint in dict.fromkeys(hints) if any(map(str.isalnum, hint))]
        if not any(map(str.isalnum, name)):
            raise ValueError(f"Line {number} of {source} has no name; write it as name, or as name: a few words.")
        if same := categories.get(term_key(name)):
            raise ValueError(f'"{name}" on line {number} of {source} repeats the category "{same.name}"; keep one.')
        if len(hints) > MAX_HINTS:
            raise ValueError(f'"{name}" in {source} has over {MAX_HINTS} words or phrases; keep the most telling.')
        categories[term_key(name)] = Category(name, tuple(hints))
        if len(categories) > MAX_CATEGORIES:
            raise ValueError(f"There are over {MAX_CATEGORIES} categories in {source}; split them between runs.")
    if not categories:
        raise ValueError(f"There is no category in {source}; write one a line, such as price or service: staff, crew.")
    return list(categories.values())


def _lines(given: Categories) -> Iterable[str]:
    try:
        if isinstance(given, Mapping):
            return [
                name + ": " + (its if isinstance(its, str) else ", ".join(its or ())) for name, its in given.items()
            ]
        return given.splitlines() if isinstance(given, str) else [str.strip(line) for line in given]
    except TypeError:
        raise ValueError('Categories must be text, such as ["price", "service: staff, crew"].') from None
