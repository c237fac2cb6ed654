"""A source of related terms, whichever file it came from."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
from scipy import sparse

from hf_kgabsa.knowledge.progress import Progress, no_progress
from hf_kgabsa.knowledge.sources.edge_formats import Triple, plain, read_triples
from hf_kgabsa.knowledge.sources.links import Links
from hf_kgabsa.knowledge.sources.source_files import Lines, indexed


class Source:
    """Terms are in lower case, with spaces. `name` is what a graph records as a term's source."""

    def __init__(self, path: Path, progress: Progress = no_progress) -> None:
        self.name = path.name.removesuffix(".gz").rpartition(".")[0] or path.name
        self._edges = indexed(path, _index_edges, progress)
        heads, tails = (self._edges[column].chunk(0) for column in ("head", "tail"))
        self._terms: list[str] = heads.dictionary.to_pylist()
        self._numbers = {term: number for number, term in enumerate(self._terms)}
        self._heads, self._tails = heads.indices.to_numpy(), tails.indices.to_numpy()
        shape = (len(self._terms),) * 2
        directed = sparse.csr_array((np.ones(len(heads), bool), (self._heads, self._tails)), shape)
        self._links = (directed + directed.T).tocsr()

    def __len__(self) -> int:
        return len(self._edges)

    def __contains__(self, term: str) -> bool:
        return plain(term) in self._numbers

    @property
    def links(self) -> Links:
        return Links(self._terms, self._links)

    def neighbours(self, term: str) -> list[str]:
        """The terms that share an edge with `term`, in either direction."""
        if (number := self._numbers.get(plain(term))) is None:
            return []
        start, end = self._links.indptr[number : number + 2]
        return [self._terms[other] for other in self._links.indices[start:end].tolist()]

    def triples(self, terms: Iterable[str]) -> list[Triple]:
        """The edges that have one of `terms` at either end."""
        numbers = [self._numbers[term] for term in map(plain, terms) if term in self._numbers]
        held = self._edges.filter(np.isin(self._heads, numbers) | np.isin(self._tails, numbers))
        columns = (held[column].cast(pa.string()).to_pylist() for column in ("head", "relation", "tail"))
        return list(dict.fromkeys(zip(*columns, strict=True)))


def _index_edges(lines: Lines) -> Iterator[pa.RecordBatch]:
    terms: dict[str, int] = {}
    relations: dict[str, int] = {}
    numbers = array("i")
    for head, relation, tail in read_triples(lines):
        if head and tail and head != tail:
            numbers.append(terms.setdefault(head, len(terms)))
            numbers.append(relations.setdefault(relation, len(relations)))
            numbers.append(terms.setdefault(tail, len(terms)))
    if numbers:
        names = pa.array(list(terms))
        columns = zip(np.reshape(numbers, (-1, 3)).T, (names, pa.array(list(relations)), names), strict=True)
        yield pa.record_batch([pa.DictionaryArray.from_arrays(*c) for c in columns], ["head", "relation", "tail"])
