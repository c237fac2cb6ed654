"""Labels of category sentiment, by name: a public set, a file, or a Hub data set."""

from __future__ import annotations

import csv
import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from hf_kgabsa.data.category_lists import checked_categories
from hf_kgabsa.data.labels.labelled import CategorisedReview, CategoryLabel, merge_by_text, read_categories
from hf_kgabsa.data.labels.lookup import hub_splits
from hf_kgabsa.data.labels.statement_tables import is_statement_table
from hf_kgabsa.data.public.public_sets import CATEGORY_SETS
from hf_kgabsa.data.public.theme_sets import THEME_SETS, load_theme_set
from hf_kgabsa.data.review_files import read_lines
from hf_kgabsa.data.review_files.ratings import read_rating
from hf_kgabsa.delimiters import find_delimiter
from hf_kgabsa.errors import InputError
from hf_kgabsa.models.processing_aagcn import category_parts, words_of
from hf_kgabsa.models.spans import POLARITIES

_COLUMNS = ("text", "category", "polarity")
_JSON_LINES = (".jsonl", ".ndjson", ".json")


def load_category_splits(name: str) -> dict[str, list[CategoryLabel]]:
    """Those of train, dev and test that the data has. A file is all train."""
    if name in CATEGORY_SETS:
        return {split: CATEGORY_SETS[name].load(split) for split in CATEGORY_SETS[name].files}
    if not Path(name).is_file():
        return {split: _checked(rows, f"{name}'s {split} split") for split, rows in hub_splits(name, CATEGORY_SETS)}
    return {"train": _checked(_file_rows(Path(name)), name)}


def is_categorised(name: str) -> bool:
    """Whether `name` is for `load_categorised`, and not data with labelled aspects."""
    if name in THEME_SETS:
        return True
    path = Path(name)
    if path.is_file() and path.suffix.lower() in _JSON_LINES:
        first = next(filter(str.strip, read_lines(path)), "").lower()
        return '"mentions"' not in first and any(f'"{key}"' in first for key in ("category", "rating"))
    return path.is_file() and path.suffix.lower() == ".csv" and not is_statement_table(path)


def load_categorised(name: str, split: str) -> list[CategorisedReview]:
    """
    One split of one of `THEME_SETS`, or the whole of a file.

    A file has a row for each label, with `text`, `category` and `polarity`, or `rating`, or both.
    A review with no category has one row in which those two are empty.
    """
    if name in THEME_SETS:
        return load_theme_set(name, split)
    reviews = merge_by_text(_review(cells, number, name) for number, cells in _cells(_file_rows(Path(name))))
    labels = {label for review in reviews for label in review.labels}
    if all(polarity == "neutral" for _, polarity in labels) and all(review.rating is None for review in reviews):
        raise InputError(
            f"{name} has no positive or negative category and no rating; it needs {', '.join(_COLUMNS)}, "
            "or text and rating."
        )
    if labels:
        checked_categories(dict.fromkeys(sorted(category for category, _ in labels)), f"{name}'s sorted categories")
    return reviews


def _review(cells: Mapping[str, str], number: int, name: str) -> CategorisedReview:
    labels: frozenset[tuple[str, str]] = frozenset()
    if cells.get("category") or cells.get("polarity"):
        label = _label(cells, number, name)
        labels = frozenset({(" ".join(label.category.lower().split()), label.polarity)})
    stars = read_rating(cell := cells.get("rating", ""))
    if cell and not (stars is not None and 1 <= stars <= 5):
        raise InputError(f'In row {number} of {name}, the rating "{cell}" is not from 1 to 5; correct or delete it.')
    if "text" not in cells:
        raise InputError(f'Row {number} of {name} has no "text"; give the column of reviews that name.')
    return CategorisedReview(cells["text"], labels, stars)


def _file_rows(path: Path) -> list[Any]:
    try:
        if path.suffix.lower() == ".xml":
            return list(map(vars, read_categories(path)))
        lines = list(read_lines(path))
        if path.suffix.lower() in _JSON_LINES:
            return [json.loads(line) for line in lines if line.strip()]
        start = next((i for i, line in enumerate(lines) if all(column in line.lower() for column in _COLUMNS)), 0)
        return list(csv.DictReader(lines[start:], delimiter=find_delimiter(lines[start : start + 1])))
    except (ElementTree.ParseError, json.JSONDecodeError, csv.Error) as error:
        raise InputError(f"{path} cannot be read ({error}); correct it there.") from error


def _cells(rows: Iterable[Any]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's number, and its cells as text under their names in lower case."""
    for number, row in enumerate(rows, start=1):
        items = row.items() if isinstance(row, Mapping) else ()
        yield number, {str(key).strip().lower(): "" if value is None else str(value).strip() for key, value in items}


def _checked(rows: Iterable[Any], name: str) -> list[CategoryLabel]:
    filled = ((number, cells) for number, cells in _cells(rows) if any(cells.get(key, True) for key in _COLUMNS))
    if not (labels := [_label(cells, number, name) for number, cells in filled]):
        raise InputError(f"{name} has no labelled category; it needs {', '.join(_COLUMNS)}.")
    return labels


def _label(cells: Mapping[str, str], number: int, name: str) -> CategoryLabel:
    if missing := next((column for column in _COLUMNS if column not in cells), None):
        raise InputError(f'Row {number} of {name} has no "{missing}"; it needs {", ".join(_COLUMNS)}.')
    text, category, polarity = (cells[column] for column in _COLUMNS)
    if polarity.lower() not in POLARITIES:
        raise InputError(f'In row {number} of {name}, "{polarity}" is not one of {", ".join(POLARITIES)}; correct it.')
    if not (words_of(text) and category_parts(category)):
        raise InputError(f"Row {number} of {name} lacks its text or its category; correct that row.")
    return CategoryLabel(text, category, polarity.lower())
