"""A user's list of categories, from a file or from Python."""

from __future__ import annotations

from pathlib import Path

from hf_kgabsa.data.review_files import read_lines
from hf_kgabsa.errors import InputError
from hf_kgabsa.models.categories import Categories, Category, parse_categories


def read_category_list(path: Path) -> list[Category]:
    return checked_categories(read_lines(path), str(path))


def checked_categories(given: Categories, source: str = "the list") -> list[Category]:
    try:
        return parse_categories(given, source)
    except ValueError as error:
        raise InputError(str(error)) from error
