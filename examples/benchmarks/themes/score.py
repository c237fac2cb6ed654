"""Scores one system's themes, categories and complaints on one split, and merges that into the result file. Resumes."""

from __future__ import annotations

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

from examples.benchmarks.common.timing import KGABSA
from examples.benchmarks.themes import usual_recipe
from hf_kgabsa.analysis.folder import read_run
from hf_kgabsa.data.public.theme_sets import ABSENT_NAMES, CATEGORIES, SPLITS, THEME_SETS, load_theme_set
from hf_kgabsa.training.evaluation import describe_machine, write_record
from hf_kgabsa.training.evaluation.themes import Findings, mean_f1, read_findings, score_findings, write_texts

ROOT = Path(__file__).parents[3]


@dataclass(frozen=True)
class Checkout:
    """`kgabsa analyze` as one checkout of this repository has it."""

    root: Path
    model: str | None = None

    def find(self, texts: Sequence[str], names: Sequence[str], work: Path) -> Findings:
        """A second call with the same `work` reuses the graph."""
        command = [*KGABSA, "analyze", write_texts(texts, work).name, "--text-column", "text", "--out", "out"]
        if names:
            (work / "categories.txt").write_text("\n".join(names), encoding="utf-8")
            command += ["--categories", "categories.txt"]
        if self.model:
            command += ["--model", str(Path(self.model).resolve()) if Path(self.model).exists() else self.model]
        # Not in this checkout's root, where `python -m` would find its package before the one on PYTHONPATH.
        environment = os.environ | {"PYTHONPATH": str(self.root.resolve())}
        subprocess.run(command, cwd=work, env=environment, check=True, stdout=subprocess.DEVNULL)
        return read_findings(work / "out")


def score_set(checkout: Checkout | None, name: str, split: str, work: Path) -> dict[str, Any]:
    """One set's scores, and the method that gave them. Without a checkout, those of the usual recipe."""
    reviews = load_theme_set(name, split)
    texts, names = [review.text for review in reviews], list(CATEGORIES[name])
    findings = checkout.find(texts, names, work) if checkout else usual_recipe.find(texts)
    scores = {"reviews": len(reviews), **score_findings(findings, reviews)}
    if not checkout:
        return {"method": usual_recipe.METHOD, "scores": scores}
    if names:
        scores["absent_names"] = absent_shares(checkout.find(texts, ABSENT_NAMES, work))
    run = read_run(work / "out")
    model = run["model"] | {"name": Path(run["model"]["name"]).name}
    # `analyze` has no seed to choose: its sample's is fixed at 0.
    return {"method": {"version": run["package_version"], "model": model, "seeds": [0]}, "scores": scores}


def absent_shares(findings: Findings) -> dict[str, Any]:
    """The share of reviews in which each name is found, their mean, and the share in which any is."""
    found = [{name for name, _ in labels} for labels in findings.categories or ()]
    by_name = {name: mean(float(name in names) for names in found) for name in ABSENT_NAMES}
    return {"by_name": by_name, "mean": mean(by_name.values()), "any": mean(float(bool(names)) for names in found)}


def summary(scores: dict[str, dict[str, Any]]) -> dict[str, float]:
    """Means over the sets that have each measure."""
    absent = [its["absent_names"]["mean"] for its in scores.values() if "absent_names" in its]
    return mean_f1(scores) | ({"absent_names": mean(absent)} if absent else {})


def main(record: Path, split: str, release: Path | None, usual: bool, model: str | None, work: Path) -> None:
    if release and not (release / "hf_kgabsa/__main__.py").is_file():
        sys.exit(f"{release} is not a checkout of hf-kgabsa; make one with git worktree add.")
    system = "usual_recipe" if usual else "release" if release else f"ours, {Path(model).name}" if model else "ours"
    flags = ["--usual"] if usual else ["--release", "FOLDER"] if release else []
    flags += ["--model", Path(model).name] if model else []
    checkout, work = None if usual else Checkout(release or ROOT, model), work / f"{system}-{split}"
    done = {}
    for name in THEME_SETS:
        (work / name).mkdir(parents=True, exist_ok=True)
        if not (kept := work / f"{name}.json").exists():
            write_record(kept, score_set(checkout, name, split, work / name))
        done[name] = json.loads(kept.read_bytes())
        print(name, summary({name: done[name]["scores"]}) or done[name]["scores"]["complaints"], flush=True)

    scores = {name: its["scores"] for name, its in done.items()}
    results = json.loads(record.read_bytes()) if record.exists() else {}
    results.setdefault(split, {})[system] = {
        "command": shlex.join(["python", "-m", "examples.benchmarks.themes.score", "--split", split, *flags]),
        **done[THEME_SETS[0]]["method"],
        "split": split,
        "machine": describe_machine(),
        "mean": summary(scores),
        "scores": scores,
    }
    write_record(record, results)
    print("mean", summary(scores))
    shutil.rmtree(work)  # So that the next run, perhaps of changed code, starts afresh.


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=SPLITS, required=True, help="tune on dev, and report on test")
    systems = parser.add_mutually_exclusive_group()
    systems.add_argument("--model", metavar="NAME|PATH", help="this version with another tagger than its own")
    systems.add_argument("--release", type=Path, metavar="FOLDER", help="a checkout of an earlier release")
    systems.add_argument("--usual", action="store_true", help="the usual recipe: k-means and SST-2")
    parser.add_argument(
        "--record", type=Path, default=ROOT / "examples/benchmarks/results/themes.json", help="the result file"
    )
    parser.add_argument("--work", type=Path, default=Path("build/themes"), help="where an unfinished run is kept")
    main(**vars(parser.parse_args()))
