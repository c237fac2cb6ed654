"""A user's list of categories, from a file or from Python."""

from __future__ import annotations

import re
from pathlib import Path

from hf_kgabsa.data.review_files import read_lines
from hf_kgabsa.errors import InputError
from hf_kgabsa.models.categories import Categories, Category, parse_categories

_FIRST_CELL = re.compile(r'^("[^"]*"|[^:\t,;"]*)[,;]')


def read_category_list(path: Path) -> list[Category]:
    """In a .csv file, the first column has the name, and the others its words."""
    lines = read_lines(path)
    if path.suffix.lower() == ".csv":
        lines = (_FIRST_CELL.sub(r"\1\t", line) for line in lines)
    return checked_categories(lines, str(path))


def checked_categories(given: Categories, source: str = "the list") -> list[Category]:
    try:
        return parse_categories(given, source)
    except ValueError as error:
        raise InputError(str(error)) from error
