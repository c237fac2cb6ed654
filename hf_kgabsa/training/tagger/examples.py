"""Labelled reviews as word-level training targets."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from hf_kgabsa.data.labels.labelled import LabelledReview
from hf_kgabsa.models.decoding import BEGIN, INSIDE, OUTSIDE, WordScores, whole_words
from hf_kgabsa.models.marking import Marker
from hf_kgabsa.models.processing_kg_pivot_bert import KgPivotBertProcessor
from hf_kgabsa.models.segmentation import Sentence
from hf_kgabsa.models.spans import POLARITIES, Span
from hf_kgabsa.models.statement_heads import TRAITS

# A long statement's polarity weighs as much as that of this many words.
POLARITY_WORDS = 4


@dataclass(frozen=True)
class Example:
    """
    One window.

    Args:
        targets: A row of zeros or a negative pair is a label that the data does not have.
        marks: A graph's marks. Without them, marks are drawn at random.
        vectors: For each labelled statement, the vectors of its topic and its point; zeros where unknown.
    """

    words: tuple[str, ...]
    aspects: tuple[Span, ...]
    targets: WordScores
    marks: tuple[Span, ...] | None = None
    vectors: Mapping[Span, np.ndarray] = field(default_factory=dict)


def make_examples(
    reviews: Iterable[LabelledReview], processor: KgPivotBertProcessor, names: Mapping[str, np.ndarray] | None = None
) -> list[Example]:
    """Cut reviews into the windows that the tagger will read. `names` has the vectors of their topics and points."""
    return [
        _with_statements(_example(window.sentence, review), window.sentence, review, names or {})
        for review in reviews
        for window in processor.windows(review.text)
    ]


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
    targets = WordScores(
        tags_of(aspects, count) * review.has_aspects, opinion_tags, polarity, pair, *unknown_statements(count)
    )
    return Example(sentence.words, tuple(sorted(aspects)), targets)


def _with_statements(
    example: Example, sentence: Sentence, review: LabelledReview, names: Mapping[str, np.ndarray]
) -> Example:
    targets, (tags, traits) = example.targets, unknown_statements(len(example.words))
    if review.statements is None:
        # An opinion lies within a statement, though not where that starts or ends.
        tags[:, INSIDE] = targets.opinion[:, INSIDE]
        return replace(example, targets=replace(targets, statement=tags))
    placed = {span: statement for statement in review.statements if (span := _words_of(statement.span, sentence))}
    vectors = {}
    for span, statement in placed.items():
        words = slice(span.start, span.end)
        traits[words] = statement.request, statement.overall
        if statement.polarity:
            rows = targets.polarity[words]
            rows[~rows.any(1), POLARITIES.index(statement.polarity)] = min(1, POLARITY_WORDS / len(rows))
        if not targets.opinion[words, BEGIN].any():
            targets.opinion[words] = 0  # Something voices it, and is not labelled.
        if statement.topic in names:
            topic = names[statement.topic]
            vectors[span] = np.stack([topic, names.get(statement.point, 0 * topic)])
    targets = replace(targets, statement=tags_of(placed, len(tags)), traits=traits)
    return replace(example, targets=targets, vectors=vectors)


def _words_of(characters: Span, sentence: Sentence) -> Span | None:
    """Labellers differ on whether a statement takes in its full stop. Here none does."""
    words = sentence.words_in(characters)
    return next(iter(whole_words([words], sentence, emoji=True)), None) if words else None


def unknown_statements(count: int) -> tuple[np.ndarray, np.ndarray]:
    """The targets `statement` and `traits`, where there are no labels."""
    return np.zeros((count, 3), np.float32), np.full((count, len(TRAITS)), -1, np.float32)


def tags_of(spans: Iterable[Span], count: int) -> np.ndarray:
    tags = np.full(count, OUTSIDE)
    for span in sorted(spans):
        tags[span.start] = BEGIN
        tags[span.start + 1 : span.end] = INSIDE
    return np.eye(3, dtype=np.float32)[tags]
