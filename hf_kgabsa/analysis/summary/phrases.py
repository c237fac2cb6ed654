"""Counting a theme's terms and opinion words."""

from __future__ import annotations

import heapq
import sys
from collections.abc import Iterable
from functools import lru_cache

from hf_kgabsa.analysis.summary.readable import clipped
from hf_kgabsa.models.marking import TermKey, term_key

_RANKED = 20


class PhraseCounts:
    """
    In how many different texts each phrase occurs. Spellings of one phrase count together, under the commonest.

    It takes no new spelling once it has `limit` of them: one that comes so late is rare, and would not be shown.
    """

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._reviews: dict[str, int] = {}
        self._commonest: list[tuple[str, int]] | None = None

    def add_review(self, phrases: Iterable[str]) -> None:
        reviews, self._commonest = self._reviews, None
        for spelling in dict(map(_key_and_spelling, map(clipped, phrases))).values():
            if spelling in reviews:
                reviews[spelling] += 1
            elif len(reviews) < self._limit:
                reviews[spelling] = 1

    def most_common(self, count: int, least: int = 1) -> list[tuple[str, int]]:
        """Up to twenty phrases that are in at least so many texts, each with its count."""
        self._commonest = self._commonest or self._ranked(_RANKED)
        return [entry for entry in self._commonest[:count] if entry[1] >= least]

    def _ranked(self, count: int) -> list[tuple[str, int]]:
        totals: dict[TermKey, tuple[str, int]] = {}
        for spelling, reviews in sorted(self._reviews.items(), key=lambda entry: -entry[1]):
            commonest, total = totals.get(key := term_key(spelling), (spelling, 0))
            totals[key] = commonest, total + reviews
        return heapq.nsmallest(count, totals.values(), key=lambda entry: (-entry[1], entry[0]))


@lru_cache(maxsize=100_000)
def _key_and_spelling(phrase: str) -> tuple[TermKey, str]:
    spelling = sys.intern(" ".join(phrase.lower().split()))
    return term_key(spelling), spelling
