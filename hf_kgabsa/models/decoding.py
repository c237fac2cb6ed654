"""From a sentence's probabilities to its mentions and statements."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from .configuration_kg_pivot_bert import KgPivotBertConfig
from .marking import UNGRADED
from .segmentation import Sentence, is_emoji
from .spans import POLARITIES, Mention, Span, Statement

OUTSIDE, BEGIN, INSIDE = range(3)
# How far a marked word's threshold falls as its term's grade rises.
GRADE_WEIGHT = 0.7
# An opinion goes to its likeliest aspect and to those nearly as likely, as in "great food and wine".
PAIR_MARGIN = 0.1
_MAX_GAP_WORDS = 3
# An answer of so few words, if it is about the whole, needs this score.
_BARE_WORDS, _SURE_ANSWER = 3, 0.85
# These stand between statements, so none begins or ends with one.
_JOINERS = frozenset(["and", "but", "or", "because", "however", "&", ",", "."])
# No noun phrase ends in an article, a conjunction, or a preposition that is not also a particle ("check in").
_DANGLING = frozenset(["a", "an", "the", "and", "or", "but", "of", "for", "with", "from", "at", "to", "by"])


@dataclass(frozen=True)
class WordScores:
    """Probabilities for one sentence, shaped as in `KgPivotBertOutput`: a model's answer, or a training target."""

    aspect: np.ndarray
    opinion: np.ndarray
    polarity: np.ndarray
    pair: np.ndarray
    statement: np.ndarray | None = None
    traits: np.ndarray | None = None
    states: np.ndarray | None = None

    def of_words(self, words: slice | list[int]) -> WordScores:
        """The scores of some of the words."""
        rows: dict[str, Any] = {name: None if array is None else array[words] for name, array in vars(self).items()}
        return WordScores(**rows | {"pair": self.pair[words][:, words]})


def decode_spans(tags: np.ndarray, threshold: float | np.ndarray) -> list[Span]:
    """Runs of words that are at least `threshold` likely to be tagged, cut where a word more likely begins a span."""
    edges: list[list[int]] = []
    goes_on = (tags[:, INSIDE] >= tags[:, BEGIN]).tolist()
    for index in (1 - tags[:, OUTSIDE] >= threshold).nonzero()[0].tolist():
        if edges and edges[-1][1] == index and goes_on[index]:
            edges[-1][1] += 1
        else:
            edges.append([index, index + 1])
    return [Span(start, end) for start, end in edges]


def _mean(scores: np.ndarray) -> float:
    """For a handful of numbers, numpy's own takes ten times as long."""
    return sum(scores.ravel().tolist()) / scores.size


def _means(scores: np.ndarray) -> list[float]:
    """That of each column."""
    return [sum(column) / len(column) for column in scores.T.tolist()]


def _likeliest(polarities: np.ndarray) -> tuple[str, float]:
    """The polarity of some words, and its mean probability."""
    means = _means(polarities)
    return POLARITIES[means.index(max(means))], max(means)


def whole_words(spans: Sequence[Span], sentence: Sentence, emoji: bool = False) -> list[Span]:
    """Spans less the punctuation at their ends, and widened to whole words: "check" to "check-in", "'t" to "didn't"."""
    words, offsets = sentence.words, sentence.offsets

    def joins(index: int) -> bool:
        return (
            0 < index < len(words) - 1
            and words[index] in ("-", "&")
            and offsets[index - 1].end + 1 == offsets[index].end == offsets[index + 1].start
            and words[index - 1].isalnum()
            and words[index + 1].isalnum()
        )

    def says_something(word: str) -> bool:
        return word.isalnum() or any(map(str.isalnum, word)) or (emoji and is_emoji(word))

    whole: list[Span] = []
    for span in spans:
        if kept := [index for index in range(span.start, span.end) if says_something(words[index])]:
            start, end = kept[0], kept[-1] + 1
            start -= start > 0 and words[start].startswith("'")
            end += end < len(words) and words[end].lower() == "'t"
            while joins(start - 1):
                start -= 2
            while joins(end):
                end += 2
            if whole and whole[-1].end > start:
                start = whole.pop().start
            whole.append(Span(start, end))
    return whole


def without_dangling(spans: Sequence[Span], words: Sequence[str]) -> list[Span]:
    """The model tags "quality of the food" in pieces, and the first would be "quality of the"."""
    trimmed = []
    for span in spans:
        if kept := [index for index in range(span.start, span.end) if not _dangles(words[index])]:
            trimmed.append(Span(span.start, kept[-1] + 1))
    return trimmed


def _dangles(word: str) -> bool:
    return word.lower() in _DANGLING and word != "A"  # A letter can end a name: "vitamin A", "gate A".


def word_thresholds(
    count: int, config: KgPivotBertConfig, marks: Mapping[Span, float | None], threshold: float | None = None
) -> np.ndarray:
    """How likely each of `count` words must be, to be part of an aspect."""
    unmarked = config.aspect_threshold if threshold is None else threshold
    thresholds = np.full(count, unmarked)
    for mark, grade in marks.items():
        if grade is None:  # A person added the term, and that must not make it harder to find.
            thresholds[mark.start : mark.end] = min(config.marked_threshold, unmarked)
        else:
            thresholds[mark.start : mark.end] = config.marked_threshold - GRADE_WEIGHT * (grade - UNGRADED)
    return thresholds


