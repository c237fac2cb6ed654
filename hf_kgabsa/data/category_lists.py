"""A user's list of categories: one a line, as `name` or `name: a few words, or a description`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from hf_kgabsa.data.review_files import read_lines
from hf_kgabsa.errors import InputError
from hf_kgabsa.models.categorising import Category
from hf_kgabsa.models.marking import TermKey, term_key

MAX_CATEGORIES = 200
MAX_HINTS = 30
MAX_LINE_CHARACTERS = 2000


def read_category_list(path: Path) -> list[Category]:
    return parse_categories(read_lines(path), str(path))


def parse_categories(lines: Iterable[str], source: str = "the list of categories") -> list[Category]:
    """Blank lines and lines that begin with # are left out. A tab may stand for the colon."""
    categories: dict[TermKey, Category] = {}
    for number, line in enumerate(lines, start=1):
        if not (line := line.strip().strip(",;").strip()) or line.startswith("#"):
            continue
        if len(line) > MAX_LINE_CHARACTERS:
            raise InputError(f"Line {number} of {source} has over {MAX_LINE_CHARACTERS:,} characters; shorten it.")
        name, *rest = re.split(r"[:\t]", re.sub(r"^[-*•]\s+", "", line), maxsplit=1)
        name = " ".join(name.strip('"').split())
        hints = [" ".join(hint.split()) for hint in re.split(r"[,;\t]", "".join(rest).strip().strip('"'))]
        hints = [hint for hint in dict.fromkeys(hints) if any(map(str.isalnum, hint))]
        if not any(map(str.isalnum, name)):
            raise InputError(f"Line {number} of {source} has no name; write it as name, or as name: a few words.")
        if same := categories.get(term_key(name)):
            raise InputError(f'"{name}" on line {number} of {source} repeats the category "{same.name}"; keep one.')
        if len(hints) > MAX_HINTS:
            raise InputError(f'"{name}" in {source} has over {MAX_HINTS} words or phrases; keep the most telling.')
        categories[term_key(name)] = Category(name, tuple(hints))
        if len(categories) > MAX_CATEGORIES:
            raise InputError(f"There are over {MAX_CATEGORIES} categories in {source}; split them between runs.")
    if not categories:
        raise InputError(f"There is no category in {source}; write one a line, such as price or service: staff, crew.")
    return list(categories.values())
