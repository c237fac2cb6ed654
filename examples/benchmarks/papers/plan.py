"""Which runs are made, in what order, and what is chosen between them. Every choice is made on dev scores alone."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import mean
from typing import Any

from examples.benchmarks.category_results.released import ReleasedSettings, run_released
from examples.benchmarks.common.grid import Run, settings_of
from examples.benchmarks.cross_domain_results.train import run_system, system_settings
from examples.benchmarks.cross_domain_results.tune_recipe import SOURCES, run_trial, trial_grid
from examples.benchmarks.papers.costs import category_minutes, tagger_minutes
from hf_kgabsa.data.public.cross_domain import PAIRS

STAGES = ("options", "recipe", "bert_pt", "bilstm", "mams", "aagcn_bert", "roberta", "eight_runs")
# An option must gain this much dev F1 to be kept.
MARGIN = 0.005
ALL_PAIRS = tuple(f"{source}_to_{target}" for source, target in PAIRS)
# The two with the smallest source.
TRIAL_PAIRS = ("laptops_to_restaurants", "laptops_to_devices")
RESTAURANT_SETS = ("rest15", "rest16")
RELEASED = "aagcn-released"
# Of our recipe, on laptops' dev split: a settings file, and changes to it.
TRIALS = {
    "minilm": ("minilm-adapted", ["pivot_tokens=false"]),
    "pivot_tokens": ("minilm-adapted", []),
    "mean_teacher": ("minilm-adapted", ["pivot_tokens=false", "mean_teacher=0.25"]),
    "learns_subjects": ("minilm-adapted", ["pivot_tokens=false", "learns_subjects=true"]),
    "rounds": ("minilm-adapted", ["pivot_tokens=false", "rounds=4"]),
    "bert": ("bert-adapted", ["epochs=1"]),
    "mpnet": ("mpnet-adapted", []),
    "roberta": ("roberta-adapted", []),
    "language_epochs": ("roberta-adapted", ["language_epochs=2"]),
}


@dataclass(frozen=True)
class Batch:
    """Runs that do not depend on each other, each under the file for its result."""

    run: Run
    grid: dict[Path, Any]
    cost: Callable[[Any], float]

    def results(self) -> list[dict[str, Any]]:
        """Empty until all of them have run."""
        return [json.loads(path.read_bytes()) for path in self.grid] if all(map(Path.exists, self.grid)) else []


@dataclass
class Plan:
    """
    Each stage yields batches, and looks at a batch's results before it yields the next.

    Args:
        costly: Where those results are missing, as in a dry run, go on with the costlier side and not the cheaper.
        choices: Those that results have settled so far.
    """

    work: Path
    vectors: str | None = None
    senticnet: str | None = None
    costly: bool = False
    choices: dict[str, dict[str, Any]] = field(default_factory=dict)

    def options(self) -> Iterator[Batch]:
        yield from self.trials().values()

    def recipe(self) -> Iterator[Batch]:
        """As it was frozen, and the same encoder trained plainly."""
        yield self._pairs("mpnet-adapted")
        yield self._pairs("mpnet-cpu")

    def bert_pt(self) -> Iterator[Batch]:
        """With the authors' false marks, and the optimiser that does better. Plain BERT has been run with ours."""
        ours, theirs = (self._pairs(system, TRIAL_PAIRS) for system in ("bert-pt-either-cpu", "bert-pt-authors-cpu"))
        yield from (ours, theirs)
        as_theirs = self._keeps("optimiser", ours, theirs)
        yield self._pairs("bert-pt-authors-cpu" if as_theirs else "bert-pt-either-cpu")
        yield self._pairs("bert-authors-cpu" if as_theirs else "bert-cpu")

    def bilstm(self, runs: int = 3) -> Iterator[Batch]:
        yield self._released("bilstm", RESTAURANT_SETS, runs, RELEASED, f"vectors={self.vectors}")

    def mams(self) -> Iterator[Batch]:
        """MAMS has a dev split of its own, and five times the steps, so it is scored only after each epoch."""
        shared = (RELEASED, f"vectors={self.vectors}", "score_every=0")
        for graph, changes in {
            "released": (),
            "beta": ("graph=paper", f"source={self.senticnet}"),
            "unweighted": ("graph=paper", "use_weights=false"),
        }.items():
            yield self._released(f"mams-{graph}", ["mams"], 1, *shared, *changes)
            yield self._released(f"mams-{graph}-reading", ["mams"], 1, *shared, *changes, "reads_category=true")

    def aagcn_bert(self) -> Iterator[Batch]:
        graph = self._released("aagcn-bert", RESTAURANT_SETS, 3, "aagcn-bert-released-cpu")
        plain = self._released("bert", RESTAURANT_SETS, 3, "aagcn-bert-released-cpu", "blocks=0")
        yield replace(graph, grid=graph.grid | plain.grid)

    def roberta(self) -> Iterator[Batch]:
        yield from map(self._pairs, ("roberta-cpu", "roberta-pt-cpu"))

    def eight_runs(self) -> Iterator[Batch]:
        """The authors keep the best of eight. The best of three can only be lower."""
        yield from self.bilstm(8)

    def trials(self) -> dict[str, Batch]:
        return {
            name: Batch(run_trial, trial_grid(self.work / "tuning" / system, system, changes, SOURCES), tagger_minutes)
            for name, (system, changes) in TRIALS.items()
        }

    def _keeps(self, name: str, old: Batch, new: Batch) -> bool:
        results = old.results(), new.results()
        if not all(results):
            return self.costly
        without, with_it = (mean(max(run["dev_by_epoch"]) for run in runs) for runs in results)
        self.choices[name] = {"without": without, "with": with_it, "kept": with_it - without >= MARGIN}
        return self.choices[name]["kept"]

    def _pairs(self, system: str, pairs: Sequence[str] = ALL_PAIRS) -> Batch:
        folder = self.work / "cross-domain" / system
        grid = {folder / f"{pair}_1-0.json": system_settings(system, f"data={pair}_1") for pair in pairs}
        return Batch(run_system, grid, tagger_minutes)

    def _released(self, name: str, sets: Sequence[str], runs: int, system: str, *changes: str) -> Batch:
        grid = {
            self.work / RELEASED / name / f"{data}-{seed}.json": settings_of(
                system, *changes, f"data={data}", f"seed={seed}", kind=ReleasedSettings
            )
            for seed in range(runs)
            for data in sets
        }
        return Batch(run_released, grid, category_minutes)
