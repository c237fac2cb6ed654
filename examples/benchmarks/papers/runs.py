"""
Makes the runs that settle both replications, one stage after another. A finished run is not repeated.

    python -m examples.benchmarks.papers.runs WORK --vectors FILE --senticnet FILE [--dry-run]
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from examples.benchmarks.common.grid import run_grid
from examples.benchmarks.papers.plan import STAGES, Plan
from hf_kgabsa.errors import InputError


def to_do(plan: Plan, stages: Sequence[str]) -> dict[Path, tuple[str, float]]:
    """The stage and the estimated minutes of each run that has no result yet."""
    runs: dict[Path, tuple[str, float]] = {}
    for stage in stages:
        for batch in getattr(plan, stage)():
            for path, settings in batch.grid.items():
                if not (path in runs or path.exists()):
                    runs[path] = stage, batch.cost(settings)
    return runs


def listing(plan: Plan, stages: Sequence[str]) -> str:
    cheap, costly = (to_do(replace(plan, costly=costly), stages) for costly in (False, True))
    lines = ["Estimated core-minutes on an AVX2 core, if each choice that is still open goes the cheaper way:"]
    lines += [f"{minutes:6.0f}  {stage:12}{path.relative_to(plan.work)}" for path, (stage, minutes) in cheap.items()]
    lines.append("\nstage        runs  core-hours  if each goes the costlier way")
    for name in (*stages, "all"):
        low, high = ([minutes for stage, minutes in its.values() if name in (stage, "all")] for its in (cheap, costly))
        lines.append(f"{name:12}{len(low):5}{sum(low) / 60:12.1f}{sum(high) / 60:8.1f}")
    return "\n".join(lines)


def main(arguments: argparse.Namespace) -> None:
    plan = Plan(arguments.work, arguments.vectors, arguments.senticnet)
    stages = [stage for stage in STAGES if stage in arguments.stages]
    if arguments.dry_run:
        print(listing(plan, stages))
        return
    for name, needed_by in (("vectors", {"bilstm", "mams", "eight_runs"}), ("senticnet", {"mams"})):
        if (needing := sorted(needed_by & set(stages))) and not Path(getattr(arguments, name) or "").is_file():
            raise InputError(f"The stage {needing[0]} needs a file for --{name}; name one, or choose other --stages.")
    for stage in stages:
        for batch in getattr(plan, stage)():
            run_grid(batch.run, batch.grid, arguments.jobs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work", type=Path, help="the folder for each run's scores and predictions")
    parser.add_argument("--vectors", help="word vectors in GloVe's format, for the BiLSTM")
    parser.add_argument("--senticnet", help="for the Beta weights on MAMS")
    parser.add_argument("--stages", nargs="+", choices=STAGES, default=STAGES)
    parser.add_argument("--jobs", type=int, default=1, help="runs at once, where they do not depend on each other")
    parser.add_argument("--dry-run", action="store_true", help="list the runs that are left, and estimate their cost")
    try:
        main(parser.parse_args())
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
