"""Where an `Analysis` keeps its files, and copying them without losing what is in the way."""

from __future__ import annotations

import filecmp
import logging
import shutil
import tempfile
import weakref
from pathlib import Path
from typing import Any

from hf_kgabsa.analysis import folder
from hf_kgabsa.errors import InputError

_log = logging.getLogger(__name__)
# All that the tables and the page are made from.
_SOURCES = (folder.REVIEWS, folder.GRAPH, folder.BASELINE, folder.RUN)


class OwnFolder:
    """A temporary `path`, not yet made, which is deleted with this object. A report calls a baseline by its name."""

    def __init__(self, name: str = "analysis") -> None:
        self.path = Path(tempfile.mkdtemp(prefix="kgabsa-"), name)
        weakref.finalize(self, shutil.rmtree, self.path.parent, ignore_errors=True)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy gets files of its own, because it may outlive this object, or be on another machine."""
        files = {name: (self.path / name).read_bytes() for name in folder.FILES if (self.path / name).is_file()}
        return type(self), (self.path.name,), files

    def __setstate__(self, files: dict[str, bytes]) -> None:
        self.path.mkdir()
        for name, content in files.items():
            (self.path / name).write_bytes(content)

    @classmethod
    def copy_of(cls, source: Path) -> OwnFolder:
        """Without the tables and the page, which `refresh` writes."""
        folder.read_run(source)
        own = cls(source.resolve().name)
        try:
            own.path.mkdir()
            for name in _SOURCES:
                if name != folder.BASELINE or (source / name).exists():
                    shutil.copyfile(source / name, own.path / name)
        except OSError as error:
            raise InputError(
                f"{source} cannot be copied ({error.filename}: {error.strerror}); check it, and the room in TMPDIR."
            ) from error
        return own


def save_folder(source: Path, target: Path) -> None:
    """As a run does: whole or not at all, and keeping a person's edits and the results of other reviews."""
    with folder.held(target) as set_aside:
        texts = folder.read_run(source).get("texts_key")
        is_other = (target / folder.RUN).exists() and (not texts or folder.read_run(target).get("texts_key") != texts)
        earlier, scratch = folder.unused_name(target / folder.EARLIER), folder.scratch(target, folder.REFRESHED)
        names = [name for name in folder.FILES if (source / name).is_file()]
        for name in names:
            is_there = (target / name).is_file() and filecmp.cmp(source / name, target / name, shallow=False)
            if name == folder.RUN or not is_there:
                shutil.copyfile(source / name, scratch / name)
        set_aside += folder.move_in(scratch, names, keep_earlier=is_other)
    for path in set_aside:
        _log.warning("Your edited file is kept as %s.", path)
    if is_other:
        _log.warning("%s held other results. They are kept in %s.", target, earlier)
