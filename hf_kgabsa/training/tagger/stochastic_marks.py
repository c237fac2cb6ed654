"""Marks for training that are as unreliable as a graph's (Howard et al. 2022, section 3.3.1)."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence

from hf_kgabsa.models.marking import TermMatcher
from hf_kgabsa.models.spans import Span
from hf_kgabsa.training.tagger.examples import Example


class StochasticMarks:
    """
    Marks a share `recall` of the aspects, and as many other phrases as bring the marks' precision to `precision`.

    Args:
        decoys: Where false marks fall. "words" is the paper's: on any word, with precision counted in words.
            "authors" is the same, but as in the authors' files each gets either pivot token, at even odds.
            "aspects" puts them on phrases that are aspects elsewhere in the data, since that is how a graph errs.
    """

    def __init__(self, examples: Sequence[Example], precision: float, recall: float, decoys: str = "aspects") -> None:
        if not (0 < precision <= 1 and 0 <= recall <= 1):
            raise ValueError(f"precision must be in (0, 1] and recall in [0, 1], not {precision} and {recall}")
        aspects = [e.words[span.start : span.end] for e in examples for span in e.aspects]
        self._recall = recall
        self.either_pivot = decoys == "authors"
        self._matcher = TermMatcher(set(map(" ".join, aspects))) if decoys == "aspects" else None
        true_marks = recall * (len(aspects) if self._matcher else sum(map(len, aspects)))
        decoy_count = sum(len(self._decoys(example)) for example in examples)
        self._decoy_rate = true_marks * (1 - precision) / precision / max(decoy_count, 1)

    def __call__(self, example: Example, rng: random.Random) -> list[Span]:
        true = [span for span in example.aspects if rng.random() < self._recall]
        false = [span for span in self._decoys(example) if rng.random() < self._decoy_rate]
        return sorted(true + false)

    def _decoys(self, example: Example) -> list[Span]:
        words = example.words
        places = self._matcher(words) if self._matcher else (Span(i, i + 1) for i in range(len(words)))
        return [span for span in places if not any(map(span.overlaps, example.aspects))]


def measure_marks(examples: Sequence[Example]) -> tuple[float, float]:
    """The precision and the recall, in words, of the examples' own marks: the paper's choice of p and r."""

    def words(spans: Iterable[Iterable[Span]]) -> set[tuple[int, int]]:
        return {(row, i) for row, its in enumerate(spans) for span in its for i in range(span.start, span.end)}

    marked, gold = words(e.marks or () for e in examples), words(e.aspects for e in examples)
    return len(marked & gold) / max(len(marked), 1), len(marked & gold) / max(len(gold), 1)
