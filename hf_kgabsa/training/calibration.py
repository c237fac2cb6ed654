"""Setting how readily a tagger calls a word an aspect, with no labels."""

from __future__ import annotations

import random
from collections.abc import Sequence

import numpy as np
import torch

from hf_kgabsa.models.decoding import OUTSIDE, decode_spans, word_thresholds
from hf_kgabsa.models.marking import Marker
from hf_kgabsa.models.segmentation import Sentence
from hf_kgabsa.models.tagging import Tagger

SHIFTS = np.arange(-4, 4.01, 0.1)
# Enough to count the aspects to within about 4%.
SAMPLE_SENTENCES = 800


def calibrate(tagger: Tagger, sentences: Sequence[Sentence], marker: Marker, aspects_per_word: float) -> None:
    """
    Shifts the aspect head's bias until the tagger finds about that many aspects in `sentences`.

    Across domains a tagger finds far too many or too few, and self-training would only make that worse.
    """
    sentences = random.Random(0).sample(sentences, min(len(sentences), SAMPLE_SENTENCES))
    marks = [marker.graded(sentence.words) for sentence in sentences]
    scored = dict(tagger.score([sentence.words for sentence in sentences], [list(spans) for spans in marks]))
    tags = np.concatenate([scored[index].aspect for index in range(len(sentences))])
    config = tagger.model.config
    thresholds = np.concatenate(
        [word_thresholds(len(s.words), config, m) for s, m in zip(sentences, marks, strict=True)]
    )

    def miss(shift: float) -> float:
        shifted = tags.copy()
        shifted[:, OUTSIDE] *= np.exp(shift)
        found = decode_spans(shifted / shifted.sum(1, keepdims=True), thresholds)
        return abs(len(found) / len(tags) - aspects_per_word)

    with torch.no_grad():
        tagger.model.aspect_head.bias[OUTSIDE] += min(SHIFTS, key=miss)
