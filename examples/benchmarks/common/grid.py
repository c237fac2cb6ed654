"""Running a grid of trainings, several at once if asked. A run whose file is in the work folder is not run again."""

from __future__ import annotations

import argparse
import gc
import json
import os
import shlex
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import asdict
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, stdev
from typing import Any

import torch
from transformers import HfArgumentParser

from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.graph_files import write_text
from hf_kgabsa.training.evaluation import describe_machine
from hf_kgabsa.training.settings import TASKS, Settings, checked, read_config

# The second folder's files have settings that only a benchmark knows, and `kgabsa train` does not.
CONFIGS = (Path(__file__).parents[2] / "configs", Path(__file__).parents[1] / "configs")

Run = Callable[[Any, Path], dict[str, Any]]


def add_grid_flags(parser: argparse.ArgumentParser, seeds: Sequence[int]) -> None:
    parser.add_argument("work", type=Path, help="the folder for each run's scores and predictions")
    parser.add_argument("--seeds", type=int, nargs="+", default=seeds)
    parser.add_argument("--jobs", type=int, default=1, help="runs at once; one GPU has room for about 15")
    parser.add_argument("--set", nargs="+", default=[], metavar="NAME=VALUE", help="in place of a system's setting")


def settings_of(system: str, *changes: str, kind: type[Settings] | None = None) -> Any:
    """A file's settings, with changes such as "epochs=2". `kind` is for a benchmark that adds to its task's."""
    paths = [folder / f"{system}.yaml" for folder in CONFIGS]
    given = read_config(next(filter(Path.exists, paths), paths[0]))
    task = given.pop("task", "aspects")
    flags = [f"--{change}" for change in (*(f"{name}={value}" for name, value in given.items()), *changes)]
    parser = HfArgumentParser(kind or TASKS[task], allow_abbrev=False)
    settings, unknown = parser.parse_args_into_dataclasses(flags, True, look_for_args_file=False)
    if unknown:
        raise InputError(f'"{unknown[0].removeprefix("--")}" is not a setting of {system}; correct or remove it.')
    return checked(settings)


def run_grid(run: Run, grid: Mapping[Path, Settings], jobs: int) -> None:
    """`run` takes the settings and the run's file, and returns what to save in it."""
    for path, settings in grid.items():
        saved = json.loads(path.read_bytes())["settings"] if path.exists() else {}
        if any(saved.get(name, value) != value for name, value in asdict(settings).items()):
            raise InputError(f"{path} was run with other settings; delete it, or choose another work folder.")
    command = shlex.join(["python", *sys.orig_argv[1:]])
    context = get_context("forkserver")
    context.set_forkserver_preload(["__main__"])
    with ProcessPoolExecutor(jobs, context, torch.set_num_threads, (max(1, torch.get_num_threads() // jobs),)) as pool:
        runs = [pool.submit(_run_one, run, s, path, command) for path, s in grid.items() if not path.exists()]
        for finished in as_completed(runs):
            if finished.exception():
                print(f"A run failed, so no more will be queued: {finished.exception()}", file=sys.stderr, flush=True)
                pool.shutdown(cancel_futures=True)
            print(finished.result(), flush=True)


def _run_one(run: Run, settings: Settings, path: Path, command: str) -> str:
    path.parent.mkdir(parents=True, exist_ok=True)
    start = time.monotonic()
    with Path(os.devnull).open("w") as silence, redirect_stdout(silence), redirect_stderr(silence):
        result = run(settings, path)
    method = {"command": command, "settings": asdict(settings), "machine": describe_machine()}
    write_text(path, json.dumps({**method, **result}))
    gc.collect()
    torch.cuda.empty_cache()
    return f"{path} in {time.monotonic() - start:.0f} s"


def saved_runs(folder: Path) -> dict[str, dict[str, Any]]:
    return {path.stem: json.loads(path.read_bytes()) for path in sorted(folder.glob("*.json"))}


def spread(values: Sequence[float]) -> dict[str, Any]:
    each = [round(value, 4) for value in values]
    return {"mean": mean(values), "sd": stdev(values) if len(values) > 1 else None, "each": each}


def method_of(runs: Sequence[Mapping[str, Any]], note: str | None) -> dict[str, Any]:
    """What a system's runs have in common."""
    return {
        "commands": sorted({run["command"] for run in runs}),
        "machines": list({json.dumps(run["machine"]): run["machine"] for run in runs}.values()),
        "note": note,
        "seeds": sorted({run["settings"]["seed"] for run in runs}),
        "settings": {k: v for k, v in runs[0]["settings"].items() if all(r["settings"].get(k, v) == v for r in runs)},
    }
