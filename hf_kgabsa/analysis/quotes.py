"""Choosing the quotes that stand for a theme."""

from __future__ import annotations

import heapq
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from hf_kgabsa.data.review_files import Review
from hf_kgabsa.models.categorising import Verdict, WeighedWord
from hf_kgabsa.models.segmentation import Sentence, split_sentences
from hf_kgabsa.models.spans import Mention, Span

POOL_SIZE = 600
_CONTEXT_WORDS = 25


@dataclass(frozen=True)
class Quote:
    """
    Args:
        parts: The sentence's stretches in order, each with its role: "aspect", "opinion" or "".
        notes: A remark on some of them, by index.
    """

    parts: tuple[tuple[str, str], ...]
    row: int
    id: str | None
    group: str | None
    notes: Mapping[int, str] = field(default_factory=dict)

    def words(self, role: str) -> str:
        return " ".join(text for text, part_role in self.parts if part_role == role).casefold()


@dataclass(frozen=True)
class Evidence(Mention):
    """A category's verdict, to count and quote as a mention is. Its weightiest word stands for the aspect."""

    words: tuple[WeighedWord, ...] = ()

    @classmethod
    def of(cls, verdict: Verdict) -> Evidence:
        weightiest = max(verdict.words, key=lambda word: word.weight).span if verdict.words else verdict.span
        deciding = tuple(word.span for word in verdict.words if word.decides)
        return cls(weightiest, verdict.polarity, deciding, verdict.score, verdict.words)


class QuotePool:
    """The best quotes of one theme and polarity, in bounded memory."""

    def __init__(self) -> None:
        self._heap: list[tuple[tuple[float, ...], Quote]] = []
        self._sentences: set[str] = set()

    def offer(self, review: Review, mention: Mention) -> None:
        # Sure mentions with opinion words first. Among equals, a seeded shuffle, so as not to favour the first rows.
        shuffle = zlib.crc32(f"{review.row}:{mention.span.start}".encode())
        rank = (bool(mention.opinions), round(mention.score, 1), shuffle, review.row, mention.span.start)
        if len(self._heap) == POOL_SIZE and rank <= self._heap[0][0]:
            return
        quote = make_quote(review, mention)
        if (sentence := _sentence(quote)) not in self._sentences:
            self._sentences.add(sentence)
            heapq.heappush(self._heap, (rank, quote))
            if len(self._heap) > POOL_SIZE:
                self._sentences.remove(_sentence(heapq.heappop(self._heap)[1]))

    def best(self, usual: Sequence[str] = ()) -> list[Quote]:
        """
        Best first, but one that repeats an earlier quote's opinion words goes to the back.

        Those with the `usual` opinion words lead. They are typical, and the model misreads rare words the most.
        """
        firsts: dict[str, Quote] = {}
        repeats = []
        for _, quote in sorted(self._heap, key=lambda entry: entry[0], reverse=True):
            if firsts.setdefault(quote.words("opinion"), quote) is not quote:
                repeats.append(quote)
        typical = [firsts.pop(words) for words in usual if words in firsts]
        return [*typical, *firsts.values(), *repeats]


def _sentence(quote: Quote) -> str:
    return "".join(text for text, _ in quote.parts).casefold()


_sentences_of = lru_cache(maxsize=1)(split_sentences)


def make_quote(review: Review, mention: Mention) -> Quote:
    """The mention's sentence, or of a very long one the stretch around the mention."""
    weighed = {word.span: word for word in mention.words} if isinstance(mention, Evidence) else {}
    aspects = [mention.span, *(span for span, word in weighed.items() if word.bears_on_it)]
    spans = [*aspects, *mention.opinions]
    marked = Span(min(span.start for span in spans), max(span.end for span in spans))
    shown, cut_before, cut_after = _context(_sentences_of(review.text), marked)
    parts = [("… ", "")] if cut_before else []
    notes = {}
    for start, end in pairwise(sorted({edge for span in (shown, *spans) for edge in (span.start, span.end)})):
        stretch = Span(start, end)
        is_opinion = any(map(stretch.overlaps, mention.opinions))
        role = "aspect" if any(map(stretch.overlaps, aspects)) else "opinion" if is_opinion else ""
        if word := weighed.get(stretch):
            notes[len(parts)] = f"weight {word.weight:.2f}, attention {word.attention:.2f}"
        parts.append((review.text[start:end], role))
    if cut_after:
        parts.append((" …", ""))
    return Quote(tuple(parts), review.row, review.id, review.group, notes)


def _context(sentences: Sequence[Sentence], marked: Span) -> tuple[Span, bool, bool]:
    for sentence in sentences:
        if sentence.span.overlaps(marked) and (words := sentence.words_in(marked)):
            count = len(sentence.words)
            shown = Span(max(0, words.start - _CONTEXT_WORDS), min(count, words.end + _CONTEXT_WORDS))
            return sentence.characters(shown), shown.start > 0, shown.end < count
    return marked, False, False
