"""Choosing the quotes that stand for a theme."""

from __future__ import annotations

import heapq
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from hf_kgabsa.analysis.summary.budgets import clipped
from hf_kgabsa.data.review_files import Review
from hf_kgabsa.models.categorising import Verdict, WeighedWord
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.models.spans import Mention, Span

POOL_SIZE = 600
_CONTEXT_WORDS = 25
_CONTEXT_CHARACTERS = 200
# How far from the start of its aspect a mention's words are still quoted.
_MARKED_CHARACTERS = 400

# Most sentences end plainly enough to be found without the cost of splitting their review into words.
_STOPS = "\n\r\v\f\x85\u2028\u2029|•"
_PLAIN_END = re.compile(
    rf"""[{_STOPS}.!?] (?: (?<![.!?])
    | (?<![A-Z][a-z]\.) (?<![A-Z][a-z]{{2}}\.) (?<!\.\w\.)  # Not after Mr., Mrs. or e.g.
      [ ]+ (?=[A-Z]) )""",
    re.VERBOSE,
)
_LAST_PLAIN_END = re.compile(f".*{_PLAIN_END.pattern}", re.DOTALL | re.VERBOSE)
_OTHER_END = re.compile(r"<|[.!?…][^.!?…\d]")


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


@dataclass(frozen=True)
class Evidence(Mention):
    """A category's verdict, to count and quote as a mention is. Its weightiest word stands for the aspect."""

    words: tuple[WeighedWord, ...] = ()

    @classmethod
    def of(cls, verdict: Verdict) -> Evidence:
        weightiest = max(verdict.words, key=lambda word: word.weight).span if verdict.words else verdict.span
        deciding = tuple(word.span for word in verdict.words if word.decides)
        return cls(weightiest, verdict.polarity, deciding, verdict.score, verdict.words)


class _Excerpt(NamedTuple):
    """
    What a quote needs of its review: a short stretch around the mention, which may hold other sentences too.

    Args:
        offset: Where `text` starts in the review.
        start: Where in `text` the mention's words start, and likewise `end`.
        cut_before: Whether `text` may start inside a sentence, and likewise `cut_after`.
    """

    text: str
    offset: int
    start: int
    end: int
    cut_before: bool
    cut_after: bool
    mention: Mention
    row: int
    id: str | None
    group: str | None

    def opinion_words(self) -> str:
        words = (self.text[max(0, o.start - self.offset) : max(0, o.end - self.offset)] for o in self.mention.opinions)
        return " ".join(words).casefold()


class QuotePool:
    """The best quotes of one theme and polarity, in bounded memory."""

    def __init__(self) -> None:
        self._size = POOL_SIZE
        self._heap: list[tuple[tuple[float, ...], str]] = []
        self._excerpts: dict[str, _Excerpt] = {}

    def __len__(self) -> int:
        return len(self._heap)

    def offer(self, review: Review, mention: Mention) -> None:
        # Sure mentions with opinion words first. Among equals, a seeded shuffle, so as not to favour the first rows.
        shuffle = zlib.crc32(b"%d:%d" % (review.row, mention.span.start))
        rank = (bool(mention.opinions), round(mention.score, 1), shuffle)
        if len(self._heap) == self._size and rank <= self._heap[0][0]:
            return
        excerpt = _excerpt(review, mention)
        if excerpt.text not in self._excerpts:
            self._excerpts[excerpt.text] = excerpt
            heapq.heappush(self._heap, (rank, excerpt.text))
            if len(self._heap) > self._size:
                self.shrink(self._size)

    def shrink(self, size: int) -> None:
        """Keep at most so many from now on."""
        self._size = min(size, self._size)
        while len(self._heap) > self._size:
            del self._excerpts[heapq.heappop(self._heap)[1]]

    def best(self, usual: Sequence[str] = ()) -> Iterator[Quote]:
        """
        Best first, but one that repeats an earlier quote's opinion words goes to the back. No sentence comes twice.

        Those with the `usual` opinion words lead. They are typical, and the model misreads rare words the most.
        """
        firsts: dict[str, _Excerpt] = {}
        repeats = []
        for _, text in sorted(self._heap, reverse=True):
            excerpt = self._excerpts[text]
            if firsts.setdefault(excerpt.opinion_words(), excerpt) is not excerpt:
                repeats.append(excerpt)
        typical = [firsts.pop(words) for words in usual if words in firsts]
        seen = set()
        for quote in map(_quote, [*typical, *firsts.values(), *repeats]):
            if (sentence := "".join([text for text, _ in quote.parts]).casefold()) not in seen:
                seen.add(sentence)
                yield quote


