"""From a sentence's probabilities to its mentions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .configuration_kg_pivot_bert import KgPivotBertConfig
from .segmentation import Sentence
from .spans import POLARITIES, Mention, Span

OUTSIDE, BEGIN, INSIDE = range(3)


@dataclass(frozen=True)
class WordScores:
    """Probabilities for one sentence, shaped as in `KgPivotBertOutput`: a model's answer, or a training target."""

    aspect: np.ndarray
    opinion: np.ndarray
    polarity: np.ndarray
    pair: np.ndarray


def decode_spans(tags: np.ndarray, threshold: float) -> list[Span]:
    """Runs of words that are at least `threshold` likely to be tagged, cut where a word more likely begins a span."""
    spans: list[Span] = []
    for index in np.flatnonzero(1 - tags[:, OUTSIDE] >= threshold).tolist():
        if spans and spans[-1].end == index and tags[index, INSIDE] >= tags[index, BEGIN]:
            spans[-1] = Span(spans[-1].start, index + 1)
        else:
            spans.append(Span(index, index + 1))
    return spans


def whole_words(spans: Sequence[Span], sentence: Sentence) -> list[Span]:
    """Spans less the punctuation at their ends, and widened to whole hyphenated words: "check" to "check-in"."""
    words, offsets = sentence.words, sentence.offsets

    def joins(index: int) -> bool:
        return (
            0 < index < len(words) - 1
            and words[index] == "-"
            and offsets[index - 1].end + 1 == offsets[index].end == offsets[index + 1].start
            and words[index - 1].isalnum()
            and words[index + 1].isalnum()
        )

    whole: list[Span] = []
    for span in spans:
        kept = [index for index in range(span.start, span.end) if any(map(str.isalnum, words[index]))]
        if kept:
            start, end = kept[0], kept[-1] + 1
            while joins(start - 1):
                start -= 2
            while joins(end):
                end += 2
            if whole and whole[-1].end > start:
                start = whole.pop().start
            whole.append(Span(start, end))
    return whole


def decode_mentions(scores: WordScores, sentence: Sentence, config: KgPivotBertConfig) -> list[Mention]:
    """Mentions whose spans count words."""
    aspects = whole_words(decode_spans(scores.aspect, config.aspect_threshold), sentence)
    opinions = []
    if aspects and config.predicts_opinions:
        opinions = whole_words(decode_spans(scores.opinion, config.opinion_threshold), sentence)
    mentions = []
    for aspect in aspects:
        words = slice(aspect.start, aspect.end)
        score = 1 - scores.aspect[words, OUTSIDE].mean()
        polarity = None
        if config.predicts_polarity:
            polarities = scores.polarity[words].mean(0)
            polarity, score = POLARITIES[polarities.argmax()], score * polarities.max()
        links = scores.pair[words].mean(0)
        paired = tuple(
            opinion
            for opinion in opinions
            if not opinion.overlaps(aspect) and links[opinion.start : opinion.end].mean() >= config.pair_threshold
        )
        mentions.append(Mention(aspect, polarity, paired, float(score)))
    return mentions
