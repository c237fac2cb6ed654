"""Labelled reviews as word-level training targets."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from hf_kgabsa.data.labels.labelled import LabelledReview
from hf_kgabsa.models.decoding import BEGIN, INSIDE, OUTSIDE, WordScores
from hf_kgabsa.models.marking import Marker
from hf_kgabsa.models.processing_kg_pivot_bert import KgPivotBertProcessor
from hf_kgabsa.models.segmentation import Sentence
from hf_kgabsa.models.spans import POLARITIES, Span


@dataclass(frozen=True)
class Example:
    """
    One window.

    Args:
        targets: A row of zeros or a negative pair is a label that the data does not have.
        marks: A graph's marks. Without them, marks are drawn at random.
    """

    words: tuple[str, ...]
    aspects: tuple[Span, ...]
    targets: WordScores
    marks: tuple[Span, ...] | None = None


def make_examples(reviews: Iterable[LabelledReview], processor: KgPivotBertProcessor) -> list[Example]:
    """Cut reviews into the windows that the tagger will read."""
    return [_example(window.sentence, review) for review in reviews for window in processor.windows(review.text)]


def marked(examples: Iterable[Example], marker: Marker) -> list[Example]:
    return [replace(example, marks=tuple(marker.graded(example.words))) for example in examples]


def _example(sentence: Sentence, review: LabelledReview) -> Example:
    count = len(sentence.words)
    polarity = np.zeros((count, len(POLARITIES)), np.float32)
    pair = np.full((count, count), -1, np.float32)
    aspects: set[Span] = set()
    opinions = {span for span in map(sentence.words_in, review.unpaired_opinions or ()) if span}

    def vote(span: Span, label: str | None) -> None:
        if label is not None:
            polarity[span.start : span.end, POLARITIES.index(label)] += 1

    for mention in review.mentions:
        voiced = [span for span in map(sentence.words_in, mention.opinions) if span]
        opinions.update(voiced)
        for span in voiced:
            vote(span, mention.polarity)
        if aspect := sentence.words_in(mention.span):
            aspects.add(aspect)
            vote(aspect, mention.polarity)
            if review.has_opinions:
                rows = pair[aspect.start : aspect.end]
                rows.clip(min=0, out=rows)
                for span in voiced:
                    rows[:, span.start : span.end] = 1
    for implied in review.implied:
        if opinion := sentence.words_in(implied.span):
            opinions.add(opinion)
            vote(opinion, implied.polarity)

    polarity /= polarity.sum(1, keepdims=True).clip(min=1)
    opinion_tags = tags_of(opinions, count) * (review.has_opinions or review.unpaired_opinions is not None)
    targets = WordScores(tags_of(aspects, count), opinion_tags, polarity, pair)
    return Example(sentence.words, tuple(sorted(aspects)), targets)


def tags_of(spans: Iterable[Span], count: int) -> np.ndarray:
    tags = np.full(count, OUTSIDE)
    for span in sorted(spans):
        tags[span.start] = BEGIN
        tags[span.start + 1 : span.end] = INSIDE
    return np.eye(3, dtype=np.float32)[tags]
