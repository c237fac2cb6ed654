"""Training an AAGCN that weighs words for any name, on sentences that each have several names' labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from transformers import AutoTokenizer, set_seed

from hf_kgabsa.knowledge.vectors import MINILM
from hf_kgabsa.models import AAGCNForSequenceClassification, AAGCNProcessor
from hf_kgabsa.models.categorising import Categoriser
from hf_kgabsa.training.fitting import Schedule, fit

# With these as they were, the difference from the backbone fits in 8 MB.
FROZEN_LAYERS = 2


@dataclass(frozen=True)
class Answer:
    """The probability that the name is mentioned, and of each polarity. Zeros are a polarity that is not known."""

    name: str
    mention: float
    polarities: Sequence[float]


@dataclass(frozen=True)
class Lesson:
    words: tuple[str, ...]
    answers: Sequence[Answer]


def train_student(lessons: Sequence[Lesson], schedule: Schedule, **settings: Any) -> Categoriser:
    set_seed(schedule.seed)
    settings = {"use_dependencies": False, "has_attributes": False, "scaled_attention": True, **settings}
    model = AAGCNForSequenceClassification.from_backbone(*MINILM, weighs_words=True, **settings)
    processor = AAGCNProcessor(AutoTokenizer.from_pretrained(MINILM[0], revision=MINILM[1]), names_apart=True)
    with torch.no_grad():  # Cosines span a narrow range, which scales that start near zero take too long to stretch.
        for scale, slope, bias in ((model.word_scale, 12, -6), (model.mention_scale, 6, -5)):
            scale.weight.fill_(slope)
            scale.bias.fill_(bias)
    model.encoder.embeddings.requires_grad_(False)
    model.encoder.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)
    fit(model, lessons, partial(_collate, processor), schedule)
    return Categoriser(model, processor)


def _collate(processor: AAGCNProcessor, lessons: Sequence[Lesson]) -> dict[str, torch.Tensor]:
    answers = [(row, answer) for row, lesson in enumerate(lessons) for answer in lesson.answers]
    names = {name: index for index, name in enumerate(dict.fromkeys(answer.name for _, answer in answers))}
    return {
        **processor.encode_sentences([lesson.words for lesson in lessons]),
        **processor.encode_names(list(names)),
        "pairs": torch.tensor([(row, names[answer.name]) for row, answer in answers]),
        "labels": torch.tensor([answer.polarities for _, answer in answers], dtype=torch.float32),
        "mention_labels": torch.tensor([answer.mention for _, answer in answers], dtype=torch.float32),
    }
