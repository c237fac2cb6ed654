"""The main job, from a file of reviews to an analysis folder; and rendering that folder again after an edit."""

from __future__ import annotations

import logging
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from hf_kgabsa import __version__
from hf_kgabsa.analysis import folder
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.run import shards
from hf_kgabsa.analysis.run.outputs import count_baseline, stored_baseline, write_outputs
from hf_kgabsa.analysis.run.rows import Job
from hf_kgabsa.analysis.run.survey import Survey, digest
from hf_kgabsa.analysis.run.unfinished import Unfinished
from hf_kgabsa.analysis.summary import Options, Summary
from hf_kgabsa.analysis.summary.changes import Baseline, Change
from hf_kgabsa.analysis.summary.periods import PERIODS
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.editing import text_with_key_points
from hf_kgabsa.knowledge.graph_files import read_graph
from hf_kgabsa.knowledge.progress import Progress, no_progress
from hf_kgabsa.models.categories import Category
from hf_kgabsa.models.graph import DomainGraph

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    """
    Args:
        set_aside: The new names of the user's files that the run would have replaced.
        changes: Those since the baseline, if there is one.
        missing_rows: How many of the rows that were analysed are no longer in `reviews.jsonl`.
        earlier: The folder that now holds the results of other reviews, which the run replaced.
        reused_rows: How many rows an earlier run had already done.
        started_over: Whether an unfinished run's rows were of no use, because something had changed.
    """

    summary: Summary
    set_aside: Sequence[Path]
    changes: Sequence[Change] = ()
    missing_rows: int = 0
    earlier: Path | None = None
    kept_edited_graph: bool = False
    reused_rows: int = 0
    started_over: bool = False


class _Past(NamedTuple):
    """What a run takes from its baseline."""

    graph: DomainGraph | None = None
    figures: Baseline | None = None


def analyze_file(
    reviews: ReviewFile,
    out: Path,
    model: str | None = None,
    kg: Path | None = None,
    marks: bool = True,
    progress: Progress = no_progress,
    categories: Sequence[Category] = (),
    runtime: str = "auto",
    *,
    period: str | None = None,
    baseline: Path | None = None,
    drop_duplicates: bool = False,
) -> Outcome | None:
    """
    Resumes an earlier run of the same job. Of several processes, only the first has an outcome.

    Args:
        kg: A graph file to use. Without one, the folder's graph is used if it was edited, and else one is induced.
        marks: False to use the graph for themes only.
        period: "day", "week", "month", "quarter" or "year", for the trends. Without one, it suits the dates.
        baseline: The folder of an earlier analysis, whose themes and key points are kept, and compared with.
        drop_duplicates: Whether a repeated text counts once.
    """
    _check_period(period, reviews)
    for path in reviews.paths:
        folder.check_spared(out, path)
    survey = Survey.of(reviews)
    shard = shards.Shard.of_this_process()
    if kg and shard.rank == 0:
        read_graph(kg)  # Any fault in this or in a model comes before the folder is touched.
    past = _read_baseline(Path(baseline), out, drop_duplicates) if baseline and shard.rank == 0 else _Past()
    job = Job(survey, Engine.load(model, runtime), marks, categories, shard)
    if past.figures and past.figures.has_points and not job.engine.tagger.finds_statements:
        raise InputError(
            f"The baseline {baseline} has key points, and this model finds none; use the model that analysed it."
        )
    if categories:
        job.engine.check_categories(categories)
    if shard.rank:
        job.follow()
        return None
    with folder.held(out) as set_aside:
        finish = _analyze(job, out, kg, progress, Options(period, drop_duplicates), past)
        del job  # The report takes the models' place in memory.
        return _logged(finish(set_aside), out)


def _check_period(period: str | None, reviews: ReviewFile) -> None:
    if period is not None and period not in PERIODS:
        raise InputError(f'There is no period "{period}"; choose one of {", ".join(PERIODS)}.')
    if period and not reviews.date_column:
        raise InputError("`period` has no dates to apply to; name their column with `date_column`.")


def _read_baseline(baseline: Path, out: Path, drop_duplicates: bool) -> _Past:
    folder.read_run(baseline)
    if out.exists() and out.samefile(baseline):
        raise InputError(f"The results would replace their baseline, {baseline}; choose another folder with `out`.")
    graph = read_graph(baseline / folder.GRAPH)
    return _Past(graph, count_baseline(baseline, graph, drop_duplicates))


