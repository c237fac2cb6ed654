"""The report's figures as CSV files."""

from __future__ import annotations

import csv
from collections.abc import Iterable, Sequence
from dataclasses import astuple, fields
from pathlib import Path

from hf_kgabsa.analysis.shares import Tally
from hf_kgabsa.analysis.summary import PhraseCounts, Summary

_SIDES = ("positive", "negative")
_FIGURES = (
    *(field.name for field in fields(Tally)),
    *(f"{side}_{figure}" for side in _SIDES for figure in ("share", "low", "high")),
)


def write_aspects(summary: Summary, path: Path) -> None:
    rows = (
        [
            theme.name,
            *_figures(theme.tally),
            theme.mentions,
            _listed(theme.terms),
            *(_listed(theme.opinions[side]) for side in _SIDES),
        ]
        for theme in summary.themes
    )
    _write(path, ["theme", *_FIGURES, "mentions", "terms", "positive_words", "negative_words"], rows)


def write_groups(summary: Summary, path: Path) -> None:
    rows = (
        [theme.name, group, size, *_figures(theme.groups[group])]
        for theme in summary.themes
        for group, size in summary.groups.most_common()
        if group in theme.groups
    )
    _write(path, ["theme", "group", "group_size", *_FIGURES], rows)


def write_categories(summary: Summary, path: Path) -> None:
    """A row for each category over all reviews, with no group; then one for each category and group."""
    parts = [(category, "", summary.reviews, category.tally) for category in summary.categories]
    parts += [
        (category, group, size, category.groups.get(group, Tally()))
        for category in summary.categories
        for group, size in summary.groups.most_common()
    ]
    rows = ([category.name, group, size - tally.reviews, *_figures(tally)] for category, group, size, tally in parts)
    _write(path, ["category", "group", "not_mentioned", *_FIGURES], rows)


def _figures(tally: Tally) -> list[float | None]:
    if not tally.reviews:
        return [*astuple(tally), *[None] * (len(_FIGURES) - len(fields(Tally)))]
    return [*astuple(tally), *(round(figure, 4) for side in _SIDES for figure in astuple(tally.share(side)))]


def _listed(phrases: PhraseCounts) -> str:
    return ", ".join(phrase for phrase, _ in phrases.most_common(10))


def _write(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        csv.writer(file).writerows([header, *([_as_text(cell) for cell in row] for row in rows)])


def _as_text(cell: object) -> object:
    """A leading apostrophe stops a spreadsheet from running a user's text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell
