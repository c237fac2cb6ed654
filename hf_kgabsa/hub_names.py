"""Telling the name of a repo on the Hugging Face Hub from a path."""

from __future__ import annotations

import os
import re
from pathlib import Path

_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_FILE_ENDING = re.compile(r"\.[a-z]+", re.IGNORECASE)


def is_hub_id(name: str | os.PathLike[str] | None) -> bool:
    """A string `owner/name`, unless a folder named as the owner or a file's ending shows that a path was meant."""
    return (
        isinstance(name, str)
        and _HUB_ID.fullmatch(name) is not None
        and not _FILE_ENDING.fullmatch(Path(name).suffix)
        and not os.path.exists(Path(name).parent)  # noqa: PTH110 (Path.exists raises for a name that is too long)
    )


def split_config(name: str | os.PathLike[str]) -> tuple[str, str | None]:
    """A data set's repo or folder, and its config if `name` ends in `:config`."""
    repo, _, config = os.fspath(name).rpartition(":")
    is_data_set = is_hub_id(repo) or os.path.isdir(repo)  # noqa: PTH112
    return (repo, config) if is_data_set and re.fullmatch(r"[\w.-]+", config) else (os.fspath(name), None)
