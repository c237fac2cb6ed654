"""
AAGCN as Liang et al.'s released code trains it. That code picks its model on the test split, so this is kept out of
the package. Each run is picked twice: that way, and on dev data alone.
"""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional
from transformers import BatchFeature, set_seed

from examples.benchmarks.category_results.released_graph import (
    ROLES,
    MutualInformation,
    released_adjacency,
    restaurant_lists,
)
from examples.benchmarks.category_results.train import PREPARED, prepare
from hf_kgabsa.knowledge.sources.word_vectors import WordVectors
from hf_kgabsa.models import AAGCNForSequenceClassification
from hf_kgabsa.models.aspect_graph import adjacency, normalised
from hf_kgabsa.models.modeling_aagcn import AAGCNOutput
from hf_kgabsa.models.pieces import at_words
from hf_kgabsa.models.processing_aagcn import category_parts
from hf_kgabsa.models.spans import POLARITIES
from hf_kgabsa.training.aagcn.run import CategoryExample, CategoryRun, Prepared
from hf_kgabsa.training.aagcn.settings import CategorySettings
from hf_kgabsa.training.evaluation.scores import Scores, class_scores
from hf_kgabsa.training.trainer import setting

_POLAR = [POLARITIES.index("positive"), POLARITIES.index("negative")]


@dataclass(frozen=True)
class ReleasedSettings(CategorySettings):
    graph: Literal["released", "paper"] = setting("released", "that of the released code, or of equation 6")
    pooling: Literal["words", "all"] = setting("words", "all also attends to [CLS], the category and later pieces")
    score_every: int = setting(0, "steps between two scorings of dev and test. 0 is after each epoch")


class Scoring(NamedTuple):
    epoch: int
    dev: Scores
    test: Scores


class GivenGraphs(AAGCNForSequenceClassification):
    """Takes each sentence's two graphs ready-made, as (batch, words, words)."""

    pools_all = False

    def forward(
        self,
        input_ids: torch.Tensor,
        attention_mask: torch.Tensor,
        word_positions: torch.Tensor,
        token_type_ids: torch.Tensor,
        has_attribute: torch.Tensor,
        graphs: torch.Tensor,
    ) -> AAGCNOutput:
        if not self.config.blocks:
            return super().forward(input_ids, attention_mask, word_positions, token_type_ids)
        states, is_word = self.encode(input_ids, attention_mask, token_type_ids), word_positions > 0
        if not self.pools_all:
            return self.judge(at_words(states, word_positions), is_word, *graphs, has_attribute)
        places = (functional.one_hot(word_positions, states.shape[1]) * is_word[..., None]).float()
        return self.judge(states, attention_mask.bool(), *(places.mT @ graphs @ places), has_attribute)

    def _graph(self, weights: torch.Tensor, heads: torch.Tensor | None, is_word: torch.Tensor) -> torch.Tensor:
        return normalised(weights)


