"""Each command: a chain of library calls, and what it tells the user."""

from __future__ import annotations

import json
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import Any

from hf_kgabsa.analysis import folder
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.run import analyze_file, redraw
from hf_kgabsa.analysis.summary import Summary
from hf_kgabsa.cli.inputs import graph_in, open_reviews
from hf_kgabsa.cli.terminal import progress_bar, say
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.graph_files import read_graph

_LEVEL_NAMES = {"aspect": "aspect", "aspect_polarity": "aspect + polarity", "triple": "triple"}


def analyze(arguments: Namespace) -> None:
    reviews = open_reviews(arguments)
    kg, marks = _graph_choice(arguments)
    outcome = analyze_file(reviews, arguments.out, arguments.model, kg, marks, progress_bar)
    if outcome.kept_edited_graph:
        say(f"Used {arguments.out / folder.GRAPH} as you edited it. To have a new one drawn, delete it.")
    for path in outcome.set_aside:
        say(f"Your edited file is kept as {path}.")
    _show_summary(outcome.summary, arguments.out)


def report(arguments: Namespace) -> None:
    _show_summary(redraw(arguments.folder), arguments.folder)


def evaluate(arguments: Namespace) -> None:
    from hf_kgabsa.training import evaluation  # The other commands need not wait for `datasets`.

    labelled = {name: evaluation.load_labelled(name, arguments.split) for name in arguments.data}
    if arguments.out and arguments.out.suffix != ".json":
        raise InputError(f"The scores are JSON, and {arguments.out} is not; give --out a name that ends in .json.")
    kg, marks = _graph_choice(arguments)
    graph = read_graph(kg) if kg else None
    engine = Engine.load(arguments.model)
    progress = partial(progress_bar, leave=False)
    scores = {name: evaluation.score(engine, reviews, graph, marks, progress) for name, reviews in labelled.items()}
    means = evaluation.mean_f1(scores)
    _show_scores(scores, means)
    if arguments.out:
        result = {
            "command": arguments.command_line,
            "model": engine.describe(),
            "split": arguments.split,
            "graph": arguments.kg or "drawn",
            "machine": evaluation.describe_machine(),
            "scores": scores,
            "mean_f1": means,
        }
        try:
            arguments.out.write_text(json.dumps(result, indent=2) + "\n", encoding="utf-8")
        except OSError as error:
            raise InputError(f"Cannot write {arguments.out} ({error.strerror}); choose another with --out.") from error


def _graph_choice(arguments: Namespace) -> tuple[Path | None, bool]:
    """The graph file, if one is named, and whether to mark."""
    if arguments.kg is not None and arguments.kg.lower() == "none":
        return None, False
    return None if arguments.kg is None else graph_in(Path(arguments.kg)), True


def _show_summary(summary: Summary, out: Path) -> None:
    say(f"{summary.reviews:,} reviews, {summary.mentions:,} mentions, {len(summary.themes)} themes.")
    for reason, count in summary.skipped.most_common(5):
        say(f"Rows skipped: {count:,}, from row {summary.first_skipped[reason]} ({reason}).")
    for title, polarity in (("Most criticised", "negative"), ("Most praised", "positive")):
        if top := summary.top(polarity, 5):
            say()
            say(title)
        for theme in top:
            words = ", ".join(word for word, _ in theme.opinions[polarity].most_common(3))
            say(f"  {theme.name:<22}{theme.tally.count(polarity):>7,} of {theme.tally.reviews:<7,} {words}")
    say()
    say(f"Report: {out / folder.REPORT}")
    say(f"To rename, merge, split or hide themes, edit {out / folder.GRAPH} and run kgabsa report on the folder.")


def _show_scores(scores: dict[str, dict[str, Any]], means: dict[str, float]) -> None:
    width = max(len(name) for name in [*scores, "mean"])
    say(f"{'':<{width + 19}}{'precision':>10}{'recall':>8}{'F1':>7}{'gold':>8}")
    for name, levels in scores.items():
        for level, result in levels.items():
            figures = "  not labelled"
            if result:
                precision, recall, f1 = (100 * result[key] for key in ("precision", "recall", "f1"))
                figures = f"{precision:>10.1f}{recall:>8.1f}{f1:>7.1f}{result['gold']:>8,}"
            say(f"{name:<{width}}  {_LEVEL_NAMES[level]:<17}{figures}")
    for level, f1 in means.items() if len(scores) > 1 else ():
        say(f"{'mean':<{width}}  {_LEVEL_NAMES[level]:<17}{100 * f1:>25.1f}")
