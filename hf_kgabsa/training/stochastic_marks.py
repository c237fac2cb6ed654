"""Marks for training that are as unreliable as a graph's (Howard et al. 2022, section 3.3.1)."""

from __future__ import annotations

import random
from collections.abc import Sequence

from hf_kgabsa.models.marking import TermMatcher
from hf_kgabsa.models.spans import Span
from hf_kgabsa.training.examples import Example


class StochasticMarks:
    """
    Marks a share `recall` of the aspects, and as many other phrases as bring the marks' precision to `precision`.

    The false marks fall on phrases that are aspects elsewhere in the data, since that is how a graph errs.
    """

    def __init__(self, examples: Sequence[Example], precision: float, recall: float) -> None:
        if not (0 < precision <= 1 and 0 <= recall <= 1):
            raise ValueError(f"precision must be in (0, 1] and recall in [0, 1], not {precision} and {recall}")
        self._recall = recall
        self._matcher = TermMatcher({" ".join(e.words[a.start : a.end]) for e in examples for a in e.aspects})
        true_marks = recall * sum(len(example.aspects) for example in examples)
        decoys = sum(len(self._decoys(example)) for example in examples)
        self._decoy_rate = true_marks * (1 - precision) / precision / max(decoys, 1)

    def __call__(self, example: Example, rng: random.Random) -> list[Span]:
        true = [span for span in example.aspects if rng.random() < self._recall]
        false = [span for span in self._decoys(example) if rng.random() < self._decoy_rate]
        return sorted(true + false)

    def _decoys(self, example: Example) -> list[Span]:
        return [span for span in self._matcher(example.words) if not any(map(span.overlaps, example.aspects))]
