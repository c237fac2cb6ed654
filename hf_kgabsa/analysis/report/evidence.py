"""The reviews that the page holds: as quotes, and whole, for its filters and its search."""

from __future__ import annotations

import base64
import itertools
import json
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from hf_kgabsa.analysis.summary import Summary, Topic
from hf_kgabsa.analysis.summary.counting import Placing
from hf_kgabsa.analysis.summary.readable import clipped, quoted, readable, widened
from hf_kgabsa.data.results import Result
from hf_kgabsa.data.review_files import Review
from hf_kgabsa.models.categorising import WeighedWord
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.models.spans import Span

QUOTES = 3
# In a sample, each topic and each list has this many reviews before the rest are taken at random.
_LEAST_EACH = 30
_QUOTE_LENGTH, _LONGEST_QUOTE = 170, 400
_WORD = re.compile(r"\w+(?:['’]\w+)*")
# A negation takes on the weight of the words around it, but bears on the verdict and not on the category.
_NEGATION = re.compile(r"not?|never|\w+n['’]t", re.IGNORECASE)


class Quote(NamedTuple):
    """
    Args:
        parts: The sentence's stretches in order, each with its role: "said", "telling", "heeded" or "".
        reasons: For a category, the marked words, each with its weight and attention.
    """

    parts: Sequence[tuple[str, str]]
    review: Review
    reasons: Sequence[tuple[str, float, float]] = ()


def quote(review: Review, span: Span, words: Sequence[WeighedWord] | None = None) -> Quote:
    """A statement in as much of its sentence as is quick to read. With `words`, a category's sentence."""
    text = review.text
    if span.end > (limit := span.start + _LONGEST_QUOTE):
        span = Span(span.start, text.rfind(" ", limit - _QUOTE_LENGTH, limit) + 1 or limit)
    span = widened(text, span)
    shown, cut_before, cut_after = _context(text, span)
    marks, reasons = [(span, "said")] if words is None else [], []
    for match in _WORD.finditer(text, span.start, span.end) if words else ():
        # The model reads "don't" as two words.
        whole = widened(text, Span(*match.span()))
        own = [word for word in words or () if word.span.overlaps(whole) and (word.bears_on_it or word.decides)]
        if own and (not marks or marks[-1][0].end <= whole.start):
            is_telling = any(word.bears_on_it for word in own) and not _NEGATION.fullmatch(match[0])
            marks.append((whole, "telling" if is_telling else "heeded"))
            reasons.append((quoted(text, whole), max(w.weight for w in own), max(w.attention for w in own)))
    parts, done = [("… " * cut_before, "")], shown.start
    for mark, role in marks:
        parts += [(text[done : mark.start], ""), (text[mark.start : mark.end], role)]
        done = mark.end
    parts += [(text[done : shown.end], ""), (" …" * cut_after, "")]
    return Quote([(readable(part), role) for part, role in parts if part], review, reasons)


def _context(text: str, span: Span) -> tuple[Span, bool, bool]:
    """What to show, and whether the sentence goes on before and after it."""
    base = max(0, span.start - 2 * _QUOTE_LENGTH)
    inner, sentences = (
        Span(span.start - base, span.end - base),
        split_sentences(text[base : span.end + 2 * _QUOTE_LENGTH]),
    )
    own = [sentence.span for sentence in sentences if sentence.span.overlaps(inner)] or [inner]
    first, last = min(span.start, base + own[0].start), max(span.end, base + own[-1].end)
    room = max(0, _QUOTE_LENGTH - (span.end - span.start))
    start = max(first, span.start - max(room // 2, room - (last - span.end)))
    end = min(last, span.end + room - (span.start - start))
    if start > first:
        start = text.find(" ", start, span.start) + 1 or span.start
    if end < last:
        end = max(span.end, text.rfind(" ", span.end, end + 1))
    return widened(text, Span(start, end)), start > first, end < last


def lists(summary: Summary) -> dict[str, np.ndarray]:
    """The reviews that a reader can ask for by a reason."""
    low = summary.ratings.unexplained if summary.ratings else {}
    return low | summary.left_out


def choose_reviews(summary: Summary, topics: Sequence[Topic], characters: int) -> list[int]:
    """
    The numbers of the reviews that fit, in order. Those that are quoted come first, then some for each figure.

    The rest are a seeded random sample.
    """
    if summary.lengths.sum() <= characters:
        return list(range(summary.rows))
    rng = np.random.default_rng(0)
    picks = [[pick.review for pick in picks[:QUOTES]] for topic in topics for picks in topic.picks.values()]
    sets = [*lists(summary).values(), *(finding.reviews for topic in topics for finding in topic.findings)]
    some = [rng.choice(numbers, min(len(numbers), _LEAST_EACH), replace=False).tolist() for numbers in sets]
    wanted = itertools.chain(_in_turn(picks), _in_turn(some), rng.permutation(summary.rows).tolist())
    chosen, lengths = set[int](), summary.lengths.tolist()
    for number in wanted:
        if lengths[number] <= characters and number not in chosen:
            chosen.add(number)
            characters -= lengths[number]
    return sorted(chosen)


def _in_turn(lists: Iterable[Sequence[int]]) -> Iterator[int]:
    return (number for turn in itertools.zip_longest(*lists) for number in turn if number is not None)


def packed(summary: Summary, results: Mapping[int, Result], place: Placing, numbers: Mapping[Topic, int]) -> str:
    """The reviews for the page's script, as JSON that is compressed and in Base64. `report.js` names the fields."""
    reasons = {
        number: reason for reason, its in lists(summary).items() for number in its[np.isin(its, list(results))].tolist()
    }
    categories = {category.name: category for category in summary.categories}

    def record(number: int, result: Result) -> list[Any]:
        review, reason = result.review, reasons.get(number)
        said: list[tuple[Span, str | None, bool, list[int]]] = []
        if reason not in summary.left_out:
            for statement, theme, point, _ in place(result):
                homes = [numbers[theme], numbers[point] if point else -1]
                said.append((statement.span, statement.polarity, statement.request, homes))
            for name, verdict in result.categories.items():
                if verdict:
                    said.append((verdict.span, verdict.polarity, False, [numbers[categories[name]]]))
        text, spans = _for_script(review.text, [span for span, *_ in said])
        return [
            review.row,
            review.id and clipped(review.id),
            text,
            int(summary.groups.places[number]),
            int(summary.calendar.places[number]) if summary.calendar else -1,
            review.date,
            review.rating,
            review.file,
            reason,
            [
                [*span, polarity, int(request), homes]
                for span, (_, polarity, request, homes) in zip(spans, said, strict=True)
            ],
        ]

    records = json.dumps(list(itertools.starmap(record, results.items())), ensure_ascii=False, separators=(",", ":"))
    return base64.b64encode(zlib.compress(records.encode(errors="replace"))).decode()


def _for_script(text: str, spans: Sequence[Span]) -> tuple[str, list[tuple[int, int]]]:
    """The readable text, and the spans in it as JavaScript counts: in UTF-16 units."""
    shown = readable(text)
    if shown == text and text.isascii():
        return text, [(span.start, span.end) for span in spans]
    spans = [widened(text, span) for span in spans]
    edges = sorted({0, *(edge for span in spans for edge in (span.start, span.end))})
    sizes = (len(readable(text[start:end]).encode("utf-16-le")) // 2 for start, end in itertools.pairwise(edges))
    units = dict(zip(edges, itertools.accumulate(sizes, initial=0), strict=True))
    return shown, [(units[span.start], units[span.end]) for span in spans]
