"""A tagger's answers as training targets, for a smaller tagger or for itself."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from hf_kgabsa.models.decoding import OUTSIDE, WordScores, decode_spans
from hf_kgabsa.models.spans import Span
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.tagger.examples import POLARITY_WORDS, Example, tags_of

_LIKELY = 0.5


def taught(teacher: Tagger, sentences: Sequence[Sequence[str]]) -> list[Example]:
    """An example for each sentence, with the probabilities and vectors that the teacher gives it unmarked."""
    examples = {index: answer(teacher, sentences[index], scores) for index, scores in teacher.score(sentences)}
    return [examples[index] for index in range(len(sentences))]


def answer(teacher: Tagger, words: Sequence[str], scores: WordScores, aspects: Sequence[Span] | None = None) -> Example:
    """
    The teacher's scores where labels would have any: a polarity only on an aspect, an opinion or a statement.

    Args:
        aspects: Hard labels, in place of its probabilities for aspects.
    """
    config = teacher.model.config
    tags = scores.aspect if aspects is None else tags_of(aspects, len(words))
    is_aspect = tags[:, [OUTSIDE]] < _LIKELY
    is_opinion = (scores.opinion[:, [OUTSIDE]] < _LIKELY) & config.predicts_opinions
    weights, traits, vectors = (is_aspect | is_opinion).astype(np.float32), None, {}
    if scores.statement is not None and scores.traits is not None and scores.states is not None:
        spans = decode_spans(scores.statement, _LIKELY)
        for span in spans:
            rows = weights[span.start : span.end]
            rows.clip(min=min(1, POLARITY_WORDS / len(rows)), out=rows)
        traits = np.where(scores.statement[:, [OUTSIDE]] <= _LIKELY, scores.traits, np.float32(-1))
        learnt = teacher.statement_vectors([scores.states[span.start : span.end].sum(0) for span in spans])
        vectors = {span: its[:2].copy() for span, its in zip(spans, learnt, strict=True)}
    targets = WordScores(
        tags,
        scores.opinion * config.predicts_opinions,
        scores.polarity * weights * config.predicts_polarity,
        np.where(is_aspect & config.predicts_opinions, scores.pair, np.float32(-1)),
        scores.statement,
        traits,
    )
    return Example(tuple(words), tuple(decode_spans(tags, _LIKELY)), targets, vectors=vectors)
