"""The main job, from a file of reviews to an analysis folder; and redrawing that folder after an edit."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from hf_kgabsa import __version__
from hf_kgabsa.analysis import folder
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.report import write_report
from hf_kgabsa.analysis.report.tables import write_aspects, write_categories, write_groups, write_trends
from hf_kgabsa.analysis.run import shards
from hf_kgabsa.analysis.run.rows import Job
from hf_kgabsa.analysis.run.survey import Survey
from hf_kgabsa.analysis.run.unfinished import Unfinished
from hf_kgabsa.analysis.summary import Summary, summarise
from hf_kgabsa.data.results import read_results
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.knowledge.graph_files import read_graph
from hf_kgabsa.knowledge.progress import Progress, no_progress
from hf_kgabsa.models.categories import Category
from hf_kgabsa.models.graph import DomainGraph


@dataclass(frozen=True)
class Outcome:
    """
    Args:
        set_aside: The new names of the user's files that the run would have replaced.
        reused_rows: How many rows an earlier run had already done.
        started_over: Whether an unfinished run's rows were of no use, because something had changed.
    """

    summary: Summary
    set_aside: Sequence[Path]
    kept_edited_graph: bool = False
    reused_rows: int = 0
    started_over: bool = False


def analyze_file(
    reviews: ReviewFile,
    out: Path,
    model: str | None = None,
    kg: Path | None = None,
    marks: bool = True,
    progress: Progress = no_progress,
    categories: Sequence[Category] = (),
    runtime: str = "auto",
) -> Outcome | None:
    """
    Goes on from where an earlier run of the same job stopped. Of several processes, only the first has an outcome.

    Args:
        kg: A graph file to use. Without one, the folder's graph is used if it was edited, and else one is drawn.
        marks: False to use the graph for themes only.
    """
    for path in reviews.paths:
        folder.check_spared(out, path)
    survey = Survey.of(reviews)
    with shards.joined() as shard:
        if kg and shard.rank == 0:
            read_graph(kg)  # Any fault in this or in a model comes before the folder is touched.
        job = Job(survey, Engine.load(model, runtime), marks, categories, shard)
        if categories:
            _ = job.engine.categoriser
        if shard.rank:
            job.follow()
            return None
        with folder.held(out) as set_aside:
            return _analyze(job, out, kg, progress, set_aside)


def _analyze(job: Job, out: Path, kg: Path | None, progress: Progress, set_aside: list[Path]) -> Outcome:
    unfinished, own_graph = Unfinished(out / folder.UNFINISHED), out / folder.GRAPH
    last = folder.read_run(out) if (out / folder.RUN).exists() else {"checksums": {}}
    keep = folder.is_edited(out, folder.GRAPH) and (kg is None or kg.samefile(own_graph))
    if source := own_graph if keep else kg:
        graph, graph_bytes = read_graph(source), source.read_bytes()  # The file itself, for the user's comments in it.
    else:
        is_induced = last.get("graph_key") == job.graph_key and own_graph.is_file()
        graph_bytes = own_graph.read_bytes() if is_induced else _induced_graph(job, unfinished, progress)
        graph = DomainGraph.from_yaml(graph_bytes.decode())

    key, sizes, checksums = job.rows_key(graph), job.survey.sizes, {}
    is_done = last.get("rows_key") == key and folder.is_as_written(out, folder.REVIEWS)
    start = len(sizes) if is_done else unfinished.resume(key)
    rows = (row for number in unfinished.append(job.lead(graph, start)) for row in range(sizes[number]))
    reused = sum(sizes[:start])
    deque(rows if is_done else progress(rows, desc="Reading reviews", initial=reused, total=sum(sizes)), maxlen=0)

    scratch = folder.scratch(out, folder.REFRESHED if is_done else folder.UNFINISHED)
    results, written = (out / folder.REVIEWS, []) if is_done else (unfinished.rows, [folder.REVIEWS])
    checksums[folder.REVIEWS] = folder.checksum(results)
    if not keep:  # A kept graph has no checksum, so that every later run takes it for edited too.
        (scratch / folder.GRAPH).write_bytes(graph_bytes)
        checksums[folder.GRAPH] = folder.checksum(scratch / folder.GRAPH)
        written.append(folder.GRAPH)
    run = {
        **_describe(job, "edited" if keep else kg.name if kg else "drawn"),
        "checksums": checksums,
        "graph_key": None if source else job.graph_key,
        "rows_key": key,
    }
    summary, rendered = _render(results, graph, scratch, run)
    set_aside += folder.move_in(scratch, [*written, *rendered])
    unfinished.discard(key)
    return Outcome(summary, set_aside, keep, reused, unfinished.had_rows and not start)


def _induced_graph(job: Job, unfinished: Unfinished, progress: Progress) -> bytes:
    if (graph := unfinished.induced_graph(job.graph_key)) is None:
        graph = job.engine.induce_graph(job.survey.texts(), progress).to_yaml().encode()
        unfinished.keep_induced_graph(job.graph_key, graph)
    return graph


def _describe(job: Job, graph: str) -> dict[str, Any]:
    reviews = job.survey.reviews
    return {
        "package_version": __version__,
        "date": date.today().isoformat(),
        "model": job.engine.describe(),
        "processes": job.shard.count,
        "settings": {
            "file": reviews.name,
            "files": reviews.names,
            "part": reviews.part,
            "text_column": reviews.text_column,
            "text_columns": list(reviews.text_columns),
            "id_column": reviews.id_column,
            "group_by": reviews.group_by,
            "date_column": reviews.date_column,
            "rating_column": reviews.rating_column,
            "encoding": reviews.encoding,
            "graph": graph,
            "marks": job.marks,
            "categories": {category.name: category.hints for category in job.categories},
        },
    }


def refresh(out: Path) -> Outcome:
    """Regroup the stored mentions by the folder's graph, and rewrite its report and tables."""
    folder.read_run(out)  # Before anything is written to what may be any folder.
    with folder.held(out) as set_aside:
        graph, scratch = read_graph(out / folder.GRAPH), folder.scratch(out, folder.REFRESHED)
        summary, rendered = _render(out / folder.REVIEWS, graph, scratch, folder.read_run(out))
        return Outcome(summary, set_aside + folder.move_in(scratch, rendered))


def _render(results: Path, graph: DomainGraph, target: Path, run: dict[str, Any]) -> tuple[Summary, list[str]]:
    """Returns the names of the files that it wrote, too."""
    summary = summarise(read_results(results), graph)
    tables = {
        folder.ASPECTS: (write_aspects, True),
        folder.GROUPS: (write_groups, summary.groups),
        folder.CATEGORIES: (write_categories, summary.categories),
        folder.TRENDS: (write_trends, summary.dated),
    }
    names = [name for name, (_, is_wanted) in tables.items() if is_wanted]
    for name in names:
        tables[name][0](summary, target / name)
    write_report(summary, graph, run, target / folder.REPORT)
    counts = {
        "rows": summary.reviews + summary.skipped.total(),
        "analysed": summary.reviews,
        "skipped": summary.skipped.total(),
        "duplicates": summary.duplicates,
        "not_english": summary.not_english,
        "mentions": summary.mentions,
        "themes": len(summary.themes),
    }
    folder.write_run(target, {**run, "tables": names, "counts": counts})
    return summary, [*names, folder.REPORT, folder.RUN]
