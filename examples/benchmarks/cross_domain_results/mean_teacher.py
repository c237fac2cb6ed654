"""A running mean of a tagger's weights, which labels text more steadily than they do (Tarvainen and Valpola 2017)."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import Any

import torch
from torch.optim.optimizer import register_optimizer_step_post_hook

from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.processes import world_size
from hf_kgabsa.training.tagger.examples import Example
from hf_kgabsa.training.tagger.recipe import Recipe, train_tagger


class MeanTeacher:
    """
    Trains a student for a round, and leaves the running mean of its weights in the tagger.

    So the mean labels the next round's text and is the finished model, while the student goes on from its own weights.
    A checkpoint would not hold the mean, so these rounds write none.
    """

    def __init__(self, share_kept: float) -> None:
        self._share_kept = share_kept
        self._student: list[torch.Tensor] = []

    def __call__(self, tagger: Tagger, examples: Sequence[Example], recipe: Recipe, **_: Any) -> None:
        weights = [weight.data for weight in tagger.model.parameters() if weight.requires_grad]
        teacher = [weight.clone() for weight in weights]
        if self._student:
            _copy(self._student, weights)
        pull = 1 - self._share_kept ** (1 / ceil(len(examples) / (recipe.batch_size * world_size())))

        def follow(*_: Any) -> None:
            for mean, weight in zip(teacher, weights, strict=True):
                mean.lerp_(weight, pull)

        with register_optimizer_step_post_hook(follow):
            train_tagger(tagger, examples, recipe)
        self._student = [weight.clone() for weight in weights]
        _copy(teacher, weights)


def _copy(sources: Sequence[torch.Tensor], weights: Sequence[torch.Tensor]) -> None:
    for source, weight in zip(sources, weights, strict=True):
        weight.copy_(source)