def make_quote(review: Review, mention: Mention) -> Quote:
    """The mention's sentence, or of a very long one the stretch around the mention."""
    return _quote(_excerpt(review, mention))


def _aspects(mention: Mention) -> list[Span]:
    if isinstance(mention, Evidence):
        return [mention.span, *(word.span for word in mention.words if word.bears_on_it)]
    return [mention.span]


def _excerpt(review: Review, mention: Mention) -> _Excerpt:
    text, anchor = review.text, mention.span.start
    start = end = anchor
    for span in (*_aspects(mention), *mention.opinions):
        if abs(span.start - anchor) < _MARKED_CHARACTERS:
            start, end = min(start, span.start), max(end, span.end)
    end = min(end, anchor + _MARKED_CHARACTERS)
    low, high = max(0, start - _CONTEXT_CHARACTERS), min(len(text), end + _CONTEXT_CHARACTERS)
    before, after = _LAST_PLAIN_END.match(text, low, start + 1), _PLAIN_END.search(text, end, high)
    low, high = min(before.end(), start) if before else low, after.end() if after else high
    return _Excerpt(
        text[low:high],
        low,
        start - low,
        end - low,
        low > 0 and not before,
        high < len(text) and not after,
        mention,
        review.row,
        review.id and clipped(review.id),
        review.group and clipped(review.group.strip()),
    )


def _quote(excerpt: _Excerpt) -> Quote:
    text, offset, mention = excerpt.text, excerpt.offset, excerpt.mention
    low, high, cut_before, cut_after = _shown(excerpt)
    roles = [(span.start - offset, span.end - offset, "aspect") for span in _aspects(mention)]
    roles += [(span.start - offset, span.end - offset, "opinion") for span in mention.opinions]
    edges = {low, high, *[edge for role in roles for edge in role[:2] if low < edge < high]}
    weighed = {word.span: word for word in mention.words} if isinstance(mention, Evidence) else {}
    parts = [("… ", "")] if cut_before else []
    notes = {}
    for start, end in pairwise(sorted(edges)):
        if weighed and (word := weighed.get(Span(start + offset, end + offset))):
            notes[len(parts)] = f"weight {word.weight:.2f}, attention {word.attention:.2f}"
        for first, last, role in roles:
            if first < end and start < last:
                parts.append((text[start:end], role))
                break
        else:
            parts.append((text[start:end], ""))
    if cut_after:
        parts.append((" …", ""))
    return Quote(tuple(parts), excerpt.row, excerpt.id, excerpt.group, notes)


def _shown(excerpt: _Excerpt) -> tuple[int, int, bool, bool]:
    """Where in the excerpt its quote starts and ends, and whether the sentence goes on beyond each."""
    text, _, start, end, cut_before, cut_after = excerpt[:6]
    low, high = len(text) - len(text.lstrip()), len(text.rstrip(_STOPS).rstrip())
    if _OTHER_END.search(text, low, high):
        sentences = [sentence.span for sentence in split_sentences(text)]
        if own := [sentence for sentence in sentences if sentence.start < end and start < sentence.end]:
            low, high = own[0].start, own[-1].end
            cut_before, cut_after = cut_before and own[0] is sentences[0], cut_after and own[-1] is sentences[-1]
    low, high = min(low, start), max(high, end)
    if len(words := text[low:start].rsplit(maxsplit=_CONTEXT_WORDS)) > _CONTEXT_WORDS:
        low, cut_before = text.index(words[1], low + len(words[0])), True
    if len(words := text[end:high].split(maxsplit=_CONTEXT_WORDS)) > _CONTEXT_WORDS:
        high, cut_after = len(text[: high - len(words[-1])].rstrip()), True
    return low, high, cut_before, cut_after
