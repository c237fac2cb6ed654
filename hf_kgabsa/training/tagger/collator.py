"""Batches of examples, freshly marked and masked each time that they are drawn."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch

from hf_kgabsa.models.processing_kg_pivot_bert import KgPivotBertProcessor
from hf_kgabsa.models.spans import Span
from hf_kgabsa.training.tagger.examples import Example
from hf_kgabsa.training.tagger.stochastic_marks import StochasticMarks


@dataclass
class TaggerCollator:
    """
    Args:
        unmarked_share: The share of sentences shown with no marks, so that the model also works without a graph.
        mask_share: The share of aspects and marked phrases whose words are masked. It stops the model from
            memorising the training domain's aspects, which would make it ignore both marks and context.
        show_marks: If False, marked phrases are masked as usual but get no pivot tokens.
    """

    processor: KgPivotBertProcessor
    marks: StochasticMarks
    unmarked_share: float = 0.0
    mask_share: float = 0.0
    show_marks: bool = True

    def __call__(self, examples: Sequence[Example]) -> dict[str, torch.Tensor]:
        rng = random.Random(random.getrandbits(64))  # From the generator that `set_seed` seeds.
        sentences, marks = [], []
        for example in examples:
            spans: Sequence[Span] = ()
            if rng.random() >= self.unmarked_share:
                spans = self.marks(example, rng) if example.marks is None else example.marks
            words = list(example.words)
            for span in sorted({*spans, *example.aspects}):
                if rng.random() < self.mask_share:
                    words[span.start : span.end] = [self.processor.tokenizer.mask_token] * (span.end - span.start)
            sentences.append(words)
            marks.append(spans)
        targets = [example.targets for example in examples]
        return {
            **self.processor(sentences, marks if self.show_marks else None),
            "labels": _stack([target.aspect for target in targets], 0),
            "opinion_labels": _stack([target.opinion for target in targets], 0),
            "polarity_labels": _stack([target.polarity for target in targets], 0),
            "pair_labels": _stack([target.pair for target in targets], -1),
        }


def _stack(arrays: Sequence[np.ndarray], filler: float) -> torch.Tensor:
    stacked = np.full((len(arrays), *np.max([array.shape for array in arrays], axis=0)), filler, np.float32)
    for row, array in zip(stacked, arrays, strict=True):
        row[: array.shape[0], : array.shape[1]] = array
    return torch.from_numpy(stacked)
