"""Folders that are Hub repos: replacing one, finding them, and the files that belong in each."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import yaml
from huggingface_hub import RepoCard

from hf_kgabsa.atomic_writes import scratch_folder
from hf_kgabsa.errors import InputError

NAMESPACE = "kgabsa"
# A model's folder may also hold its owner's data, notes or checkpoints, which must stay behind.
_MODEL_FILES = (
    *("config.json", "processor_*.json", "tokenizer*.json", "training.json", "aspect_weights.json", "graph.yaml"),
    *("model*.safetensors", "model.safetensors.index.json", "parser.*", "*.model", "vocab.*", "merges.txt"),
    *(
        "category_scorer.safetensors",
        "README.md",
        "LICENSE*",
        "requirements.txt",
        *(path.name for path in Path(__file__).parents[1].glob("models/[!_]*.py")),
    ),
)


@dataclass(frozen=True)
class RepoFolder:
    path: Path
    kind: str

    @property
    def name(self) -> str:
        return self.path.resolve().name


@contextmanager
def drafting(out: Path, name: str) -> Iterator[Path]:
    """A folder to make, which replaces `out/kgabsa/name` once the block has ended well."""
    repo = out / NAMESPACE / name
    repo.parent.mkdir(parents=True, exist_ok=True)
    with scratch_folder(out) as partial:
        yield Path(partial, name)
        shutil.rmtree(repo, ignore_errors=True)
        Path(partial, name).rename(repo)


def find_repos(path: Path) -> list[RepoFolder]:
    """`path` itself, or else the repos up to two folders below it. Data sets come first, since cards name them."""
    for pattern in (None, "*/", "*/*/"):
        folders = sorted(path.glob(pattern)) if pattern else [path]
        if repos := [RepoFolder(folder, kind) for folder in folders if (kind := _kind(folder))]:
            return sorted(repos, key=lambda repo: repo.kind)
    raise InputError(
        f"{path} holds no model, data set or Space; name a trained model's folder, or build/hub after make hub."
    )


def repo_files(folder: Path, kind: str) -> dict[str, Path]:
    """By their paths in the repo."""
    found = (path for pattern in (_MODEL_FILES if kind == "model" else ["**/*"]) for path in folder.glob(pattern))
    files = {path.relative_to(folder).as_posix(): path for path in found if path.is_file()}
    return {name: files[name] for name in sorted(files) if not any(p.startswith((".", "__")) for p in name.split("/"))}


def _kind(folder: Path) -> str | None:
    if (
        (folder / "config.json").is_file()
        and (folder / "handler.py").is_file()
        and any(folder.glob("model*.safetensors"))
    ):
        return "model"
    if not (card := folder / "README.md").is_file():
        return None
    try:
        header = RepoCard(card.read_text(encoding="utf-8")).data
    except (ValueError, yaml.YAMLError) as error:
        raise InputError(f"The header of {card} is not YAML; correct it.") from error
    if "sdk" in header and any(folder.glob("hf_kgabsa-*.whl")):
        return "space"
    return "dataset" if "configs" in header and any(folder.glob("*/*.parquet")) else None
