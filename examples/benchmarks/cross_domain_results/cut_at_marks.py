"""
Scores as they would be if each pivot token ended the span that it stands in.

In the authors' marked files a pivot token is a row labelled O, inside an aspect too. Scored row by row, a marked
"hard drive" is then two aspects.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise

from hf_kgabsa.models.spans import Mention, Span
from hf_kgabsa.training.evaluation.scores import count_spans, scores_of


def cut(spans: Iterable[Span], marked: Collection[int]) -> Iterator[Span]:
    """Ranges of words, each cut after every marked word in it."""
    for span in spans:
        cuts = [index for index in range(span.start + 1, span.end) if index - 1 in marked]
        yield from (Span(*ends) for ends in pairwise([span.start, *cuts, span.end]))


def cut_f1(
    predicted: Sequence[Sequence[Span]], gold: Sequence[Sequence[Span]], marks: Sequence[Sequence[Span]]
) -> float:
    marked = [{index for span in spans for index in range(span.start, span.end)} for spans in marks]
    sides = (
        [list(map(Mention, cut(spans, words))) for spans, words in zip(side, marked, strict=True)]
        for side in (predicted, gold)
    )
    return scores_of(count_spans(*sides))["aspect"]["f1"]
