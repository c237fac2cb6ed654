"""Labels of category sentiment, by name: a set of Liang et al.'s, a file, or a Hub data set."""

from __future__ import annotations

import csv
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from hf_kgabsa.data.labels.labelled import CategoryLabel, read_categories
from hf_kgabsa.data.labels.lookup import hub_splits
from hf_kgabsa.data.public.public_sets import CATEGORY_SETS
from hf_kgabsa.data.review_files import read_lines
from hf_kgabsa.errors import InputError
from hf_kgabsa.models.processing_aagcn import category_parts, words_of
from hf_kgabsa.models.spans import POLARITIES

_COLUMNS = ("text", "category", "polarity")


def load_category_splits(name: str) -> dict[str, list[CategoryLabel]]:
    """Those of train, dev and test that the data has. A file is all train."""
    if name in CATEGORY_SETS:
        return {split: CATEGORY_SETS[name].load(split) for split in CATEGORY_SETS[name].files}
    if not Path(name).is_file():
        return {split: _checked(rows, f"{name}'s {split} split") for split, rows in hub_splits(name, CATEGORY_SETS)}
    try:
        return {"train": _checked(_file_rows(Path(name)), name)}
    except (ElementTree.ParseError, json.JSONDecodeError, csv.Error) as error:
        raise InputError(f"{name} cannot be read ({error}); correct it there.") from error


def _file_rows(path: Path) -> Iterable[Mapping[str, Any]]:
    if path.suffix.lower() == ".xml":
        return map(vars, read_categories(path))
    lines = list(read_lines(path))
    if path.suffix.lower() in (".jsonl", ".ndjson", ".json"):
        return (json.loads(line) for line in lines if line.strip())
    start = next((i for i, line in enumerate(lines) if all(column in line.lower() for column in _COLUMNS)), 0)
    return csv.DictReader(lines[start:], delimiter=max(",;\t", key="".join(lines[start : start + 1]).count))


def _checked(rows: Iterable[Mapping[str, Any]], name: str) -> list[CategoryLabel]:
    labels = []
    for number, row in enumerate(rows, start=1):
        row = row if isinstance(row, Mapping) else {}
        cells = {str(key).strip().lower(): str(value or "").strip() for key, value in row.items()}
        if missing := next((column for column in _COLUMNS if column not in cells), None):
            raise InputError(f'Row {number} of {name} has no "{missing}"; it needs {", ".join(_COLUMNS)}.')
        text, category, polarity = (cells[column] for column in _COLUMNS)
        if not (text or category or polarity):
            continue
        if polarity.lower() not in POLARITIES:
            raise InputError(
                f'In row {number} of {name}, "{polarity}" is not one of {", ".join(POLARITIES)}; correct it.'
            )
        if not (words_of(text) and category_parts(category)):
            raise InputError(f"Row {number} of {name} lacks its text or its category; correct that row.")
        labels.append(CategoryLabel(text, category, polarity.lower()))
    if not labels:
        raise InputError(f"{name} has no labelled category; it needs {', '.join(_COLUMNS)}.")
    return labels
