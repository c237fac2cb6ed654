"""
Setting how readily a tagger calls a word an aspect, with no labels.

Across domains a tagger finds far too many aspects or too few, and self-training would only make that worse.
"""

from __future__ import annotations

import random
from collections.abc import Sequence

import numpy as np
import torch

from hf_kgabsa.models.decoding import BEGIN, OUTSIDE, decode_spans, word_thresholds
from hf_kgabsa.models.marking import Marker
from hf_kgabsa.models.segmentation import Sentence
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.tagger.examples import Example

SHIFTS = np.arange(-8, 8, 0.025)
# Enough to count the aspects to within about 4%.
SAMPLE_SENTENCES = 800


def expected_aspects(tagger: Tagger, source: Sequence[Example], sentences: Sequence[Sentence]) -> float:
    """
    For each word of `sentences`, if they have as many aspects for each opinion as `source` has.

    The words of opinions differ little between domains, so the tagger can count them where it cannot count aspects.
    """
    per_opinion = sum(len(e.aspects) for e in source) / sum(e.targets.opinion[:, BEGIN].sum() for e in source)
    opinions = [scores.opinion[:, BEGIN] for _, scores in tagger.score([s.words for s in _sample(sentences)])]
    return float(per_opinion * np.concatenate(opinions).mean())


def calibrate(tagger: Tagger, sentences: Sequence[Sentence], marker: Marker, aspects_per_word: float) -> None:
    """Shifts the aspect head's bias until the tagger finds about that many aspects in `sentences`."""
    sentences = _sample(sentences)
    marks = [marker.graded(sentence.words) for sentence in sentences]
    scored = dict(tagger.score([sentence.words for sentence in sentences], [list(spans) for spans in marks]))
    tags = np.concatenate([scored[index].aspect for index in range(len(sentences))])
    config = tagger.model.config
    thresholds = np.concatenate(
        [word_thresholds(len(s.words), config, m) for s, m in zip(sentences, marks, strict=True)]
    )

    def found(shift: float) -> float:
        shifted = tags.copy()
        shifted[:, OUTSIDE] *= np.exp(shift)
        return len(decode_spans(shifted / shifted.sum(1, keepdims=True), thresholds)) / len(tags)

    # From the strictest end, since at the other the aspects run together and are few again.
    with torch.no_grad():
        tagger.model.aspect_head.bias[OUTSIDE] += next((s for s in SHIFTS[::-1] if found(s) >= aspects_per_word), 0.0)


def _sample(sentences: Sequence[Sentence]) -> list[Sentence]:
    return random.Random(0).sample(sentences, min(len(sentences), SAMPLE_SENTENCES))
