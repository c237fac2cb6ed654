"""The main job, from a file of reviews to an analysis folder; and redrawing that folder after an edit."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from hf_kgabsa import __version__
from hf_kgabsa.analysis import folder
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.report import write_report
from hf_kgabsa.analysis.summary import Summary, group_key, summarise
from hf_kgabsa.analysis.tables import write_aspects, write_categories, write_groups
from hf_kgabsa.data.results import Result, read_results, result_line
from hf_kgabsa.data.review_files import Review, ReviewFile
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.graph_files import read_graph
from hf_kgabsa.knowledge.progress import Progress, no_progress
from hf_kgabsa.models.categories import Category
from hf_kgabsa.models.graph import DomainGraph

MAX_GROUPS = 1000


@dataclass(frozen=True)
class Outcome:
    """`set_aside` lists the new names of edited files that the run would have replaced."""

    summary: Summary
    kept_edited_graph: bool
    set_aside: tuple[Path, ...]


def analyze_file(
    reviews: ReviewFile,
    out: Path,
    model: str | None = None,
    kg: Path | None = None,
    marks: bool = True,
    progress: Progress = no_progress,
    categories: Sequence[Category] = (),
) -> Outcome:
    """
    Args:
        kg: A graph file to use. Without one, the folder's graph is used if it was edited, and else one is drawn.
        marks: False to use the graph for themes only.
    """
    if any((out / name).exists() and (out / name).samefile(reviews.path) for name in folder.FILES):
        raise InputError(f"The results would replace {reviews.path} itself; choose another folder with --out.")
    rows = _count_rows(reviews)
    own_graph = out / folder.GRAPH
    keep = folder.is_edited(out, folder.GRAPH) and (kg is None or (kg.exists() and kg.samefile(own_graph)))
    source = own_graph if keep else kg
    graph = read_graph(source) if source else None
    graph_bytes = source.read_bytes() if source else b""  # The file itself, for the user's comments in it.
    engine = Engine.load(model)
    if categories:
        _ = engine.categoriser  # Any fault in loading it comes before the slow work.

    with folder.staging(out) as scratch:
        if graph is None:
            graph = engine.draw_graph((review.text for review in reviews if not review.skipped), progress)
            graph_bytes = graph.to_yaml().encode()
        (scratch / folder.GRAPH).write_bytes(graph_bytes)
        with (scratch / folder.REVIEWS).open("wb") as file:
            results = _results(engine, reviews, graph, marks, categories)
            file.writelines(map(result_line, progress(results, desc="Reading reviews", total=rows)))

        # No checksum for a kept graph, so that every later run takes it for edited too.
        written = (folder.REVIEWS,) if keep else (folder.REVIEWS, folder.GRAPH)
        run = {
            "package_version": __version__,
            "date": date.today().isoformat(),
            "model": engine.describe(),
            "settings": {
                "file": reviews.path.name,
                "text_column": reviews.text_column,
                "id_column": reviews.id_column,
                "group_by": reviews.group_by,
                "encoding": reviews.encoding,
                "graph": "edited" if keep else kg.name if kg else "drawn",
                "marks": marks,
                "categories": {category.name: category.hints for category in categories},
            },
            "checksums": {name: folder.checksum(scratch / name) for name in written},
        }
        summary = _draw(scratch, scratch, run)
        if keep:
            (scratch / folder.GRAPH).unlink()
        set_aside = tuple(folder.set_aside(out / name) for name in written if folder.is_edited(out, name))
    return Outcome(summary, keep, set_aside)


def _results(
    engine: Engine, reviews: Iterable[Review], graph: DomainGraph, marks: bool, categories: Sequence[Category]
) -> Iterator[Result]:
    rows, *ahead = itertools.tee(reviews, 3 if categories else 2)
    texts = [("" if review.skipped else review.text for review in each) for each in ahead]
    verdicts = engine.categorise(texts[1], categories, graph) if categories else itertools.repeat({})
    return map(Result, rows, engine.tag(texts[0], graph, marks), verdicts)


def redraw(out: Path) -> Summary:
    """Regroup the stored mentions by the folder's graph, and rewrite its report and tables."""
    run = folder.read_run(out)
    with folder.staging(out) as scratch:
        return _draw(out, scratch, run)


def _draw(source: Path, target: Path, run: dict[str, Any]) -> Summary:
    graph = read_graph(source / folder.GRAPH)
    summary = summarise(read_results(source / folder.REVIEWS), graph)
    write_aspects(summary, target / folder.ASPECTS)
    if summary.groups:
        write_groups(summary, target / folder.GROUPS)
    if summary.categories:
        write_categories(summary, target / folder.CATEGORIES)
    write_report(summary, graph, run, target / folder.REPORT)
    counts = {
        "rows": summary.reviews + summary.skipped.total(),
        "analysed": summary.reviews,
        "skipped": summary.skipped.total(),
        "mentions": summary.mentions,
        "themes": len(summary.themes),
    }
    folder.write_run(target, {**run, "counts": counts})
    return summary


def _count_rows(reviews: ReviewFile) -> int:
    """Reads the whole file, so that a fault in its last line is found before any slow work."""
    rows, usable, groups = 0, 0, set()
    for review in reviews:
        rows += 1
        usable += not review.skipped
        groups.add(group_key(review.group or ""))
        if len(groups) > MAX_GROUPS:
            raise InputError(
                f'The column "{reviews.group_by}" has over {MAX_GROUPS:,} different values; '
                "choose one with fewer for --group-by."
            )
    if not usable:
        raise InputError(
            f'No row of {reviews.path.name} has a review in the column "{reviews.text_column}"; '
            "check the file, or choose another column with --text-column."
        )
    return rows
