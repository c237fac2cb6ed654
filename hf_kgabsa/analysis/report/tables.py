"""The report's figures as CSV files."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from pathlib import Path

from hf_kgabsa.analysis.summary import Summary
from hf_kgabsa.analysis.summary.phrases import PhraseCounts
from hf_kgabsa.analysis.summary.shares import Tally
from hf_kgabsa.analysis.summary.trends import choose_period

_SIDES = ("positive", "negative")
_COUNTS = tuple(field.name for field in fields(Tally))
_FIGURES = (*_COUNTS, *(f"{side}_{figure}" for side in _SIDES for figure in ("share", "low", "high")))
# Spreadsheets pass over blanks and control characters before a sign, and some take its full-width form too.
_FORMULA = re.compile(r"[\t\r\n]|[\s\x00-\x1f\ufeff]*[-=+@＝＋－＠]")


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


def write_trends(summary: Summary, path: Path) -> None:
    """A row for each theme or category and each period in the span, and for any stray period that mentions it."""
    rows = _trend_rows(summary) if summary.dated else ()
    _write(path, ["kind", "name", "period", "start", "period_size", *_FIGURES], rows)


def _trend_rows(summary: Summary) -> Iterator[list[object]]:
    period = choose_period(summary.timeline, summary.span)
    sizes, numbers = summary.timeline.tallies(period), period.covering(summary.span)
    for kind, themes in (("theme", summary.themes), ("category", summary.categories)):
        for theme in themes:
            tallies = theme.timeline.tallies(period)
            for number in sorted({*numbers, *tallies}):
                size, tally = sizes.get(number, Tally()).reviews, tallies.get(number, Tally())
                yield [kind, theme.name, period.name, period.start(number), size, *_figures(tally)]


def _figures(tally: Tally) -> list[float | None]:
    counts = [getattr(tally, name) for name in _COUNTS]
    if not tally.reviews:
        return [*counts, *[None] * (len(_FIGURES) - len(_COUNTS))]
    shares = map(tally.share, _SIDES)
    return [*counts, *(round(figure, 4) for share in shares for figure in (share.value, share.low, share.high))]


def _listed(phrases: PhraseCounts) -> str:
    return ", ".join(phrase for phrase, _ in phrases.most_common(10))


def _write(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        writer.writerows(map(_as_text, row) for row in rows)


def _as_text(cell: object) -> object:
    """A leading apostrophe stops a spreadsheet from running a user's text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