def decode_mentions(
    scores: WordScores,
    sentence: Sentence,
    config: KgPivotBertConfig,
    marks: Mapping[Span, float | None] | None = None,
    threshold: float | None = None,
) -> list[Mention]:
    """
    Mentions whose spans count words.

    Args:
        marks: The marks that the model saw, and the grade of each; None for a term that a person added.
        threshold: Takes the place of the configuration's `aspect_threshold`.
    """
    thresholds = word_thresholds(len(sentence.words), config, marks or {}, threshold)
    aspects = whole_words(without_dangling(decode_spans(scores.aspect, thresholds), sentence.words), sentence)
    opinions = []
    if aspects and config.predicts_opinions:
        opinions = whole_words(decode_spans(scores.opinion, config.opinion_threshold), sentence)
    mentions = []
    for aspect, paired in zip(aspects, _pair(aspects, opinions, scores.pair, config.pair_threshold), strict=True):
        words = slice(aspect.start, aspect.end)
        score = 1 - _mean(scores.aspect[words, OUTSIDE])
        polarity = None
        if config.predicts_polarity:
            polarity, sure = _likeliest(scores.polarity[words])
            score *= sure
        mentions.append(Mention(aspect, polarity, paired, score))
    return mentions


def decode_statements(
    scores: WordScores, sentence: Sentence, threshold: float, headed: bool = False
) -> list[Statement]:
    """
    Statements whose spans count words. A score is the words' mean probability, times their polarity's.

    A heading lends its polarity to whatever answers it, even to "nothing". So a bare answer that names nothing in
    particular counts only if the model is sure of it.

    Args:
        headed: Whether the sentence stands under a heading that is not among its words.
    """
    if (tags := scores.statement) is None:
        return []
    sureness = {span: 1 - _mean(tags[span.start : span.end, OUTSIDE]) for span in _clauses(tags, sentence)}
    statements = (whole_statement(scores, span, sure) for span, sure in sureness.items())
    return [
        statement
        for statement in statements
        if statement.score >= threshold
        and (statement.score >= _SURE_ANSWER or not (statement.overall and _is_bare(statement.span, sentence, headed)))
    ]


def _is_bare(span: Span, sentence: Sentence, headed: bool) -> bool:
    is_answer = sentence.words[span.start - 1] == ":" if span.start else headed
    return is_answer and len(sentence.words) - span.start <= _BARE_WORDS


def whole_statement(scores: WordScores, span: Span, sure: float = 1.0) -> Statement:
    """The statement that these words make, without its vectors."""
    assert scores.traits is not None
    words = slice(span.start, span.end)
    (polarity, share), (request, overall) = _likeliest(scores.polarity[words]), _means(scores.traits[words])
    return Statement(span, polarity, request >= 0.5, sure * share, overall >= 0.5)


def _clauses(tags: np.ndarray, sentence: Sentence) -> list[Span]:
    """A run of words that does not look as if it began a statement continues the last, if that is close by."""
    joined: list[Span] = []
    for span in decode_spans(tags, 0.5):
        goes_on = joined and tags[joined[-1].end : span.start + 1, BEGIN].sum() < 0.3
        if goes_on and span.start - joined[-1].end <= _MAX_GAP_WORDS:
            span = Span(joined.pop().start, span.end)
        joined.append(span)
    inner = ([i for i in range(span.start, span.end) if sentence.words[i].lower() not in _JOINERS] for span in joined)
    return whole_words([Span(kept[0], kept[-1] + 1) for kept in inner if kept], sentence, emoji=True)


def borne_out(statements: Sequence[Statement], threshold: float, margin: float) -> list[Statement]:
    """
    A text's statements, less the doubtful ones that go against its others. Such a request stays, as neutral.

    The model reads a sentence at a time, so in a glowing review it takes a story's setback for a complaint. The more
    that the rest of the text leans the other way, the more of `margin` is added to `threshold`. One statement
    on the other side adds nothing, since many reviews have one of each.
    """
    signs = [{"positive": 1, "negative": -1}.get(statement.polarity or "", 0) for statement in statements]
    lean = sum(sign * statement.score for sign, statement in zip(signs, statements, strict=True))
    kept = []
    for sign, statement in zip(signs, statements, strict=True):
        against = max(0, abs(sign) * statement.score - sign * lean - 1)
        if statement.score >= threshold + margin * math.tanh(against):
            kept.append(statement)
        elif statement.request:
            kept.append(replace(statement, polarity="neutral"))
    return kept


def agreeing(mentions: Sequence[Mention], statements: Sequence[Statement]) -> list[Mention]:
    """Each mention that lies in a statement takes its polarity."""
    return [
        next((replace(mention, polarity=s.polarity) for s in statements if s.span.overlaps(mention.span)), mention)
        for mention in mentions
    ]


def _pair(aspects: Sequence[Span], opinions: Sequence[Span], pair: np.ndarray, least: float) -> list[tuple[Span, ...]]:
    """The opinions of each aspect."""
    paired: list[tuple[Span, ...]] = [() for _ in aspects]
    for opinion in opinions:
        about = pair[:, opinion.start : opinion.end]
        links = {i: _mean(about[a.start : a.end]) for i, a in enumerate(aspects) if not a.overlaps(opinion)}
        for index, link in links.items():
            if link >= max(least, max(links.values()) - PAIR_MARGIN):
                paired[index] += (opinion,)
    return paired
