"""Batches of examples, freshly marked and masked each time that they are drawn."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from hf_kgabsa.models.processing_kg_pivot_bert import PIVOT_TOKENS, KgPivotBertProcessor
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
        rivals: The model's `rival_` arguments, which are the same for every batch.
    """

    processor: KgPivotBertProcessor
    marks: StochasticMarks
    unmarked_share: float = 0.0
    mask_share: float = 0.0
    show_marks: bool = True
    rivals: Mapping[str, Any] | None = None

    def __call__(self, examples: Sequence[Example]) -> dict[str, torch.Tensor]:
        rng = random.Random(random.getrandbits(64))  # From the generator that `set_seed` seeds.
        sentences, marks, vectors = [], [], []
        for example in examples:
            spans: Sequence[Span] = ()
            if rng.random() >= self.unmarked_share:
                spans = self.marks(example, rng) if example.marks is None else example.marks
            words, known = list(example.words), dict(example.vectors)
            for span in sorted({*spans, *example.aspects}):
                if rng.random() < self.mask_share:
                    words[span.start : span.end] = [self.processor.tokenizer.mask_token] * (span.end - span.start)
                    known = {other: its for other, its in known.items() if not other.overlaps(span)}
            vectors.append(known)
            sentences.append(words)
            marks.append(spans)
        targets = [example.targets for example in examples]
        inputs = self.processor(sentences, marks if self.show_marks else None)
        if self.marks.either_pivot and self.show_marks and self.processor.pivot_tokens:
            self._vary_false_pivots(inputs, examples, marks, rng)
        return {
            **inputs,
            "labels": _stack([target.aspect for target in targets], 0),
            "opinion_labels": _stack([target.opinion for target in targets], 0),
            "polarity_labels": _stack([target.polarity for target in targets], 0),
            "pair_labels": _stack([target.pair for target in targets], -1),
            **self._statement_labels(targets, vectors),
        }

    def _vary_false_pivots(
        self, inputs: Any, examples: Sequence[Example], marks: Sequence[Sequence[Span]], rng: random.Random
    ) -> None:
        """A false mark is one word, so without this `[domain-i]` would always be right in training."""
        begin, inside = self.processor.tokenizer.convert_tokens_to_ids(list(PIVOT_TOKENS))
        for ids, starts, example, spans in zip(
            inputs["input_ids"], inputs["word_positions"], examples, marks, strict=True
        ):
            for span in spans:
                if example.marks is None and span not in example.aspects and rng.random() < 0.5:
                    ids[ids.tolist().index(begin, starts[span.start])] = inside

    def _statement_labels(
        self, targets: Sequence[Any], vectors: Sequence[Mapping[Span, np.ndarray]]
    ) -> dict[str, torch.Tensor]:
        if any(target.statement is None for target in targets):
            return {}
        labels = {
            "statement_labels": _stack([target.statement for target in targets], 0),
            "trait_labels": _stack([target.traits for target in targets], -1),
        }
        if not (first := next((its for known in vectors for its in known.values()), np.zeros(0))).size:
            return labels
        words = torch.zeros(len(targets), max(map(len, vectors)), labels["trait_labels"].shape[1])
        wanted = torch.zeros(*words.shape[:2], *first.shape)
        for row, known in enumerate(vectors):
            for number, (span, its) in enumerate(known.items()):
                words[row, number, span.start : span.end], wanted[row, number] = 1, torch.from_numpy(its)
        return {**labels, "statement_words": words, "vector_labels": wanted, **(self.rivals or {})}


def _stack(arrays: Sequence[np.ndarray], filler: float) -> torch.Tensor:
    stacked = np.full((len(arrays), *np.max([array.shape for array in arrays], axis=0)), filler, np.float32)
    for row, array in zip(stacked, arrays, strict=True):
        row[: array.shape[0], : array.shape[1]] = array
    return torch.from_numpy(stacked)
