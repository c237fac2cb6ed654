"""The model `base`: MPNet, trained on the same labels as the default model, which it then teaches."""

from __future__ import annotations

import random
from contextlib import AbstractContextManager
from dataclasses import replace

import numpy as np
import torch

from hf_kgabsa.knowledge.sources.vectors import SentenceEncoder
from hf_kgabsa.models import KgPivotBertProcessor
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.default_model import statement_recipe
from hf_kgabsa.training.default_model.recipe import first_start
from hf_kgabsa.training.default_model.statement_recipe import Lessons
from hf_kgabsa.training.tagger.examples import Example
from hf_kgabsa.training.tagger.low_rank import low_rank
from hf_kgabsa.training.trainer import freeze_lowest

MPNET = ("sentence-transformers/all-mpnet-base-v2", "e8c3b32edf5434bc2275fc9bab85f82640a19130")
# One pass over the labels, in parts, so that a broken run loses little. Each part adds a change of this rank.
PARTS = tuple(
    replace(statement_recipe.RECIPE, seed=seed, batch_size=16, learning_rate=rate, head_learning_rate=rate)
    for seed, rate in enumerate((8e-4, 5e-4))
)
RANK, FROZEN_LAYERS, RIVAL_WEIGHT = 16, 4, 0.6
# Less than the parts' sum, so that all shipped weights stay under 30 MB.
SHIPPED_RANK = 26
# Nothing is learnt below the frozen layers, so the pivot tokens take the rows of two signs that reviews do not use.
_PIVOT_ROWS = ("†", "‡")
_RIDGE, _VECTOR_LENGTH = 0.03, 10


def untrained(lessons: Lessons) -> Tagger:
    """Its vectors start as a linear fit from MPNet's space to MiniLM's, in which all shipped models answer."""
    names = lessons.common_topics + lessons.common_points
    given = SentenceEncoder(*MPNET)(names).astype(np.float64)
    wanted, width = np.stack([lessons.vectors[name] for name in names]), given.shape[1]
    fit = np.linalg.solve(given.T @ given + _RIDGE * np.eye(width), given.T @ wanted)
    tagger = first_start(MPNET, vector_size=wanted.shape[1])
    model, rows = tagger.model, tagger.processor.tokenizer.convert_tokens_to_ids(list(_PIVOT_ROWS))
    with torch.no_grad():
        model.pivot_embeddings.weight.copy_(model.encoder.get_input_embeddings().weight[rows])
        for head in (model.statements.topic, model.statements.point):
            head.weight.copy_(torch.from_numpy(fit.T) * _VECTOR_LENGTH / width**0.5)
    return tagger


def part(lessons: Lessons, processor: KgPivotBertProcessor, number: int) -> list[Example]:
    return lessons.examples(processor, random.Random(0))[number :: len(PARTS)]


def adapters(tagger: Tagger) -> AbstractContextManager[None]:
    """Within it, only the heads learn, and a low-rank change to the upper layers."""
    freeze_lowest(tagger.model.encoder, FROZEN_LAYERS)
    tagger.model.pivot_embeddings.requires_grad_(False)
    tagger.model.encoder.encoder.relative_attention_bias.requires_grad_(False)
    return low_rank(tagger.model.encoder, RANK)
