"""The commands of the main job, and what they tell the user."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from hf_kgabsa.analysis import folder
from hf_kgabsa.analysis.run import Outcome, analyze_file, refresh
from hf_kgabsa.analysis.summary import Summary
from hf_kgabsa.cli.inputs import graph_choice, open_reviews
from hf_kgabsa.cli.terminal import progress_bar, say
from hf_kgabsa.data.category_lists import read_category_list


def analyze(arguments: Namespace) -> None:
    reviews = open_reviews(arguments)
    kg, marks = graph_choice(arguments)
    categories = read_category_list(arguments.categories) if arguments.categories else []
    if categories:
        folder.check_spared(arguments.out, arguments.categories)
    outcome = analyze_file(
        reviews, arguments.out, arguments.model, kg, marks, progress_bar, categories, arguments.runtime
    )
    if outcome:
        _show_outcome(outcome, arguments.out)


def report(arguments: Namespace) -> None:
    _show_outcome(refresh(arguments.folder), arguments.folder)


def _show_outcome(outcome: Outcome, out: Path) -> None:
    if outcome.reused_rows:
        say(f"{outcome.reused_rows:,} rows were already done, by an earlier run on the same input and settings.")
    if outcome.started_over:
        say("An unfinished run had another input, model, term list or setting, so none of its rows were used.")
    if outcome.kept_edited_graph:
        say(f"Used {out / folder.GRAPH} as you edited it. To have a new one drawn, delete it.")
    for path in outcome.set_aside:
        say(f"Your edited file is kept as {path}.")
    _show_summary(outcome.summary, out)


def _show_summary(summary: Summary, out: Path) -> None:
    say(f"{summary.reviews:,} reviews, {summary.mentions:,} mentions, {len(summary.themes)} themes.")
    for reason, count in summary.skipped.most_common(5):
        say(f"Rows skipped: {count:,}, from row {summary.first_skipped[reason]} ({reason}).")
    for count, what in (
        (summary.duplicates, "Exact duplicates of an earlier review, counted like any other"),
        (summary.not_english, "Reviews that do not look like English, the only language that the model knows"),
        (summary.undated, "Reviews with no readable date, left out of the trends"),
    ):
        if count:
            say(f"{what}: {count:,}.")
    for title, polarity in (("Most criticised", "negative"), ("Most praised", "positive")):
        if top := summary.top(polarity, 5):
            say()
            say(title)
        for theme in top:
            words = ", ".join(word for word, _ in theme.opinions[polarity].most_common(3))
            say(f"  {theme.name:<22}{theme.tally.count(polarity):>7,} of {theme.tally.reviews:<7,} {words}")
    if summary.categories:
        say()
        say(f"{'Categories':<24}{'reviews':>8}{'criticise':>11}{'praise':>8}")
    for category in summary.categories:
        tally, advice = (
            category.tally,
            "" if category.mentions else "  Not found; add words for it, as name: word, word.",
        )
        say(f"  {category.name:<22}{tally.reviews:>8,}{tally.negative:>11,}{tally.positive:>8,}{advice}")
    say()
    say(f"Report: {out / folder.REPORT}")
    say(f"To rename, merge, split or hide themes, edit {out / folder.GRAPH} and run kgabsa report on the folder.")
