"""The commands of the main job, and what they tell the user."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from hf_kgabsa.analysis import analyzing, folder
from hf_kgabsa.analysis.report.rendering import headline, per_100, stars
from hf_kgabsa.analysis.run import Outcome, refresh
from hf_kgabsa.analysis.summary import Finding, Summary
from hf_kgabsa.analysis.summary.changes import Change, notable
from hf_kgabsa.analysis.summary.readable import clipped
from hf_kgabsa.cli.inputs import with_reviews
from hf_kgabsa.cli.terminal import progress_bar, say

_NAME_WIDTH = 46


def analyze(arguments: Namespace) -> None:
    names = ("period", "baseline", "drop_duplicates", "categories", "model", "kg", "runtime", "out")
    options = {name: getattr(arguments, name) for name in names}
    if result := with_reviews(partial(analyzing.analyze, **options, progress=progress_bar), arguments):
        _show_outcome(result._outcome, arguments.out)


def report(arguments: Namespace) -> None:
    _show_outcome(refresh(arguments.folder), arguments.folder)


def _show_outcome(outcome: Outcome, out: Path) -> None:
    _show_counts(outcome.summary, out)
    _show_findings(outcome.summary)
    _show_changes(outcome.changes)
    say()
    say(f"Report: {out / folder.REPORT}")
    say(f"To rename, merge or hide key points and themes, edit {out / folder.GRAPH} and run kgabsa report {out}.")


def _show_counts(summary: Summary, out: Path) -> None:
    say(f"{headline(summary)}.")
    for reason, numbers in list(summary.left_out.items())[:5]:
        what = "Rows skipped" if reason in summary.skipped else "Reviews left out"
        say(f"{what}: {len(numbers):,}, from row {summary.left_out_rows[reason][0]} ({reason}).")
    options, ratings = summary.options, summary.ratings
    for count, what in (
        (
            not options.drop_duplicates and summary.duplicates,
            "Repeated texts, counted unless you pass --drop-duplicates",
        ),
        (options.first_format and summary.not_english, "Reviews that do not look like English, counted all the same"),
        (summary.undated, "Reviews with no readable date, left out of the trends"),
        (summary.points and summary.statements["unmatched"], "Particular statements in no key point"),
        (
            ratings and sum(map(len, ratings.unexplained.values())),
            f"Low ratings with no particular complaint, listed in {out / folder.UNEXPLAINED}",
        ),
    ):
        if count:
            say(f"{what}: {count:,}.")


def _show_findings(summary: Summary) -> None:
    for title, kind, most in (
        ("Top complaints", "complaint", 5),
        ("Top praise", "praise", 3),
        ("Top requests", "request", 3),
    ):
        if top := summary.top(kind)[:most]:
            with_stars = kind == "complaint" and top[0].stars_lost
            _heading(title, f"{'reviews':>8}{'per 100':>9}{'  stars lost' if with_stars else ''}")
            for finding in top:
                lost = f"{stars(finding.stars_lost.value):>12}" if with_stars and finding.stars_lost else ""
                _row(
                    finding.topic.name,
                    f"{finding.count:>8,}{per_100(finding.rate.value):>9}{lost}  {_remarks(finding)}",
                )
    if summary.categories:
        _heading("Categories", f"{'reviews':>8}{'criticise':>11}{'praise':>8}")
    for category in summary.categories:
        tally, advice = category.tally, "" if category.hits else "Not found; add words for it, as name: word, word."
        if category.is_doubtful:
            advice = f"Little sure evidence ({category.sure:,} of {tally.reviews:,}); read its quotes."
        _row(category.name, f"{tally.reviews:>8,}{tally.negative:>11,}{tally.positive:>8,}  {advice}")


def _remarks(finding: Finding) -> str:
    remarks = (
        finding.trend and finding.trend.direction,
        finding.worst and f"worst: {clipped(finding.worst.name, 30)}",
        ", ".join(words for words, _ in finding.topic.typical(finding.side or "", 3)),
    )
    return "; ".join(filter(None, remarks))


def _show_changes(changes: Sequence[Change]) -> None:
    if moved := notable(changes):
        _heading("Since the baseline, per 100", f"{'before':>8}{'now':>9}")
    elif changes:
        say()
        say("Since the baseline, nothing changed by more than chance would explain.")
    for finding, before, change in moved[:8]:
        _row(
            finding.topic.name, f"{per_100(before.value):>8}{per_100(finding.rate.value):>9}  {finding.kind}, {change}"
        )


def _heading(title: str, columns: str) -> None:
    say()
    say(f"{title:<{_NAME_WIDTH + 2}}{columns}")


def _row(name: str, figures: str) -> None:
    say(f"  {clipped(name, _NAME_WIDTH):<{_NAME_WIDTH}}{figures}".rstrip())
