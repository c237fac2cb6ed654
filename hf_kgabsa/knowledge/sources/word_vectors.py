"""Vectors for terms, from a file in Numberbatch's or GloVe's format."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

import numpy as np
import pyarrow as pa

from hf_kgabsa.knowledge.progress import Progress, no_progress
from hf_kgabsa.knowledge.sources.edge_formats import plain
from hf_kgabsa.knowledge.sources.source_files import Lines, indexed

_BATCH_ROWS = 10_000
_ENDS_IN_A_FRACTION = re.compile(r" -?\d*\.\d+$")


class WordVectors:
    # For pruning paths: the paper's, for Numberbatch.
    least_relatedness = 0.2

    def __init__(self, path: Path, progress: Progress = no_progress) -> None:
        table = indexed(path, _index_vectors, progress)
        self._width = table.schema.field("vector").type.list_size
        self._batches = [chunk.flatten().to_numpy().reshape(-1, self._width) for chunk in table["vector"].chunks]
        self._rows: dict[str, int] = {}
        for row, word in enumerate(table["word"].to_pylist()):
            # GloVe is cased, and "apple" is meant rather than "Apple".
            if word == word.lower() or word.lower() not in self._rows:
                self._rows[word.lower()] = row

    def __call__(self, terms: Sequence[str]) -> np.ndarray:
        """A unit vector for each term: its own, or the mean of its words'. Zeros if one of those is unknown."""
        vectors = self.unscaled(terms)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-9)

    def unscaled(self, terms: Sequence[str]) -> np.ndarray:
        """Each term's vector as the file has it, or the sum of its words'."""
        vectors = np.zeros((len(terms), self._width), np.float32)
        for vector, term in zip(vectors, map(plain, terms), strict=True):
            words = [term] if term in self._rows else term.replace("-", " ").split()
            if all(word in self._rows for word in words):
                for word in words:
                    batch, row = divmod(self._rows[word], _BATCH_ROWS)
                    vector += self._batches[batch][row]
        return vectors


def _index_vectors(lines: Lines) -> Iterator[pa.RecordBatch]:
    rows = _english_rows(lines)
    while batch := list(islice(rows, _BATCH_ROWS)):
        words, vectors = zip(*batch, strict=True)
        numbers = pa.FixedSizeListArray.from_arrays(np.concatenate(vectors), len(vectors[0]))
        yield pa.record_batch([pa.array(words), numbers], ["word", "vector"])


def _english_rows(lines: Lines) -> Iterator[tuple[str, np.ndarray]]:
    if (first := next(lines, None)) is None:
        return
    cells = first[1].split()
    has_header = len(cells) == 2 and all(map(str.isdecimal, cells))
    promised, width = map(int, cells) if has_header else (None, len(cells) - 1)
    count = 0
    for number, line in lines if has_header else chain([first], lines):
        count += 1
        word, *values = line.rstrip().replace("\t", " ").rsplit(" ", width)  # A few of GloVe's words hold a space.
        try:
            if not 0 < len(values) == width or _ENDS_IN_A_FRACTION.search(word):
                raise ValueError
            if not word.startswith("/c/") or word.startswith("/c/en/"):
                vector = np.asarray_chkfinite(np.array(values, np.float32).astype(np.float16))
                yield word.removeprefix("/c/en/").replace("_", " "), vector
        except ValueError:
            raise ValueError(f"line {number} is cut short, or is not a word and {width} numbers") from None
    if promised not in (None, count):
        raise ValueError(f"it has {count:,} of the {promised:,} vectors that its first line promises")
