"""Writing a file so that a reader finds all of it or none."""

from __future__ import annotations

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Unlike `tempfile`'s it is open to whoever `parent` is: on Windows, a file moved out keeps its folder's rights."""
    folder = parent / f".partial-{uuid.uuid4().hex[:12]}"
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def whole_or_nothing(path: Path) -> Iterator[Path]:
    """A file to write, which replaces `path` only if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with scratch_folder(path.parent) as scratch:
        yield Path(scratch, path.name)
        with Path(scratch, path.name).open("ab") as file:
            os.fsync(file.fileno())  # Or a power cut could leave the name on an empty file.
        if path.exists():
            shutil.copymode(path, Path(scratch, path.name))
        Path(scratch, path.name).replace(path)
