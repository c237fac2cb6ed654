"""The last stage of the default model and of `fast`: the labels again, beside the teacher's answers on other text."""

from __future__ import annotations

import random
from copy import deepcopy
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

import torch

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.data.public.review_sentences import review_sentences
from hf_kgabsa.models import KgPivotBertProcessor
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.models.tagging import Tagger, chunks
from hf_kgabsa.training.default_model import statement_recipe
from hf_kgabsa.training.default_model.statement_labels import read_synthetic
from hf_kgabsa.training.default_model.statement_recipe import Lessons, heading_words
from hf_kgabsa.training.tagger.augmentation import run_ons
from hf_kgabsa.training.tagger.examples import Example
from hf_kgabsa.training.tagger.teaching import taught

# Each student's two rounds: on the labels alone, then on the teacher's answers and some of the labels.
ROUNDS = {
    name: [replace(statement_recipe.RECIPE, seed=seed, learning_rate=rate) for seed, rate in rounds]
    for name, rounds in {"default": ((4, 1.3e-4), (5, 1.1e-4)), "fast": ((0, 3e-4), (5, 2.4e-4))}.items()
}
LABEL_SHARE, RIVAL_WEIGHT = 0.5, 0.9
TAUGHT_SENTENCES, LONGEST_WORDS = 44_000, 40
# Pros and cons are many, short and alike.
LISTED_SHARE = 0.08
# A small model learns slowly what takes two words together: "high" with "price", or praise with a mishap. So the
# default ends with a drill: these synthetic files so many times, among other sentences. A mask would hide one word.
DRILL = replace(statement_recipe.RECIPE, seed=6, learning_rate=1.4e-4, mask_share=0.0)
DRILLED = {
    "kind-*": 1,
    "kind-levels": 2,
    "kind-opposites": 2,
    "kind-amounts": 1,
    "kind-context": 1,
    "kind-mishaps": 1,
    "kind-events": 1,
}
DRILL_OTHERS = 7000
FAST_LAYERS = (0, 2, 5)


def thinned(tagger: Tagger) -> Tagger:
    """A copy with only `FAST_LAYERS` of the encoder."""
    model = deepcopy(tagger.model)
    stack = model.encoder.encoder
    stack.layer = torch.nn.ModuleList(stack.layer[index] for index in FAST_LAYERS)
    model.config.encoder_config.num_hidden_layers = len(FAST_LAYERS)
    return Tagger(model, tagger.processor)


def unlabelled_sentences(lessons: Lessons, rng: random.Random) -> list[tuple[str, ...]]:
    """The words of a sample of the permitted sentences that have no labels. A pro or a con has its heading."""
    labelled = {review.text for review, _ in lessons.reviews}
    listed: list[tuple[str, ...]] = []
    plain: list[tuple[str, ...]] = []
    for text, lean in dict(review_sentences()).items():
        if text in labelled:
            continue
        words = tuple(word for sentence in split_sentences(text) for word in sentence.words)
        if 1 < len(words) <= LONGEST_WORDS:
            (listed if lean else plain).append(heading_words(lean, rng) + words if lean else words)
    count = round(LISTED_SHARE * TAUGHT_SENTENCES)
    return rng.sample(listed, count) + rng.sample(plain, TAUGHT_SENTENCES - count)


def teachers_answers(teacher: Engine, lessons: Lessons) -> list[Example]:
    """Some are joined into run-ons, as the labelled sentences are."""
    rng = random.Random(0)
    parts = chunks(unlabelled_sentences(lessons, rng))
    examples = list(chain.from_iterable(teacher.runtime.map(partial(taught, teacher.tagger), parts)))
    hurried = round(statement_recipe.RUN_ON_SHARE * len(examples))
    return examples[:-hurried] + run_ons(examples[-hurried:], rng)


def some_labels(lessons: Lessons, processor: KgPivotBertProcessor, rng: random.Random) -> list[Example]:
    return [example for example in lessons.examples(processor, rng) if rng.random() < LABEL_SHARE]


def drill(lessons: Lessons, synthetic: Path) -> Lessons:
    drilled = [(r, None) for names, times in DRILLED.items() for r in list(read_synthetic(synthetic, names)) * times]
    others = random.Random(DRILL.seed).sample([its for its in lessons.reviews if its[0].statements], DRILL_OTHERS)
    aspects_only = [its for its in lessons.reviews if its[0].statements is None]
    return replace(lessons, reviews=[*drilled, *others, *aspects_only])
