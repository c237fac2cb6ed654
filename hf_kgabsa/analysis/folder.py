"""An analysis folder: its files, and replacing them without losing a user's edit or an earlier result."""

from __future__ import annotations

import hashlib
import itertools
import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from hf_kgabsa.data.results import REVIEWS
from hf_kgabsa.errors import InputError

FORMAT_VERSION = 1

GRAPH = "graph.yaml"
ASPECTS = "aspects.csv"
GROUPS = "groups.csv"
CATEGORIES = "categories.csv"
REPORT = "report.html"
RUN = "run.json"
FILES = (REVIEWS, GRAPH, ASPECTS, GROUPS, CATEGORIES, REPORT, RUN)


def read_run(folder: Path) -> dict[str, Any]:
    path = folder / RUN
    if not path.is_file():
        raise InputError(f"{folder} has no {RUN}; name a folder that kgabsa analyze has written.")
    try:
        run = json.loads(path.read_bytes())
        if not (isinstance(run["checksums"], dict) and isinstance(run["settings"]["file"], str)):
            raise TypeError
        is_newer = run["format_version"] > FORMAT_VERSION
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is damaged or not from kgabsa; move it away and run kgabsa analyze.") from error
    if is_newer:
        raise InputError(f"{folder} has format version {run['format_version']}; upgrade hf-kgabsa to open it.")
    return run


def write_run(folder: Path, run: dict[str, Any]) -> None:
    (folder / RUN).write_text(json.dumps({"format_version": FORMAT_VERSION, **run}, indent=2) + "\n", encoding="utf-8")


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def is_edited(folder: Path, name: str) -> bool:
    """Whether the file is there, and is not as the last run wrote it."""
    written = read_run(folder)["checksums"].get(name) if (folder / RUN).exists() else None
    return (folder / name).is_file() and checksum(folder / name) != written


def set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.edited-{number}{path.suffix}") for number in itertools.count(1))
    return path.rename(next(name for name in names if not name.exists()))


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """A scratch folder whose files replace those of `folder` only if the block ends well."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=folder) as scratch:
            yield Path(scratch)
            for name in FILES:
                if Path(scratch, name).exists():
                    Path(scratch, name).replace(folder / name)
                elif name in (GROUPS, CATEGORIES):
                    (folder / name).unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            f"Cannot write to {folder} ({error.strerror}); close its files in other programs, "
            "or choose a writable folder with room."
        ) from error
