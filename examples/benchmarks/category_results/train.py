"""
Liang et al.'s tables and sweeps, with the epoch chosen on dev data. It can be stopped and resumed.

    python -m examples.benchmarks.category_results.train WORK --vectors FILE --senticnet FILE --conceptnet FILE
"""

from __future__ import annotations

import argparse
import hashlib
import itertools
import json
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from examples.benchmarks.common.grid import add_grid_flags, run_grid, settings_of
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.data.public.public_sets import CATEGORY_SETS
from hf_kgabsa.knowledge.expansion.parsing import Parser
from hf_kgabsa.knowledge.graph_files import write_text
from hf_kgabsa.models.dependency_parser import DependencyParser
from hf_kgabsa.training.aagcn.inputs import weigh_categories
from hf_kgabsa.training.aagcn.run import CategoryCorpus, CategoryRun, Prepared
from hf_kgabsa.training.aagcn.settings import CategorySettings

OURS = ("source={conceptnet}", "kg=drawn", "prune=true")
# Each variant's file in examples/configs, and what it changes there.
VARIANTS = {
    "aagcn": ("aagcn",),
    "aagcn-paper": ("aagcn-paper",),
    **{f"aagcn-{name}": ("aagcn", f"distribution={name}") for name in ("one", "hop", "binomial", "poisson", "gamma")},
    "aagcn-no-weights": ("aagcn", "use_weights=false"),
    "aagcn-no-dependencies": ("aagcn", "use_dependencies=false"),
    "aagcn-fully-connected": ("aagcn", "fully_connected=true"),
    "aagcn-conceptnet": ("aagcn", "source={conceptnet}"),
    "aagcn-pruned": ("aagcn", *OURS),
    "aagcn-pruned-reading": ("aagcn", *OURS, "reads_category=true"),
    **{f"aagcn-hops-{hops}": ("aagcn", f"hops={hops}") for hops in (1, 2, 3, 4, 6, 7, 8)},
    **{f"aagcn-blocks-{blocks}": ("aagcn", f"blocks={blocks}") for blocks in (1, 3, 4, 5, 6)},
    "bert": ("bert-category",),
    "aagcn-bert": ("aagcn-bert",),
    "bert-cpu": ("aagcn-bert-cpu", "blocks=0"),
    "aagcn-bert-cpu": ("aagcn-bert-cpu",),
    "aagcn-bert-conceptnet": ("aagcn-bert", "source={conceptnet}"),
    "aagcn-bert-pruned": ("aagcn-bert", *OURS),
}
# On a CPU's schedule, the two largest sets get a pass fewer.
CHANGES = {(variant, data): ("epochs=2",) for variant in ("bert-cpu", "aagcn-bert-cpu") for data in ("rest14", "mams")}
_WEIGHING = ("data", "source", "kg", "distribution", "hops", "gamma1", "gamma2", "prune", "min_relatedness")

# Apart from the runs, which may be committed: the weights derive from SenticNet.
PREPARED = Path("build/aagcn/prepared")

corpus_of = cache(CategoryCorpus.load)


def prepare(settings: CategorySettings, folder: Path) -> Prepared:
    """The parse, the induced graph and the weights, each made once and kept in `folder`."""

    def kept(name: str, make: Callable[[], str]) -> Path:
        if not (folder / name).exists():
            write_text(folder / name, make())
        return folder / name

    def weights() -> str:
        induced = settings.kg == "drawn" and kept(
            f"{data}.yaml", lambda: Engine.load().induce_graph(corpus.train_texts).to_yaml()
        )
        chosen = replace(settings, kg=str(induced)) if induced else settings
        return json.dumps(weigh_categories(chosen, corpus.names, corpus.vocabulary, corpus.train_texts)[0])

    data, corpus = settings.data, corpus_of(settings.data)
    folder.mkdir(parents=True, exist_ok=True)
    key = hashlib.sha256(repr([getattr(settings, name) for name in _WEIGHING]).encode()).hexdigest()[:12]
    heads = kept(
        f"{data}-heads.json", lambda: json.dumps(DependencyParser.from_spacy(Parser().pipeline)(corpus.sentences))
    )
    tables = kept(f"{data}-weights-{key}.json", weights).read_bytes() if settings.source or settings.kg else "{}"
    return Prepared(json.loads(tables), json.loads(heads.read_bytes()))


def run_variant(settings: CategorySettings, path: Path) -> dict[str, Any]:
    run = CategoryRun(settings, prepare(settings, PREPARED))
    return {"dev_by_epoch": run.train()["dev_by_epoch"], "test": run.score(run.corpus.test)}


def add_source_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--vectors", required=True, help="word vectors in GloVe's format")
    parser.add_argument("--senticnet", required=True)
    parser.add_argument("--conceptnet", required=True)


def variant_settings(variant: str, arguments: argparse.Namespace, *more: str) -> Any:
    system, *changes = (part.format(conceptnet=arguments.conceptnet) for part in VARIANTS[variant])
    return settings_of(system, f"vectors={arguments.vectors}", f"source={arguments.senticnet}", *changes, *more)


def main(arguments: argparse.Namespace) -> None:
    grid = {}
    for seed, variant, data in itertools.product(arguments.seeds, arguments.variants, arguments.sets):
        changes = (*CHANGES.get((variant, data), ()), *arguments.set, f"data={data}", f"seed={seed}")
        settings = variant_settings(variant, arguments, *changes)
        prepare(settings, PREPARED)
        grid[arguments.work / variant / f"{data}-{seed}.json"] = settings
    if not arguments.prepare_only:
        run_grid(run_variant, grid, arguments.jobs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add_grid_flags(parser, seeds=(0, 1, 2))
    add_source_flags(parser)
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS), metavar="VARIANT")
    parser.add_argument("--sets", nargs="+", choices=CATEGORY_SETS, default=list(CATEGORY_SETS))
    parser.add_argument("--prepare-only", action="store_true", help="parse and weigh, to train on another machine")
    main(parser.parse_args())