def _analyze(
    job: Job, out: Path, kg: Path | None, progress: Progress, options: Options, past: _Past
) -> Callable[[list[Path]], Outcome]:
    """Does all that needs a model, and returns the rest of the run."""
    graph_key = digest(job.graph_key, past.graph.to_yaml()) if past.graph else job.graph_key
    unfinished, own_graph = Unfinished(out / folder.UNFINISHED), out / folder.GRAPH
    last = folder.read_run(out) if (out / folder.RUN).exists() else {"checksums": {}}
    keep = folder.is_edited(out, folder.GRAPH) and (kg is None or kg.samefile(own_graph))
    is_grown = False
    if source := own_graph if keep else kg:
        graph, graph_bytes = read_graph(source), source.read_bytes()  # The file itself, for the user's comments in it.
        if is_grown := job.engine.lacks_key_points(graph):
            grown = job.engine.induce_key_points(job.survey.texts(), graph, progress)
            graph_bytes = text_with_key_points(graph_bytes.decode("utf-8-sig"), grown).encode()
            graph = DomainGraph.from_yaml(graph_bytes.decode())
    else:
        is_induced = last.get("graph_key") == graph_key and own_graph.is_file()
        graph_bytes = (
            own_graph.read_bytes() if is_induced else _induced_graph(job, graph_key, past, unfinished, progress)
        )
        graph = DomainGraph.from_yaml(graph_bytes.decode())

    key, sizes, checksums = job.rows_key(graph), job.survey.sizes, {}
    is_done = last.get("rows_key") == key and folder.is_as_written(out, folder.REVIEWS)
    start = len(sizes) if is_done else unfinished.resume(key, sizes)
    rows = (row for number in unfinished.append(job.lead(graph, start)) for row in range(sizes[number]))
    reused = sum(sizes[:start])
    deque(rows if is_done else progress(rows, desc="Reading reviews", initial=reused, total=sum(sizes)), maxlen=0)

    scratch = folder.scratch(out, folder.REFRESHED if is_done else folder.UNFINISHED)
    results, written = (out / folder.REVIEWS, []) if is_done else (unfinished.rows, [folder.REVIEWS])
    checksums[folder.REVIEWS] = folder.checksum(results)
    if is_grown or not keep:
        (scratch / folder.GRAPH).write_bytes(graph_bytes)
        written.append(folder.GRAPH)
    if not keep:  # A kept graph has no checksum, so that every later run takes it for edited too.
        checksums[folder.GRAPH] = folder.checksum(scratch / folder.GRAPH)
    run = {
        **_describe(job, "edited" if keep else kg.name if kg else "drawn", options, past),
        "checksums": checksums,
        "graph_key": None if source else graph_key,
        "rows_key": key,
        "texts_key": job.survey.texts_digest,
        "analysed_rows": sum(sizes),
    }

    def finish(set_aside: list[Path]) -> Outcome:
        report, rendered = write_outputs(results, graph, scratch, run, past.figures)
        is_other_file = (out / folder.RUN).exists() and not is_done and last.get("texts_key") != run["texts_key"]
        earlier = folder.unused_name(out / folder.EARLIER) if is_other_file else None
        set_aside += folder.move_in(scratch, [*written, *rendered], keep_earlier=is_other_file)
        unfinished.discard(key)
        started_over = unfinished.had_rows and not start
        return Outcome(report.summary, set_aside, report.changes, 0, earlier, keep, reused, started_over)

    return finish


def _induced_graph(job: Job, key: str, past: _Past, unfinished: Unfinished, progress: Progress) -> bytes:
    if (graph := unfinished.induced_graph(key)) is None:
        graph = job.engine.induce_graph(job.survey.texts(), progress, kept=past.graph).to_yaml().encode()
        unfinished.keep_induced_graph(key, graph)
    return graph


def _describe(job: Job, graph: str, options: Options, past: _Past) -> dict[str, Any]:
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
            "delimiter": reviews.delimiter,
            "header_row": reviews.header_row,
            "date_order": reviews.date_order,
            "date_format": reviews.date_format,
            "graph": graph,
            "marks": job.marks,
            "categories": {category.name: category.hints for category in job.categories},
            "category_examples": {
                c.name: {"examples": c.examples, "not": c.kept_out} for c in job.categories if c.has_examples
            },
            "period": options.period,
            "drop_duplicates": options.drop_duplicates,
            "baseline": past.figures and past.figures.name,
        },
    }


def refresh(out: Path) -> Outcome:
    """Regroup the stored statements by the folder's graph, and rewrite its report and tables, with the same options."""
    folder.read_run(out)  # Before anything is written to what may be any folder.
    with folder.held(out) as set_aside:
        run, graph = folder.read_run(out), read_graph(out / folder.GRAPH)
        baseline, scratch = stored_baseline(out, run), folder.scratch(out, folder.REFRESHED)
        report, rendered = write_outputs(out / folder.REVIEWS, graph, scratch, run, baseline)
        set_aside += folder.move_in(scratch, rendered)
        return _logged(Outcome(report.summary, set_aside, report.changes, report.missing_rows), out)


def _logged(outcome: Outcome, out: Path) -> Outcome:
    if outcome.reused_rows:
        _log.info(f"{outcome.reused_rows:,} rows were already done, by an earlier run on the same input and settings.")
    if outcome.started_over:
        _log.info("An unfinished run had another input, model, term list or setting, so none of its rows were used.")
    if outcome.kept_edited_graph:
        _log.warning(f"Used {out / folder.GRAPH} as you edited it. To have a new one induced, delete it.")
    for path in outcome.set_aside:
        _log.warning(f"Your edited file is kept as {path}.")
    if outcome.earlier:
        _log.warning(
            f"{out} held the results of other reviews, or of an earlier version. They are kept in {outcome.earlier}."
        )
    for text in outcome.summary.lost:
        _log.warning(
            f'Warning: statements were matched to "{text}", which {out / folder.GRAPH} no longer has. If you renamed '
            "it, put those words in its `examples`, or analyse the reviews again."
        )
    if disputed := outcome.summary.disputed:
        _log.warning(
            f"Warning: the mentions have another polarity than their statement in {disputed:,} of the statements. "
            "The report counts the statement's, so correct that too if you changed only a mention."
        )
    if outcome.missing_rows:
        _log.warning(
            f"Warning: {out / folder.REVIEWS} lacks {outcome.missing_rows:,} of the rows that were analysed, so no "
            "figure counts them. If it was cut by mistake, analyse the reviews again."
        )
    return outcome
