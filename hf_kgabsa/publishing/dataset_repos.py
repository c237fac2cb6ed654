"""The data sets that may be redistributed as Hub repos: Parquet, a card and the licence."""

from __future__ import annotations

import hashlib
import io
import shutil
from pathlib import Path

import datasets

from hf_kgabsa.data.public.builders import load_dataset
from hf_kgabsa.data.public.public_sets import DATA_SETS
from hf_kgabsa.data.public.upstream import fetch
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.graph_files import read_graph
from hf_kgabsa.publishing.dataset_cards import render_dataset_card
from hf_kgabsa.publishing.repo_folders import NAMESPACE, drafting

# Each with its upstream's licence file. The other sets hold SemEval's text, or state no licence.
REDISTRIBUTABLE = {
    "devices_v2": "cross_domain/LICENSE",
    "devices_v1": "cross_domain/LICENSE",
    "dmaste": "dmaste/LICENSE",
    "mams": "mams/LICENSE",
    "howard_graphs": "cross_domain/LICENSE",
    "domain_graphs": None,
}


def write_dataset_repo(name: str, out: Path, graphs: Path | None = None) -> Path:
    """Replaces `out/kgabsa/name`, once the new repo is whole. `graphs` is the folder for `domain_graphs`."""
    if name not in REDISTRIBUTABLE:
        raise InputError(f"{name} may not be redistributed; choose from {', '.join(REDISTRIBUTABLE)}.")
    configs = {config: load_dataset(name, config, data_dir=graphs) for config in DATA_SETS[name]}
    with drafting(out, name) as draft:
        files = {
            config: {split: _write_split(rows, draft, f"{config}/{split}") for split, rows in splits.items()}
            for config, splits in configs.items()
        }
        render_dataset_card(name, configs, files).save(draft / "README.md")
        if licence := REDISTRIBUTABLE[name]:
            shutil.copyfile(fetch(licence), draft / "LICENSE")
        for graph in graphs.glob("*.yaml") if graphs else ():
            _check_graph(graph)
            shutil.copyfile(graph, draft / graph.name)
    return out / NAMESPACE / name


def _check_graph(path: Path) -> None:
    """The card says that a graph holds neither. A source is known only by its file's name."""
    graph = read_graph(path)
    if any("sentic" in origin.source.lower() for origin in graph.origins.values()):
        raise InputError(f"{path} holds terms from SenticNet, which may not be redistributed; build it without them.")
    if graph.boilerplate:
        raise InputError(f'{path} holds text of the reviews, which is not ours to publish; empty its "boilerplate".')


def _write_split(rows: datasets.Dataset, repo: Path, stem: str) -> str:
    """`datasets` caches a local repo by its card's header, so the file's name there changes with its content."""
    parquet = io.BytesIO()
    rows.to_parquet(parquet)
    path = f"{stem}-{hashlib.sha256(parquet.getvalue()).hexdigest()[:12]}.parquet"
    (repo / path).parent.mkdir(parents=True, exist_ok=True)
    (repo / path).write_bytes(parquet.getvalue())
    return path
