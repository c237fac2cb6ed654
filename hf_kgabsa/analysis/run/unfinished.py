"""What a run has done so far, kept so that the same command can resume from there."""

from __future__ import annotations

import json
import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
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

    def resume(self, key: str, sizes: Sequence[int]) -> int:
        """
        Cuts the rows back to the last whole chunk that was made under `key`, and returns how many there are.

        A power cut can leave a file short, or with zeros in it, so each row is checked. `sizes` has each chunk's rows.
        """
        self.rows.parent.mkdir(exist_ok=True)
        self.rows.touch()
        chunks = end = 0
        with self.rows.open("r+b") as file:
            for size in sizes[: self._state["chunks"] if self._state.get("rows_key") == key else 0]:
                if not all(_is_whole(file.readline()) for _ in range(size)):
                    break
                chunks, end = chunks + 1, file.tell()
            self._save(rows_key=key, chunks=chunks)
            file.truncate(end)
        return chunks

    def append(self, chunks: Iterable[bytes]) -> Iterator[int]:
        """Yields each chunk's number once it is on the disk."""
        for lines in chunks:
            _write(self.rows, "ab", lines)
            self._save(chunks=self._state["chunks"] + 1)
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


def _is_whole(line: bytes) -> bool:
    try:
        return line.endswith(b"\n") and bool(json.loads(line.decode()))
    except ValueError:
        return False


def _write(path: Path, mode: str, content: bytes) -> None:
    with path.open(mode) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
