"""Gathers the runs of `train.py` into one result file, and plots Liang et al.'s figures 5 to 7. Trains nothing."""

from __future__ import annotations

import argparse
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from examples.benchmarks.category_results.train import PREPARED, corpus_of, prepare
from examples.benchmarks.common.figures import BLUE, ORANGE, plotting
from examples.benchmarks.common.grid import method_of, saved_runs, spread
from hf_kgabsa.data.public.public_sets import CATEGORY_SETS
from hf_kgabsa.models.processing_aagcn import category_parts
from hf_kgabsa.training.aagcn.settings import CategorySettings
from hf_kgabsa.training.evaluation import write_record

_MEASURES = ("accuracy", "macro_f1")
_WEIGHINGS = {"aagcn": "SenticNet", "aagcn-conceptnet": "ConceptNet", "aagcn-pruned": "pruned"}
_SWEPT = "rest15"


def summarise(runs: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """The mean over the sets, where there is one, is of the seeds that ran on all six."""
    sets: defaultdict[str, dict[int, Any]] = defaultdict(dict)
    for run in runs:
        sets[run["settings"]["data"]][run["settings"]["seed"]] = run["test"]
    whole = sorted(set.intersection(*(set(sets.get(name, ())) for name in CATEGORY_SETS)))
    return {
        "sets": {name: {m: spread([s[m] for s in its.values()]) for m in _MEASURES} for name, its in sets.items()},
        "all": {m: spread([mean(sets[name][seed][m] for name in sets) for seed in whole]) for m in _MEASURES}
        if whole
        else None,
    }


def coverage(settings: CategorySettings, prepared: Path) -> dict[str, float]:
    """The share of labels whose sentence has an aspect-aware word; of words that are one; and of those, over 0.9."""
    tables = prepare(settings, prepared).weights or {}
    rows = [
        [max(tables[name].get(word.lower(), 0) for name in category_parts(example.category)) for word in example.words]
        for example in corpus_of(settings.data).examples
    ]
    aware = [weight for row in rows for weight in row if weight]
    return {
        "sentences": mean(map(any, rows)),
        "words": len(aware) / sum(map(len, rows)),
        "saturated": mean(weight > 0.9 for weight in aware),
    }


def main(work: Path, record: Path, figures: Path, note: str | None) -> None:
    runs = {folder.name: list(saved_runs(folder).values()) for folder in sorted(work.glob("*/"))}
    variants = {name: {**method_of(its, note), **summarise(its)} for name, its in runs.items() if its}
    covered = {
        name: {
            data: coverage(CategorySettings(**{**runs[name][0]["settings"], "data": data}), PREPARED)
            for data in CATEGORY_SETS
        }
        for name in _WEIGHINGS
    }
    with plotting(figures / "aagcn.png", 3) as (*sweeps, bars):
        for axes, setting in zip(sweeps, ("hops", "blocks"), strict=True):
            swept = (v for name, v in variants.items() if name == "aagcn" or name.startswith(f"aagcn-{setting}-"))
            points = dict(sorted((v["settings"][setting], v["sets"][_SWEPT]["accuracy"]) for v in swept))
            means, spreads = ([100 * (point[key] or 0) for point in points.values()] for key in ("mean", "sd"))
            axes.errorbar(list(points), means, spreads, fmt="o-", color=BLUE, capsize=3)
            axes.set(xlabel=setting, ylabel=f"accuracy on {_SWEPT.upper()}")
        for shift, colour, (name, label) in zip(
            (-0.27, 0, 0.27), (BLUE, "#9aa5b4", ORANGE), _WEIGHINGS.items(), strict=True
        ):
            shares = [100 * its["sentences"] for its in covered[name].values()]
            bars.bar([index + shift for index in range(len(shares))], shares, 0.27, color=colour, label=label)
        bars.set(
            xticks=range(len(CATEGORY_SETS)), xticklabels=list(CATEGORY_SETS), ylabel="% with an aspect-aware word"
        )
        bars.legend(loc="lower center", framealpha=1)
    write_record(record, {"split": "test", "variants": variants, "coverage": covered})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("record", type=Path, help="the JSON file for the tables")
    parser.add_argument("figures", type=Path, help="the folder for the picture")
    parser.add_argument("--note", help="anything about these runs that their settings do not say")
    main(**vars(parser.parse_args()))
