"""The graph that Liang et al.'s released code builds, which is not that of their equation 6."""

from __future__ import annotations

import ast
import csv
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import log
from pathlib import Path

import numpy as np

from hf_kgabsa.data.public.upstream import fetch
from hf_kgabsa.models.processing_aagcn import category_parts

ROLES = ("entity", "attribute")


def read_word_lists(path: Path) -> dict[str, dict[str, float]]:
    """For each name, the weights of words: 1 for the name, and 1 / (hop + 1) for a word that is listed at that hop."""
    with path.open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    tables = {}
    for name, *cells in rows:
        hops = list(enumerate([[name.lower()], *map(ast.literal_eval, cells)]))
        tables[category_parts(name)[0]] = {word: 1 / (hop + 1) for hop, words in reversed(hops) for word in words}
    return tables


@cache
def restaurant_lists(role: str) -> dict[str, dict[str, float]]:
    """The authors' lists from SenticNet. They also have every category of MAMS."""
    return read_word_lists(fetch(f"knowledge/aagcn_category_words/seed_words_list_{role}_rest.csv"))


class MutualInformation:
    """Pointwise, between two words, by the sentences that hold them. A sentence counts once for each label."""

    def __init__(self, sentences: Sequence[Sequence[str]]) -> None:
        sets = [sorted({word.lower() for word in words if re.search("[A-Za-z]", word)}) for words in sentences]
        self._total = len(sets)
        self._singles = Counter(word for words in sets for word in words)
        self._pairs = Counter(pair for words in sets for pair in combinations(words, 2))

    def __call__(self, words: Sequence[str]) -> np.ndarray:
        """(words, words). It is 0 between a word and its own repeat, and for a word with no letter."""
        between = np.zeros((len(words), len(words)))
        for (first, i), (second, j) in combinations(sorted((word.lower(), i) for i, word in enumerate(words)), 2):
            if together := self._pairs[first, second]:
                between[i, j] = log(together * self._total / (self._singles[first] * self._singles[second]))
        return between + between.T


def released_adjacency(weights: np.ndarray, heads: Sequence[int], information: np.ndarray) -> np.ndarray:
    """
    The diagonal holds the weights. Off it stands (w_i + w_j)(s + arc), where arc is 1 between a word and its head.

    s is the two words' mutual information if that is positive, and else 1 / (their distance + arc).
    """
    index = np.arange(len(weights))
    arcs = np.asarray(heads)[:, None] == index
    arcs = arcs | arcs.T
    nearness = 1 / (abs(index[:, None] - index) + arcs).clip(min=1)
    edges = (weights[:, None] + weights) * (np.where(information > 0, information, nearness) + arcs)
    np.fill_diagonal(edges, weights)
    return edges
