"""A tagger's own answers as training targets."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace

import numpy as np

from hf_kgabsa.models.decoding import OUTSIDE, WordScores, decode_mentions
from hf_kgabsa.models.marking import Marker, TermMatcher, words_key
from hf_kgabsa.models.segmentation import Sentence
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.tagger.examples import Example, tags_of
from hf_kgabsa.training.tagger.teaching import answer

# Once may be chance.
_LEAST_POINTED = 2


def self_labelled(
    tagger: Tagger, sentences: Sequence[Sentence], marker: Marker, leniency: float = 0.0
) -> list[Example]:
    """
    The aspects that the tagger finds with the graph's help, as hard labels. All else is its own probabilities.

    The examples do not keep the marks, which agree with these labels far better than they will with other text.

    Args:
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
        targets = replace(_kept(tagger, scores, np.flatnonzero(tags[:, 1:].any(1))), aspect=tags)
        examples[index] = _keeping_statements(tagger, scores, Example(sentence.words, aspects, targets))
    return [examples[index] for index in range(len(sentences))]


def without_subjects(examples: Sequence[Example], share: float) -> list[Example]:
    """
    Unlabels the names of the thing that is reviewed, which many labellers do not count among its aspects.

    Writers point at the whole and describe the parts: "this laptop", but "the screen". So such a name is a term that
    follows "this" in at least `share` of its places.
    """
    terms = TermMatcher({" ".join(e.words[span.start : span.end]) for e in examples for span in e.aspects})
    places = [(e.words, span) for e in examples for span in terms(e.words)]
    seen = Counter(words_key(words[span.start : span.end]) for words, span in places)
    pointed = Counter(
        words_key(words[span.start : span.end])
        for words, span in places
        if span.start and words[span.start - 1].lower() == "this"
    )
    subjects = {key for key, count in pointed.items() if count >= max(_LEAST_POINTED, share * seen[key])}

    def unlabelled(example: Example) -> Example:
        kept = tuple(s for s in example.aspects if words_key(example.words[s.start : s.end]) not in subjects)
        tags = tags_of(kept, len(example.words))
        return replace(example, aspects=kept, targets=replace(example.targets, aspect=tags))

    return list(map(unlabelled, examples))


def _keeping_statements(tagger: Tagger, scores: WordScores, example: Example) -> Example:
    """With the tagger's own statements, and their polarities and vectors."""
    if not tagger.finds_statements:
        return example
    own, given = answer(tagger, example.words, scores), example.targets
    polarity = np.maximum(given.polarity, own.targets.polarity)
    targets = replace(given, polarity=polarity, statement=own.targets.statement, traits=own.targets.traits)
    return replace(example, targets=targets, vectors=own.vectors)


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
