"""The columns and rows of the report's tables."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from datetime import date
from typing import Any

from hf_kgabsa.analysis import folder
from hf_kgabsa.analysis.report.spreadsheets import Spreadsheets
from hf_kgabsa.analysis.summary import Counting, Finding, Summary, Topic
from hf_kgabsa.analysis.summary.changes import Change
from hf_kgabsa.analysis.summary.readable import quoted, readable
from hf_kgabsa.analysis.summary.shares import Share, Tally, wilson_share
from hf_kgabsa.data.results import Result
from hf_kgabsa.data.review_files import Review

Row = dict[str, Any]
# Reads the results with these numbers again, in order.
Reread = Callable[[Container[int]], Iterable[Result]]

_SIDES = ("positive", "negative")
_FIGURES = (*Tally._fields, *(f"{side}_{figure}" for side in _SIDES for figure in ("share", "low", "high")))
_RATE = ("per_100", "per_100_low", "per_100_high")
_COMPLAINTS = tuple(f"complaints_{name}" for name in _RATE)
_STARS = ("stars_lost", "stars_lost_low", "stars_lost_high")


def write_statements(sheets: Spreadsheets, results: Iterable[Result], counting: Counting) -> None:
    """Has `counting` count each result as it passes, so that the file is read once for both."""
    results, ahead = itertools.tee(results)
    first = next((result.review for result in ahead if not result.review.skipped), None)
    del ahead
    header = ["row", "id", "theme", "point", "polarity", "request", "quote", "start", "end", "group", "date", "rating"]
    header += [name for name, given in (("column", first.columns), ("file", first.file)) if given] if first else []

    def rows(result: Result) -> Iterator[Row]:
        review, common = result.review, _review(result.review)
        for statement, theme, point, _ in counting.add(result):
            start = statement.span.start
            yield common | {
                "theme": None if theme is counting.place.ungrouped else theme.name,
                "point": point and point.name,
                "polarity": statement.polarity,
                "request": statement.request,
                "quote": quoted(review.text, statement.span),
                "start": start,
                "end": statement.span.end,
                "column": next((name for name, offset in reversed(review.columns) if offset <= start), None),
            }

    sheets.write(folder.STATEMENTS, header, itertools.chain.from_iterable(map(rows, results)))


def _review(review: Review) -> Row:
    rating = review.rating
    return {
        "row": review.row,
        "id": review.id,
        "group": review.group and readable(review.group),
        "date": date.fromisoformat(review.date) if review.date else None,
        "rating": rating if rating is None or rating % 1 else int(rating),
        "file": review.file,
    }


def write_figures(sheets: Spreadsheets, summary: Summary) -> None:
    """The tables that need no more than the summary. Those for a column that was not named are left out."""
    found = [_STARS[0]] * bool(summary.ratings) + ["trend"] * bool(summary.calendar)
    found += ["worst_group"] * bool(summary.groups)
    margins = _STARS[1:] if summary.ratings else ()
    header = ["point", "theme", "polarity", "request", "reviews", _RATE[0], *found, *_RATE[1:], *margins]
    sheets.write(folder.POINTS, header, (_point(point.findings[0]) for point in summary.points))
    header = ["theme", *_FIGURES, "mentions", "terms", "positive_words", "negative_words", *_COMPLAINTS]
    sheets.write(folder.ASPECTS, [*header, *found, *margins], (_theme(theme, summary) for theme in summary.themes))
    if summary.groups:
        sheets.write(folder.GROUPS, ["theme", "group", "group_size", *_FIGURES, *_COMPLAINTS], _groups(summary))
    if summary.groups and summary.points:
        header = ["point", "theme", "polarity", "request", "group", "group_size", "reviews", *_RATE]
        sheets.write(folder.POINT_GROUPS, header, _point_groups(summary))
    if summary.categories:
        header = ["category", "group", "not_mentioned", *_FIGURES, *_COMPLAINTS, *found, *margins]
        sheets.write(folder.CATEGORIES, header, _categories(summary))
    if summary.calendar:
        header = ["kind", "name", "period", "start", "period_size", *_FIGURES, *_COMPLAINTS, *_RATE]
        sheets.write(folder.TRENDS, header, _trends(summary))


def write_changes(sheets: Spreadsheets, changes: Sequence[Change]) -> None:
    rows = (
        _point(finding) | {"per_100_before": round(100 * before.value, 2), "change": change}
        for finding, before, change in changes
    )
    sheets.write(folder.CHANGES, ["point", "theme", "polarity", "per_100_before", "per_100", "change"], rows)


def write_lists(sheets: Spreadsheets, summary: Summary, reread: Reread) -> None:
    """The reviews that no figure counts, and the low-rated ones that no complaint explains."""
    low = summary.ratings.unexplained if summary.ratings else {}
    for name, lists in ((folder.LEFT_OUT, summary.left_out), (folder.UNEXPLAINED, low)):
        if reasons := {number: reason for reason, numbers in lists.items() for number in numbers.tolist()}:
            rows = (
                _review(review) | {"reason": reasons[number], "text": readable(review.text)}
                for number, (review, *_) in zip(sorted(reasons), reread(reasons), strict=False)
            )
            sheets.write(name, ["row", "id", "reason", "text", "group", "date", "rating"], rows)


def _point(finding: Finding) -> Row:
    topic = finding.topic
    return {
        "point": topic.name if topic.theme else None,
        "theme": (topic.theme or topic).name,
        "polarity": finding.polarity,
        "request": finding.kind == "request",
        "reviews": finding.count,
        **_per_100(_RATE, finding.rate),
        **_found(finding),
    }


def _theme(theme: Topic, summary: Summary) -> Row:
    def listed(key: str, least: int) -> str:
        return ", ".join(phrase for phrase, _ in theme.typical(key, 10, least))

    return {
        "theme": theme.name,
        **_figures(theme.tally, summary.reviews),
        "mentions": theme.mentions,
        "terms": listed("terms", 1),
        **{f"{side}_words": listed(side, 1 if summary.options.first_format else 2) for side in _SIDES},
        **_found(theme.findings[0]),
    }


def _by_group(topic: Topic, summary: Summary) -> Iterator[tuple[str, int, Tally]]:
    groups = summary.groups
    return zip(groups.labels, groups.sizes.tolist(), topic.hits.tallies(groups), strict=True)


def _groups(summary: Summary) -> Iterator[Row]:
    for theme in summary.themes:
        for group, size, tally in _by_group(theme, summary):
            if tally.reviews or not summary.options.first_format:
                yield {"theme": theme.name, "group": group, "group_size": size, **_figures(tally, size)}


def _point_groups(summary: Summary) -> Iterator[Row]:
    for point in summary.points:
        common = _point(point.findings[0])
        for group, size, tally in _by_group(point, summary):
            yield common | {"group": group, "group_size": size, **_figures(tally, size)}


def _categories(summary: Summary) -> Iterator[Row]:
    """A row for each category over all reviews, with no group; then one for each category and group."""

    def row(category: Topic, group: str | None, size: int, tally: Tally) -> Row:
        return {"category": category.name, "group": group, "not_mentioned": size - tally.reviews} | _figures(
            tally, size
        )

    for category in summary.categories:
        yield row(category, None, summary.reviews, category.tally) | _found(category.findings[0])
    yield from (row(category, *part) for category in summary.categories for part in _by_group(category, summary))


def _trends(summary: Summary) -> Iterator[Row]:
    """A row for each topic and each period in the span, and for any stray period that mentions it."""
    if calendar := summary.calendar:
        for topic in (*summary.themes, *summary.categories, *summary.points):
            common = {"kind": topic.level, "name": topic.name, "period": calendar.period.name}
            for number, tally in enumerate(topic.hits.tallies(calendar)):
                if tally.reviews or number in calendar.usual:
                    size = int(calendar.sizes[number])
                    yield common | {"start": calendar.starts[number], "period_size": size} | _figures(tally, size)


def _figures(tally: Tally, size: int) -> Row:
    """Shares are of the reviews in the tally, and rates of all `size` reviews."""
    row: Row = tally._asdict()
    for side in _SIDES if tally.reviews else ():
        share = wilson_share(row[side], tally.reviews)
        row |= _rounded([f"{side}_{figure}" for figure in ("share", "low", "high")], share)
    if size:
        row |= _per_100(_COMPLAINTS, wilson_share(tally.negative, size))
        row |= _per_100(_RATE, wilson_share(tally.reviews, size))
    return row


def _found(finding: Finding) -> Row:
    row = {"trend": finding.trend and finding.trend.direction, "worst_group": finding.worst and finding.worst.name}
    return row | _rounded(_STARS, finding.stars_lost) if finding.stars_lost else row


def _rounded(names: Sequence[str], share: Share) -> Row:
    return {name: round(value, 4) + 0 for name, value in zip(names, vars(share).values(), strict=True)}


def _per_100(names: Sequence[str], share: Share) -> Row:
    return {name: round(100 * value, 2) for name, value in zip(names, vars(share).values(), strict=True)}
