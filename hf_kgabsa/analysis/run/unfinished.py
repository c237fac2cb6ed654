"""What a run has done so far, kept so that the same command can go on from there."""

from __future__ import annotations

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from hf_kgabsa.analysis.folder import REVIEWS

_STATE = "state.json"


class Unfinished:
    """
    `reviews.jsonl` grows by a chunk at a time, and a note beside it says how much of it is whole.

    Keys are digests of all that a result depends on. What was made under another key is never used.
    """

    def __init__(self, scratch: Path) -> None:
        self.rows = scratch / REVIEWS
        self._note = scratch / _STATE
        try:
            self._state: dict[str, Any] = json.loads(self._note.read_bytes())
        except (FileNotFoundError, ValueError):
            self._state = {}
        self.had_rows = bool(self._state.get("chunks"))

    def induced_graph(self, key: str) -> bytes | None:
        return self._state["graph"].encode() if self._state.get("graph_key") == key else None

    def keep_induced_graph(self, key: str, graph: bytes) -> None:
        self._save(graph_key=key, graph=graph.decode())

    def resume(self, key: str) -> int:
        """Cuts the rows back to the last whole chunk that was made under `key`, and returns how many there are."""
        self.rows.parent.mkdir(exist_ok=True)
        with self.rows.open("ab") as file:
            if self._state.get("rows_key") != key or file.tell() < self._state["bytes"]:
                self._save(rows_key=key, chunks=0, bytes=0)
            file.truncate(self._state["bytes"])
        return self._state["chunks"]

    def append(self, chunks: Iterable[bytes]) -> Iterator[int]:
        """Yields each chunk's number once it is on the disk."""
        for lines in chunks:
            _write(self.rows, "ab", lines)
            self._save(chunks=self._state["chunks"] + 1, bytes=self._state["bytes"] + len(lines))
            yield self._state["chunks"] - 1

    def discard(self, key: str) -> None:
        """What is left of the run with `key`, which has finished. Another's rows stay."""
        if self._state.get("rows_key", key) == key:
            shutil.rmtree(self.rows.parent, ignore_errors=True)

    def _save(self, **changes: Any) -> None:
        self._state |= changes
        self._note.parent.mkdir(exist_ok=True)
        _write(partial := self._note.with_suffix(".partial"), "wb", json.dumps(self._state).encode())
        partial.replace(self._note)


def _write(path: Path, mode: str, content: bytes) -> None:
    with path.open(mode) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
