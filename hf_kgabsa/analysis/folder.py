"""An analysis folder: its files, and replacing them without losing a user's edit or an earlier result."""

from __future__ import annotations

import hashlib
import itertools
import json
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from hf_kgabsa.atomic_writes import whole_or_nothing
from hf_kgabsa.data.results import REVIEWS
from hf_kgabsa.errors import InputError

FORMAT_VERSION = 2

GRAPH = "graph.yaml"
POINTS = "points.csv"
CHANGES = "changes.csv"
ASPECTS = "aspects.csv"
CATEGORIES = "categories.csv"
GROUPS = "groups.csv"
POINT_GROUPS = "point_groups.csv"
TRENDS = "trends.csv"
STATEMENTS = "statements.csv"
UNEXPLAINED = "unexplained.csv"
LEFT_OUT = "left_out.csv"
WORKBOOK = "tables.xlsx"
BASELINE = "baseline.json"
REPORT = "report.html"
RUN = "run.json"
TABLES = (POINTS, CHANGES, ASPECTS, CATEGORIES, GROUPS, POINT_GROUPS, TRENDS, STATEMENTS, UNEXPLAINED, LEFT_OUT)
FILES = (REVIEWS, GRAPH, *TABLES, WORKBOOK, BASELINE, REPORT, RUN)
# With a number, the folder for the results of other reviews that a run replaced.
EARLIER = "earlier"

# Where `analyze` and `report` write, until all their files are whole.
UNFINISHED = ".unfinished"
REFRESHED = ".redrawn"
_READY = "ready.json"
_LOCK = ".lock"


def graph_in(path: Path) -> Path:
    """A graph's file, or that of an analysis folder."""
    return path / GRAPH if path.is_dir() else path


def graph_choice(kg: str | os.PathLike[str] | None) -> tuple[Path | None, bool]:
    """The graph's file, if one is named, and whether to mark."""
    if isinstance(kg, str) and kg.lower() == "none":
        return None, False
    return None if kg is None else graph_in(Path(kg)), True


def check_spared(folder: Path, given: Path) -> None:
    if any((folder / name).exists() and (folder / name).samefile(given) for name in FILES):
        raise InputError(f"The results would replace {given} itself; choose another folder with `out`.")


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


def is_as_written(folder: Path, name: str) -> bool:
    """Whether the file is there, and is as the last run wrote it."""
    written = read_run(folder)["checksums"].get(name) if (folder / RUN).exists() else None
    return (folder / name).is_file() and checksum(folder / name) == written


def is_edited(folder: Path, name: str) -> bool:
    return (folder / name).is_file() and not is_as_written(folder, name)


@contextmanager
def held(folder: Path) -> Iterator[list[Path]]:
    """Keeps other runs out, and first completes any `move_in` that was cut short. Yields what that set aside."""
    try:
        if folder.is_file():
            raise InputError(f"{folder} is a file, and the results are a folder; choose another name.")
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / _LOCK, blocking=False):
            cut_short = [folder / name for name in (UNFINISHED, REFRESHED) if (folder / name / _READY).exists()]
            yield [path for scratch in cut_short for path in _finish_move(scratch)]
    except Timeout:
        raise InputError(f"Another run is writing to {folder}; wait for it, or choose another folder.") from None
    except OSError as error:
        raise InputError(
            f"Cannot write to {folder} ({error.strerror}); make room or close its files in other programs, "
            "and run the same command to resume, or choose a writable folder."
        ) from error


def scratch(folder: Path, name: str) -> Path:
    (folder / name).mkdir(exist_ok=True)
    return folder / name


def move_in(scratch: Path, names: Sequence[str], keep_earlier: bool = False) -> list[Path]:
    """
    Moves whole files into the folder above `scratch`. Returns the new names of a user's files in their way.

    With `keep_earlier`, the analysis that is there is first copied to the next unused `earlier-N`.
    """
    shutil.rmtree(scratch / EARLIER, ignore_errors=True)
    if keep_earlier:
        (scratch / EARLIER).mkdir()
        for path in (scratch.parent / name for name in FILES):
            if path.is_file():
                shutil.copy2(path, scratch / EARLIER)
    with whole_or_nothing(scratch / _READY) as partial:
        partial.write_text(json.dumps(names), encoding="utf-8")
    return _finish_move(scratch)


def _finish_move(scratch: Path) -> list[Path]:
    """It can be run again from any point. `run.json` goes last, because it says which files are not the user's."""
    folder, names, kept = scratch.parent, json.loads((scratch / _READY).read_bytes()), []
    if (scratch / EARLIER).exists():
        (scratch / EARLIER).rename(unused_name(folder / EARLIER))
    if (scratch / RUN).exists():
        ours = [RUN, REPORT, *read_run(folder).get("tables", TABLES)] if (folder / RUN).exists() else []
        for name in FILES:
            if name in names and (scratch / name).exists():
                if name not in ours and is_edited(folder, name):
                    kept.append((folder / name).rename(unused_name(folder / name, ".edited")))
                (scratch / name).replace(folder / name)
            elif name in ours and name not in names:
                (folder / name).unlink(missing_ok=True)
    shutil.rmtree(scratch)
    return kept


def unused_name(path: Path, label: str = "") -> Path:
    """The path with a label and the first number that is free."""
    names = (path.with_name(f"{path.stem}{label}-{number}{path.suffix}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())