class ReleasedRun(CategoryRun):
    settings: ReleasedSettings

    def __init__(self, settings: ReleasedSettings, prepared: Prepared) -> None:
        super().__init__(settings, prepared)
        model = GivenGraphs(self.model.config)
        model.load_state_dict(self.model.state_dict())
        model.pools_all = settings.pooling == "all"
        if not settings.backbone:
            words = self.processor.tokenizer.convert_ids_to_tokens(range(model.config.vocab_size))
            vectors = torch.from_numpy(WordVectors(Path(settings.vectors)).unscaled(words))
            model.encoder.embeddings.weight.requires_grad_(False).copy_(vectors)
        for name, weight in model.named_parameters():
            if weight.requires_grad and not (settings.backbone and name.startswith("encoder.")):
                if weight.ndim > 1:
                    nn.init.xavier_uniform_(weight)
                else:
                    nn.init.uniform_(weight, -(len(weight) ** -0.5), len(weight) ** -0.5)
        self.model = model.to(self.model.device)

    def scorings(self) -> Iterator[Scoring]:
        """Trains with Adam, whose L2 penalty is part of the gradient, until both picks are out of patience."""
        settings, corpus, model = self.settings, self.corpus, self.model
        known = MutualInformation([example.words for example in (*corpus.train, *corpus.dev)])
        train, dev = self.batches(corpus.train, known), self.batches(corpus.dev, known)
        test = self.batches(corpus.test, MutualInformation([example.words for example in corpus.test]))
        heads = [weight for name, weight in model.named_parameters() if not name.startswith("encoder.")]
        groups = [{"params": model.encoder.parameters()}, {"params": heads, "lr": settings.head_learning_rate}]
        optimizer = torch.optim.Adam(groups, settings.learning_rate, weight_decay=settings.weight_decay, fused=True)
        set_seed(settings.seed)
        curve: list[Scoring] = []
        for epoch in range(ceil(settings.epochs)):
            for step, (inputs, labels) in enumerate(random.sample(train, len(train)), epoch * len(train) + 1):
                functional.cross_entropy(model.train()(**inputs).logits, labels).backward()
                optimizer.step()
                optimizer.zero_grad()
                if step % (settings.score_every or len(train)) == 0:
                    curve.append(Scoring(epoch, self._scores(dev), self._scores(test)))
                    yield curve[-1]
            if curve and epoch - max(pick.epoch for pick in picks(curve, settings.patience)) >= settings.patience:
                return

    def batches(
        self, examples: Sequence[CategoryExample], information: MutualInformation
    ) -> list[tuple[BatchFeature, torch.Tensor]]:
        """Inputs and labels. As in the released BiLSTM, batches are cut once from the examples in order of length."""
        ordered, size, made = sorted(examples, key=self._length), self.settings.batch_size, []
        for rows in (ordered[start : start + size] for start in range(0, len(ordered), size)):
            inputs = self._collate(rows)
            heads, is_word = inputs.pop("heads"), inputs["word_positions"] > 0
            weights = [inputs.pop(f"{role}_weights", 0.0 * is_word) for role in ROLES]
            if self.settings.graph == "paper":
                inputs["graphs"] = torch.stack([adjacency(its, heads, is_word) for its in weights])
            else:
                inputs["graphs"] = _released_graphs(rows, heads, information)
            inputs = inputs.to(self.model.device)
            made.append((inputs, inputs.pop("labels")))
        return made

    @torch.inference_mode()
    def _scores(self, batches: Sequence[tuple[BatchFeature, torch.Tensor]]) -> Scores:
        confusion, model = np.zeros((len(POLARITIES),) * 2, int), self.model.eval()
        for inputs, labels in batches:
            np.add.at(confusion, (labels.cpu(), model(**inputs).logits.argmax(-1).cpu()), 1)
        return {**class_scores(confusion), "polar_f1": polar_f1(confusion)}


def _released_graphs(
    examples: Sequence[CategoryExample], heads: torch.Tensor, information: MutualInformation
) -> torch.Tensor:
    graphs = torch.zeros(len(ROLES), *heads.shape, heads.shape[1])
    for row, example in enumerate(examples):
        count, between = len(example.words), information(example.words)
        for side, name in enumerate(category_parts(example.category)):
            table = restaurant_lists(ROLES[side])[name]
            weights = np.array([table.get(word.lower(), 0.0) for word in example.words])
            edges = released_adjacency(weights, heads[row, :count].tolist(), between)
            graphs[side, row, :count, :count] = torch.from_numpy(edges)
    return graphs


def polar_f1(confusion: np.ndarray) -> float:
    """The released BiLSTM's macro-F1, which leaves out the neutral class."""
    return float((2 * confusion.diagonal() / (confusion.sum(0) + confusion.sum(1)).clip(min=1))[_POLAR].mean())


def until_stopped(curve: Sequence[Scoring], patience: int, split: str, measure: str) -> Sequence[Scoring]:
    """The scorings that a run would have seen, had it stopped after `patience` epochs with no rise in that score."""
    best = curve[0]
    for seen, scoring in enumerate(curve):
        if scoring.epoch - best.epoch > patience:
            return curve[:seen]
        best = max(best, scoring, key=lambda each: getattr(each, split)[measure])
    return curve


def picks(curve: Sequence[Scoring], patience: int) -> tuple[Scoring, Scoring]:
    """The best by dev accuracy, in which the test split plays no part; and the best by the authors' test score."""
    on_dev = max(until_stopped(curve, patience, "dev", "accuracy"), key=lambda each: each.dev["accuracy"])
    return on_dev, max(until_stopped(curve, patience, "test", "polar_f1"), key=lambda each: each.test["polar_f1"])


def both_ways(curve: Sequence[Scoring], patience: int) -> dict[str, Any]:
    """As the authors log them, the figures picked on test are each the highest of all, and need not be one model's."""
    seen = until_stopped(curve, patience, "test", "polar_f1")
    on_dev = picks(curve, patience)[0]
    return {
        "picked_on_dev": on_dev.test,
        "picked_on_test": {m: max(each.test[m] for each in seen) for m in ("accuracy", "macro_f1", "polar_f1")},
        "epoch_picked_on_dev": on_dev.epoch + 1,
        "accuracies": [[e.epoch + 1, round(e.dev["accuracy"], 4), round(e.test["accuracy"], 4)] for e in curve],
    }


def run_released(settings: ReleasedSettings, path: Path) -> dict[str, Any]:
    torch.set_flush_denormal(True)  # Unscaled attention and the L2 penalty make many, and a CPU is slow at them.
    return both_ways(list(ReleasedRun(settings, prepare(settings, PREPARED)).scorings()), settings.patience)
