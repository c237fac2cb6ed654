"""Choosing the quotes that stand for a key point, a theme or a category."""

from __future__ import annotations

import heapq
import zlib
from collections import Counter
from typing import NamedTuple

from hf_kgabsa.models.grammar import is_content
from hf_kgabsa.models.marking import text_key
from hf_kgabsa.models.spans import Span

_POOL_SIZE = 60
# A quote of this many characters says enough, and is taken in at a glance.
_SHORTEST, _LONGEST = 20, 130


class Pick(NamedTuple):
    """A quote's place: the number of its review, and its span there."""

    review: int
    span: Span


class QuotePool:
    """Candidates for one topic and polarity, in bounded memory. No two have the same words or the same review."""

    def __init__(self) -> None:
        self._heap: list[tuple[tuple[float, ...], str]] = []
        self._picks: dict[str, Pick] = {}
        self._last = -1

    def offer(self, review: int, text: str, span: Span, score: float) -> None:
        # Among equals, a seeded shuffle, so as not to favour the first rows.
        rank = (_SHORTEST <= span.end - span.start <= _LONGEST, round(score, 1), zlib.crc32(b"%d" % review))
        if review == self._last or (len(self._heap) == _POOL_SIZE and rank <= self._heap[0][0]):
            return
        words = " ".join(text[span.start : min(span.end, span.start + 2 * _LONGEST)].casefold().split()).rstrip(".!")
        if words not in self._picks:
            self._last, self._picks[words] = review, Pick(review, span)
            heapq.heappush(self._heap, (rank, words))
            if len(self._heap) > _POOL_SIZE:
                del self._picks[heapq.heappop(self._heap)[1]]

    def best(self, name: str) -> list[Pick]:
        """
        The most typical first: those whose words other candidates use too, or the topic's `name` does.

        The model misreads rare wordings the most. A quote that only repeats the name comes last.
        """
        bags = {words: _content(words) for _, words in self._heap}
        spread, named = Counter(word for bag in bags.values() for word in bag), _content(name)

        def merit(entry: tuple[tuple[float, ...], str]) -> tuple[float, ...]:
            rank, bag = entry[0], bags[entry[1]]
            shared = sum(spread[word] - 1 + len(bags) / 4 * (word in named) for word in bag)
            return bag != named, rank[0], rank[1] * shared / (len(bag) + 4), *rank[1:]

        return [self._picks[words] for _, words in sorted(self._heap, key=merit, reverse=True)]


def _content(words: str) -> set[str]:
    return {word for word in text_key(words) if is_content(word)}
