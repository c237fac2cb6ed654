"""`make hub`: writes the data sets, the shipped models and the Space as Hub repos. It trains and uploads nothing."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import datasets
import transformers

from hf_kgabsa.errors import InputError
from hf_kgabsa.publishing.dataset_repos import REDISTRIBUTABLE, write_dataset_repo
from hf_kgabsa.publishing.model_cards import CATEGORISER, TAGGER
from hf_kgabsa.publishing.model_repos import SPACE, copy_trained_model, write_shipped_model, write_space
from hf_kgabsa.publishing.repo_folders import NAMESPACE, drafting


def write_repos(out: Path, graphs: Path | None, checkout: Path | None, models: Sequence[Path]) -> None:
    writers: dict[str, Callable[[Path], None]] = {}
    for folder in models:
        if (name := folder.resolve().name) in (*writers, *REDISTRIBUTABLE, TAGGER, CATEGORISER, SPACE):
            raise InputError(f"Another repo is already named {name}; rename the folder {folder}.")
        writers[name] = partial(copy_trained_model, folder=folder)
    if checkout:
        shipped = partial(write_shipped_model, results=checkout / "examples/benchmarks/results")
        writers |= {TAGGER: shipped, CATEGORISER: shipped, SPACE: partial(write_space, checkout=checkout)}
    for name, write in writers.items():
        with drafting(out, name) as draft:
            write(draft)
        print(out / NAMESPACE / name)
    if graphs:
        print(write_dataset_repo("domain_graphs", out, graphs))
    for name in REDISTRIBUTABLE:
        if name != "domain_graphs":
            print(write_dataset_repo(name, out))


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m hf_kgabsa.publishing.hub", description=__doc__)
    parser.add_argument("--out", type=Path, default="build/hub", help=f"where {NAMESPACE}/NAME goes (%(default)s)")
    parser.add_argument("--graphs", type=Path, help="a folder of graph files; without it, domain_graphs is left out")
    parser.add_argument(
        "--checkout", type=Path, help="the project's folder; without it, its models and Space are left out"
    )
    parser.add_argument("--models", type=Path, nargs="*", default=[], help="folders of trained models to add")
    arguments = parser.parse_args(argv)
    datasets.disable_progress_bars()
    transformers.logging.disable_progress_bar()
    try:
        write_repos(**vars(arguments))
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    except OSError as error:
        print(f"{arguments.out} cannot be written ({error.strerror}); name another folder.", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
