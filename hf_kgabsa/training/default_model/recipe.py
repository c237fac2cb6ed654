"""The default model's first stage, which learns aspects: rounds of short runs from one start, then averaged."""

from __future__ import annotations

import random
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

import torch

from hf_kgabsa.data.public.public_sets import load_public_set
from hf_kgabsa.knowledge.sources.vectors import MINILM
from hf_kgabsa.models.processing_kg_pivot_bert import KgPivotBertProcessor
from hf_kgabsa.models.spans import POLARITIES
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.default_model.statement_labels import DMASTE_DOMAINS
from hf_kgabsa.training.tagger.augmentation import run_ons
from hf_kgabsa.training.tagger.examples import Example, make_examples
from hf_kgabsa.training.tagger.recipe import Recipe, train_tagger, untrained_tagger

RECIPE = Recipe(epochs=1, mask_share=0.25)
# The seeds of each round's runs, and the encoder's learning rate in it.
ROUNDS = (((0, 1), 1.8e-4), ((2, 3), 1.2e-4))
# Each run takes its own sample of MAMS, and of the sentences that have no aspect.
MAMS_SENTENCES = 1500
SHARE_WITHOUT_ASPECT = 0.6


def first_start(backbone: tuple[str, str] = MINILM, **settings: Any) -> Tagger:
    tagger = untrained_tagger(*backbone, RECIPE.seed, **settings)
    reach = tagger.model.config.max_pair_distance
    with torch.no_grad():  # Near words pair more readily than far ones; from zero, that takes too long to learn.
        tagger.model.pair_distance.weight[:, 0] = -0.2 * torch.arange(-reach, reach + 1).abs()
    return tagger


def train_run(start: Tagger, recipe: Recipe) -> Tagger:
    """A trained copy of `start`. The recipe's seed draws the data, the marks and the masks."""
    tagger, rng = deepcopy(start), random.Random(recipe.seed)
    reviews = [r for domain in DMASTE_DOMAINS for split in ("train", "dev") for r in load_public_set(domain, split)]
    dmaste = make_examples(reviews, tagger.processor)
    with_aspect = [example for example in dmaste if example.aspects]
    without = [example for example in dmaste if not example.aspects and rng.random() < SHARE_WITHOUT_ASPECT]
    mams = rng.sample(mams_examples(tagger.processor), MAMS_SENTENCES)
    examples = with_aspect + run_ons(with_aspect, rng) + without + mams
    train_tagger(tagger, examples, recipe)
    return tagger


def mams_examples(processor: KgPivotBertProcessor) -> list[Example]:
    """MAMS calls a mention with no opinion neutral, where DMASTE leaves it out. Whether it is an aspect stays open."""
    examples = []
    for example in make_examples(load_public_set("mams", "train"), processor):
        neutral = example.targets.polarity[:, POLARITIES.index("neutral")] > 0
        example.targets.aspect[neutral] = 0
        examples.append(replace(example, aspects=tuple(span for span in example.aspects if not neutral[span.start])))
    return examples


def averaged(runs: Sequence[Tagger]) -> Tagger:
    """The first tagger, with the mean of all their weights."""
    states = [run.model.state_dict() for run in runs]
    # As a difference from the first, so that a frozen weight stays exactly as it was.
    mean = {name: w + sum(state[name] - w for state in states) / len(states) for name, w in states[0].items()}
    runs[0].model.load_state_dict(mean)
    return runs[0]
