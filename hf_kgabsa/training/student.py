"""The default model's training: first on labels, then on labels blended with its teacher's probabilities."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import replace

import torch

from hf_kgabsa.knowledge.vectors import MINILM
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.augmentation import run_ons
from hf_kgabsa.training.examples import Example
from hf_kgabsa.training.teacher import dmaste_examples, mams_examples, untrained_tagger
from hf_kgabsa.training.trainer import Recipe, train_tagger

FIRST_RECIPE = Recipe(epochs=1, learning_rate=2e-4, mask_share=0.25)
SECOND_RECIPE = Recipe(epochs=2, learning_rate=1.8e-4, head_learning_rate=5e-4, mask_share=0.2, seed=1)


def train_on_labels(show_marks: bool) -> Tagger:
    student = untrained_tagger(*MINILM, FIRST_RECIPE.seed)
    reach = student.model.config.max_pair_distance
    with torch.no_grad():  # Near words pair more readily than far ones; from zero, that takes too long to learn.
        student.model.pair_distance.weight[:, 0] = -0.2 * torch.arange(-reach, reach + 1).abs()
    dmaste = dmaste_examples(student.processor)
    with_aspect = [example for example in dmaste if example.aspects]
    joined = run_ons(with_aspect, random.Random(FIRST_RECIPE.seed))
    examples = dmaste + with_aspect + joined + mams_examples(student.processor)
    train_tagger(student, examples, replace(FIRST_RECIPE, show_marks=show_marks))
    return student


def train_on_teacher(student: Tagger, blended: Sequence[Example], show_marks: bool) -> None:
    joined = run_ons([example for example in blended if example.aspects], random.Random(SECOND_RECIPE.seed))
    train_tagger(student, [*blended, *joined], replace(SECOND_RECIPE, show_marks=show_marks))
