"""A folder's tables as DataFrames."""

from __future__ import annotations

from collections.abc import Container
from pathlib import Path
from typing import Any

import pandas

from hf_kgabsa.analysis import folder
from hf_kgabsa.analysis.report.spreadsheets import from_csv
from hf_kgabsa.analysis.summary.readable import readable
from hf_kgabsa.data.results import read_results
from hf_kgabsa.models.graph import DomainGraph

# Left to itself, pandas would read the id "007" as 7, and the group "NA" as missing.
_TEXTS = (
    *("id", "group", "worst_group", "file", "column", "theme", "point", "category", "name", "quote", "text"),
    *("terms", "positive_words", "negative_words", "polarity", "kind", "reason", "trend", "change", "period"),
)
_MENTIONS = {"row": "int64", "id": object, "theme": object, "aspect": object, "polarity": object}
_MENTIONS |= {"opinions": object, "score": "float64", "start": "int64", "end": "int64"}


def read_table(path: Path) -> pandas.DataFrame:
    frame = pandas.read_csv(
        path,
        dtype={**dict.fromkeys(_TEXTS, str), "request": bool, "rating": float},
        keep_default_na=False,
        na_values=[""],
    )
    for name in frame.columns.intersection(_TEXTS):
        frame[name] = frame[name].map(from_csv, na_action="ignore").astype(frame[name].dtype)
    for name in frame.columns.intersection(["start" if path.name == folder.TRENDS else "date"]):
        frame[name] = frame[name].astype("datetime64[s]")
    if frame.empty:  # With no cell to go by, pandas would not let its figures be ranked or summed as numbers.
        frame = frame.astype({name: float for name in frame if name not in _TEXTS and frame[name].dtype == object})
    return frame


def read_mentions(path: Path, graph: DomainGraph, left_out: Container[int]) -> pandas.DataFrame:
    """Less those of hidden themes, and of the rows that no figure counts."""
    rows = []
    for review, mentions, *_ in read_results(path):
        for mention in () if review.row in left_out else mentions:
            stored = mention.to_dict(review.text)
            if not ((theme := graph.theme_of(stored["aspect"])) and theme.hidden):
                named = {"row": review.row, "id": review.id, "theme": theme and readable(theme.name)}
                rows.append(stored | named | {"opinions": [opinion["text"] for opinion in stored["opinions"]]})
    return pandas.DataFrame(rows, columns=list(_MENTIONS)).astype(_MENTIONS).infer_objects()


def with_index(frame: pandas.DataFrame, index: Any) -> pandas.DataFrame:
    """Each row gets the label that its review has in `index`, or without one its review's position."""
    positions = frame["row"].to_numpy("int64") - 1
    return frame.set_axis(positions if index is None else index.take(positions))
