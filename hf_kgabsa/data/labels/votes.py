"""Merging several workers' labels of one sentence (Howard et al. 2022, appendix A.1)."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Sequence

from hf_kgabsa.errors import InputError
from hf_kgabsa.models.spans import Span


def merge_votes(
    votes: Iterable[Iterable[Sequence[int]]], original: Iterable[Sequence[int]] = (), *, quorum: int = 3
) -> list[tuple[int, int]]:
    """
    The longest spans that `quorum` workers selected in one sentence, added to its `original` labels.

    A span is `(start, end)`, with `end` left out as in a slice. All count words, or all count characters. Of two
    labels that overlap the longer is kept. Of two as long, it is the original, or else the earlier.

        >>> merge_votes([[(0, 3)], [(1, 3)], [(1, 4)], [(6, 7)], []], original=[(2, 3)])
        [(1, 3)]

    Args:
        votes: For each worker, the spans that they selected.
    """
    workers = [_spans(worker, f"Worker {number}") for number, worker in enumerate(votes, start=1)]
    if not 1 <= quorum <= len(workers):
        raise InputError(
            f"A quorum of {quorum} does not suit {len(workers)} workers; "
            "pass a list of spans for each worker, even an empty one, and a quorum from 1 to their number."
        )
    labels = _longer_wins([*_spans(original, "The original"), *_longest_agreed(workers, quorum)])
    return [(span.start, span.end) for span in labels]


def _spans(pairs: Iterable[Sequence[int]], owner: str) -> list[Span]:
    try:
        spans = [Span(operator.index(start), operator.index(end)) for start, end in pairs]
    except (TypeError, ValueError) as error:
        raise InputError(f"{owner} has {pairs!r}; pass a list of (start, end) pairs of integers.") from error
    for span in spans:
        if not 0 <= span.start < span.end:
            raise InputError(
                f"{owner} has the span ({span.start}, {span.end}); "
                "give a start from 0, and an end past its last word or character."
            )
    return sorted(spans)


def _longest_agreed(workers: Sequence[Sequence[Span]], quorum: int) -> list[Span]:
    selections = {span for worker in workers for span in worker}
    # What any number of spans share begins where one of them does, and ends where one does.
    shared = {Span(max(a.start, b.start), min(a.end, b.end)) for a in selections for b in selections if a.overlaps(b)}
    agreed = {span for span in shared if sum(_within(span, worker) for worker in workers) >= quorum}
    return sorted(span for span in agreed if not _within(span, agreed - {span}))


def _within(span: Span, others: Iterable[Span]) -> bool:
    return any(other.start <= span.start and span.end <= other.end for other in others)


def _longer_wins(spans: Sequence[Span]) -> list[Span]:
    """Of spans as long as each other, the first given wins."""
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: span.start - span.end):
        if not any(map(span.overlaps, kept)):
            kept.append(span)
    return sorted(kept)
