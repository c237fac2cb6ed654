"""A tagger's own answers as training targets."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace

import numpy as np

from hf_kgabsa.models.decoding import OUTSIDE, WordScores, decode_mentions, word_thresholds
from hf_kgabsa.models.marking import Marker
from hf_kgabsa.models.segmentation import Sentence
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.examples import Example, tags_of


def self_labelled(
    tagger: Tagger, sentences: Sequence[Sentence], marker: Marker, doubt: float, leniency: float = 0.0
) -> list[Example]:
    """
    The aspects that the tagger finds with the graph's help, as hard labels. All else is its own probabilities.

    Args:
        doubt: A word whose probability is within this of its threshold is left unlabelled.
        leniency: Lowers the thresholds, since in a new domain the tagger misses more than it invents.
    """
    config = copy(tagger.model.config)
    config.aspect_threshold -= leniency
    config.marked_threshold -= leniency
    marks = [marker.graded(sentence.words) for sentence in sentences]
    examples = {}
    for index, scores in tagger.score([s.words for s in sentences], [list(spans) for spans in marks]):
        sentence = sentences[index]
        aspects = tuple(mention.span for mention in decode_mentions(scores, sentence, config, marks[index]))
        tags = tags_of(aspects, len(sentence.words))
        tags[abs(1 - scores.aspect[:, OUTSIDE] - word_thresholds(len(tags), config, marks[index])) < doubt] = 0
        targets = replace(_kept(tagger, scores, np.flatnonzero(tags[:, 1:].any(1))), aspect=tags)
        examples[index] = Example(sentence.words, aspects, targets, tuple(marks[index]))
    return [examples[index] for index in range(len(sentences))]


def filled_in(tagger: Tagger, examples: Sequence[Example]) -> list[Example]:
    """Where the data has no polarities or no opinions, the tagger's own, so that training does not unlearn them."""
    has_polarity = any(example.targets.polarity.any() for example in examples)
    has_opinions = any(example.targets.pair.max() > 0 for example in examples)
    filled = list(examples)
    for index, scores in () if has_polarity and has_opinions else tagger.score([e.words for e in examples]):
        given = examples[index].targets
        own = _kept(tagger, scores, (i for span in examples[index].aspects for i in range(span.start, span.end)))
        opinions = given if has_opinions else own
        targets = WordScores(given.aspect, opinions.opinion, (given if has_polarity else own).polarity, opinions.pair)
        filled[index] = replace(examples[index], targets=targets)
    return filled


def _kept(tagger: Tagger, scores: WordScores, aspect_words: Iterable[int]) -> WordScores:
    """The tagger's probabilities, where gold labels would have any: for aspects and opinions, from trained heads."""
    config = tagger.model.config
    is_aspect = np.isin(np.arange(len(scores.aspect)), list(aspect_words))[:, None]
    is_opinion = (scores.opinion[:, [OUTSIDE]] < 0.5) & config.predicts_opinions
    return WordScores(
        scores.aspect,
        scores.opinion * config.predicts_opinions,
        scores.polarity * ((is_aspect | is_opinion) & config.predicts_polarity),
        np.where(is_aspect & config.predicts_opinions, scores.pair, np.float32(-1)),
    )
