"""
Tries settings of our recipe on the only target that it may be tuned on, and ranks them by their mean dev score.

    python -m examples.benchmarks.cross_domain_results.tune_recipe WORK --trials rounds=2 rounds=4,mean_teacher=0.25

A trial may change any setting of `kgabsa train`, and those of `recipe_options.py`.
"""

from __future__ import annotations

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from examples.benchmarks.common.grid import add_grid_flags, run_grid, settings_of
from examples.benchmarks.cross_domain_results.recipe_options import RecipeSettings, train_recipe
from hf_kgabsa.data.labels.lookup import load_labelled
from hf_kgabsa.data.public.cross_domain import PAIR_NAMES, unlabelled_target
from hf_kgabsa.models.marking import Marker
from hf_kgabsa.training.evaluation.scores import count_spans, scores_of
from hf_kgabsa.training.tagger.run import TaggerRun

SOURCES = ("restaurants", "devices")


def run_trial(settings: RecipeSettings, path: Path) -> dict[str, Any]:
    run, dev = TaggerRun(settings), load_labelled(settings.data, "dev")
    by_round = []

    def follow(marker: Marker) -> None:
        found = run.tagger([review.text for review in dev], marker)
        by_round.append(scores_of(count_spans(found, (review.mentions for review in dev)))["aspect"])

    # The dev sentences are among the unlabelled ones, and a graph induced from them would flatter the score.
    source, target, partition, _ = PAIR_NAMES[settings.data]
    train_recipe(run, unlabelled_target(source, target, partition, held_out=("test", "dev")), follow)
    return {"dev_by_round": by_round}


def trial_grid(
    work: Path, system: str, trial: Sequence[str], sources: Sequence[str], seed: int = 0, shared: Sequence[str] = ()
) -> dict[Path, RecipeSettings]:
    """A run from each source, in a folder that is named for the trial's changes."""
    return {
        work / (",".join(trial) or "unchanged") / f"{source}-{seed}.json": settings_of(
            system, *shared, *trial, f"data={source}_to_laptops_1", f"seed={seed}", kind=RecipeSettings
        )
        for source in sources
    }


def main(arguments: argparse.Namespace) -> None:
    grid, means = {}, {}
    for trial in arguments.trials:
        for seed in arguments.seeds:
            changes = trial.split(",")
            grid |= trial_grid(arguments.work, arguments.system, changes, arguments.sources, seed, arguments.set)
    run_grid(run_trial, grid, arguments.jobs)
    for trial in arguments.trials:
        runs = [json.loads(path.read_bytes()) for path in grid if path.parent.name == trial]
        means[trial] = mean(run["dev_by_round"][-1]["f1"] for run in runs)
    for trial in sorted(means, key=means.__getitem__):
        print(f"{100 * means[trial]:.1f} {trial}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add_grid_flags(parser, seeds=(0,))
    parser.add_argument("--trials", nargs="+", required=True, metavar="NAME=VALUE,...", help="settings to compare")
    parser.add_argument("--system", default="minilm-adapted", help="the name of a settings file")
    parser.add_argument("--sources", nargs="+", choices=SOURCES, default=SOURCES)
    main(parser.parse_args())
