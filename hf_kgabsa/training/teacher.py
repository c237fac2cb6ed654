"""The data that the shipped weights may learn from, and the larger model that teaches them."""

from __future__ import annotations

import random
from dataclasses import replace

from transformers import set_seed

from hf_kgabsa.data.public_sets import load_public_set
from hf_kgabsa.models.modeling_kg_pivot_bert import KgPivotBert
from hf_kgabsa.models.processing_kg_pivot_bert import KgPivotBertProcessor
from hf_kgabsa.models.spans import POLARITIES
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.examples import Example, make_examples
from hf_kgabsa.training.trainer import Recipe, train_tagger

TEACHER_BACKBONE = ("FacebookAI/roberta-base", "e2da8e2f811d1448a5b465c236feacd80ffbac7b")
TEACHER_RECIPE = Recipe(epochs=1, learning_rate=6e-5, frozen_layers=4, mark_recall=0)
DMASTE_DOMAINS = ("beauty", "electronics", "fashion", "home")


def untrained_tagger(backbone: str, revision: str | None, seed: int) -> Tagger:
    set_seed(seed)
    return Tagger(KgPivotBert.from_backbone(backbone, revision), KgPivotBertProcessor.from_backbone(backbone, revision))


def dmaste_examples(processor: KgPivotBertProcessor) -> list[Example]:
    reviews = [r for domain in DMASTE_DOMAINS for split in ("train", "dev") for r in load_public_set(domain, split)]
    return make_examples(reviews, processor)


def mams_examples(processor: KgPivotBertProcessor) -> list[Example]:
    """MAMS calls a mention with no opinion neutral, where DMASTE leaves it out. Whether it is an aspect stays open."""
    examples = []
    for example in make_examples(load_public_set("mams", "train"), processor):
        neutral = example.targets.polarity[:, POLARITIES.index("neutral")] > 0
        example.targets.aspect[neutral] = 0
        examples.append(replace(example, aspects=tuple(span for span in example.aspects if not neutral[span.start])))
    return examples


def train_teacher() -> Tagger:
    """One pass that suits two cores: sentences with an aspect twice, and samples of the others and of MAMS."""
    teacher = untrained_tagger(*TEACHER_BACKBONE, TEACHER_RECIPE.seed)
    rng = random.Random(TEACHER_RECIPE.seed)
    dmaste = dmaste_examples(teacher.processor)
    with_aspect = [example for example in dmaste if example.aspects]
    without = [example for example in dmaste if not example.aspects and rng.random() < 0.6]
    mams = rng.sample(mams_examples(teacher.processor), 1500)
    train_tagger(teacher, with_aspect * 2 + without + mams, TEACHER_RECIPE)
    return teacher


def devices_examples(processor: KgPivotBertProcessor) -> list[Example]:
    """The text alone, for the teacher to label: the set has no polarities, and tags aspects that carry no opinion."""
    examples = make_examples(load_public_set("devices", "train"), processor)
    for example in examples:
        example.targets.aspect[:] = 0
    return [replace(example, aspects=()) for example in examples]


TRAINING_SETS = {"dmaste": dmaste_examples, "mams": mams_examples, "devices": devices_examples}
