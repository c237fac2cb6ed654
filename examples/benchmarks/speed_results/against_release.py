"""Times `kgabsa analyze` and an earlier release's on one file, turn and turn about, with warm caches."""

from __future__ import annotations

import argparse
import json
import os
import tempfile
from contextlib import chdir
from pathlib import Path
from statistics import median

from examples.benchmarks.common.timing import KGABSA, Measured, measure
from hf_kgabsa.training.evaluation import describe_machine, write_record

ROOT = Path(__file__).resolve().parents[3]


def analyze(checkout: Path, reviews: Path) -> tuple[Measured, dict[str, object]]:
    os.environ["PYTHONPATH"] = str(checkout)
    # Not in this checkout's root, where `python -m` would find its package before the one on PYTHONPATH.
    with tempfile.TemporaryDirectory() as work, chdir(work):
        measured = measure(*KGABSA, "analyze", reviews, "--out", "out")
        run = json.loads(Path("out/run.json").read_bytes())
    return measured, {"version": run["package_version"], "model": run["model"], "rows": run["counts"]["rows"]}


def main(reviews: Path, release: Path, record: Path, runs: int) -> None:
    checkouts = {"release": release.resolve(), "ours": ROOT}
    for checkout in checkouts.values():
        analyze(checkout, ROOT / "examples/sample_reviews.csv")
    done = [{name: analyze(checkout, reviews.resolve()) for name, checkout in checkouts.items()} for _ in range(runs)]
    systems = {
        name: {
            **done[0][name][1],
            "each_seconds": [run[name][0].seconds for run in done],
            "seconds": median(run[name][0].seconds for run in done),
            "peak_megabytes": max(run[name][0].peak_megabytes for run in done),
        }
        for name in checkouts
    }
    command = f"make release-speed REVIEWS={reviews.name} RELEASE=FOLDER ARGS=--runs={runs}"
    write_record(record, {"command": command, "systems": systems, "machine": describe_machine()})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reviews", type=Path, help="the file to analyse")
    parser.add_argument("release", type=Path, help="a checkout of the release")
    parser.add_argument("record", type=Path, help="the JSON file for the times")
    parser.add_argument("--runs", type=int, default=2, help="of each (default: 2)")
    main(**vars(parser.parse_args()))
