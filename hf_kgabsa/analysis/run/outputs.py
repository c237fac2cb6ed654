"""From the stored results and a graph to the tables, the page and `run.json`. It needs no model."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from hf_kgabsa.analysis import folder
from hf_kgabsa.analysis.report import Report, Spreadsheets, tables, write_report
from hf_kgabsa.analysis.summary import Counting, Options, summarise
from hf_kgabsa.analysis.summary.changes import Baseline, find_changes
from hf_kgabsa.data.results import read_results
from hf_kgabsa.errors import InputError
from hf_kgabsa.models.graph import DomainGraph


def write_outputs(
    results: Path, graph: DomainGraph, target: Path, run: Mapping[str, Any], baseline: Baseline | None
) -> tuple[Report, list[str]]:
    """Returns the names of the files that it wrote, too."""
    settings, first_format = run["settings"], run.get("format_version") == 1
    counting = Counting(graph, Options(settings.get("period"), bool(settings.get("drop_duplicates")), first_format))
    sheets, reread = Spreadsheets(target), partial(read_results, results)
    tables.write_statements(sheets, read_results(results), counting)
    summary = counting.summary()
    tables.write_figures(sheets, summary)
    tables.write_lists(sheets, summary, reread)
    if changes := find_changes(summary, baseline) if baseline else []:
        tables.write_changes(sheets, changes)
    sheets.write_workbook()
    if baseline:
        (target / folder.BASELINE).write_text(baseline.to_json(), encoding="utf-8")
    names = sheets.names + [folder.BASELINE] * bool(baseline)

    analysed_rows = run.get("analysed_rows") or run.get("counts", {}).get("rows", 0)
    report = Report(summary, counting.place, run, reread, baseline, changes, max(0, analysed_rows - summary.rows))
    write_report(report, target / folder.REPORT)
    counts = {
        "rows": summary.rows,
        "analysed": summary.reviews,
        "skipped": sum(summary.skipped.values()),
        "duplicates": summary.duplicates,
        "not_english": summary.not_english,
        "mentions": summary.mentions,
        "themes": sum(bool(theme.hits) for theme in summary.themes),
        "statements": summary.statements["all"],
        "unmatched": summary.statements["unmatched"],
        "points": sum(bool(point.hits) for point in summary.points),
    }
    folder.write_run(target, {**run, "analysed_rows": analysed_rows, "tables": names, "counts": counts})
    return report, [*names, folder.REPORT, folder.RUN]


def count_baseline(earlier: Path, graph: DomainGraph, drop_duplicates: bool) -> Baseline:
    """An earlier analysis, counted as the new one will be. What it hides counts too, since it may be shown again."""
    themes = (
        replace(theme, hidden=False, points=tuple(replace(point, hidden=False) for point in theme.points))
        for theme in graph.themes
    )
    results, options = read_results(earlier / folder.REVIEWS), Options(drop_duplicates=drop_duplicates)
    summary = summarise(results, replace(graph, themes=tuple(themes)), options)
    if not summary.reviews:
        raise InputError(f"The baseline {earlier} has no review to compare with; name another with `baseline`.")
    return Baseline.of(summary, earlier.resolve().name)


def stored_baseline(out: Path, run: Mapping[str, Any]) -> Baseline | None:
    try:
        return Baseline.from_json((out / folder.BASELINE).read_bytes()) if run["settings"].get("baseline") else None
    except (OSError, KeyError, TypeError, ValueError) as error:
        raise InputError(
            f"{out / folder.BASELINE} is missing or damaged; analyse the reviews again, with or without `baseline`."
        ) from error
