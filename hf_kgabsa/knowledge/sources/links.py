"""The edges of a source, of a domain graph or of both, as one sparse matrix."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from hf_kgabsa.models.graph import DomainGraph


@dataclass(frozen=True)
class Links:
    """Terms, and a symmetric matrix that is True where two of them share an edge."""

    terms: Sequence[str]
    matrix: sparse.csr_array

    @classmethod
    def of_pairs(cls, pairs: Iterable[tuple[str, str]]) -> Links:
        return cls([], sparse.csr_array((0, 0), dtype=bool)).with_pairs(pairs)

    def with_pairs(self, pairs: Iterable[tuple[str, str]]) -> Links:
        numbers = {term: number for number, term in enumerate(self.terms)}
        ends = [[numbers.setdefault(term, len(numbers)) for term in pair] for pair in pairs if pair[0] != pair[1]]
        heads, tails = np.array(ends, int).reshape(-1, 2).T
        new = sparse.csr_array((np.ones(len(ends), bool), (heads, tails)), (len(numbers),) * 2)
        old = self.matrix.copy()
        old.resize(new.shape)
        return Links(list(numbers), (old + new + new.T).tocsr())


def graph_pairs(graph: DomainGraph) -> list[tuple[str, str]]:
    """A domain graph's edges, each theme's name with its terms, and each phrase with its last word."""
    pairs = [(edge.first, edge.second) for edge in graph.edges]
    pairs += [(theme.name, term) for theme in graph.themes for term in theme.terms]
    pairs += [(term, term.split()[-1]) for term in graph.terms]
    return [(first.lower(), second.lower()) for first, second in pairs]
