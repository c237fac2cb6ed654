"""Training an AAGCN that weighs words for any name. Each sentence of a batch is judged against all of its names."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch
from transformers import AutoTokenizer, set_seed

from hf_kgabsa.analysis.engine.loading import load_sentence_encoder
from hf_kgabsa.knowledge.sources.vectors import MINILM
from hf_kgabsa.models import AAGCNForSequenceClassification, AAGCNProcessor
from hf_kgabsa.models.categorising import Categoriser
from hf_kgabsa.models.marking import stem
from hf_kgabsa.models.processing_aagcn import MAX_PIECES
from hf_kgabsa.models.spans import POLARITIES
from hf_kgabsa.training.default_model.category_lessons import Lesson, Synonyms
from hf_kgabsa.training.trainer import Schedule, fit, freeze_lowest

# With these as they were, the difference from the backbone fits in 8 MB.
FROZEN_LAYERS = 2


def train_student(lessons: Sequence[Lesson], schedule: Schedule) -> Categoriser:
    set_seed(schedule.seed)
    model = AAGCNForSequenceClassification.from_backbone(
        *MINILM, weighs_words=True, use_dependencies=False, has_attributes=False, scaled_attention=True
    )
    processor = AAGCNProcessor(AutoTokenizer.from_pretrained(MINILM[0], revision=MINILM[1]), names_apart=True)
    with torch.no_grad():  # Cosines span a narrow range, which scales that start near zero take too long to stretch.
        for scale, slope, bias in ((model.word_scale, 12, -6), (model.mention_scale, 10, -9)):
            scale.weight.fill_(slope)
            scale.bias.fill_(bias)
    freeze_lowest(model.encoder, FROZEN_LAYERS)
    # Most batches are of one domain. Against other domains' sentences, a name would only have to be on topic.
    domains = sorted({lesson.domain for lesson in lessons})

    def place(lesson: Lesson) -> int:
        return domains.index(lesson.domain) * MAX_PIECES + len(lesson.words)

    fit(model, lessons, LessonCollator(processor, lessons), schedule, length=place)
    return Categoriser(model, processor)


class LessonCollator:
    """
    No labeller lists every synonym. So where a sentence lacks a name but has one like it, the answer is left open;
    unless the name is a kind of the other, as pizza is of food, and so is hardly ever meant without being said.
    """

    def __init__(self, processor: AAGCNProcessor, lessons: Sequence[Lesson]) -> None:
        self._processor = processor
        counts = Counter(name for lesson in lessons for name in lesson.polarities)
        names = sorted(counts)
        self._alike = Synonyms([lesson.polarities for lesson in lessons], names, load_sentence_encoder()(names))
        said = Counter(name for lesson in lessons for name in lesson.polarities if _says(lesson, name))
        self._mostly_said = {name for name in names if said[name] > counts[name] / 2}

    def __call__(self, lessons: Sequence[Lesson]) -> dict[str, torch.Tensor]:
        names = list(dict.fromkeys(name for lesson in lessons for name in lesson.polarities))
        named = np.array([[name in lesson.polarities for name in names] for lesson in lessons])
        pairs, unknown = np.argwhere(named), named @ self._alike(names)
        for row, column in np.argwhere(unknown):
            unknown[row, column] = names[column] not in self._mostly_said or _says(lessons[row], names[column])
        return {
            **self._processor.encode_sentences([lesson.words for lesson in lessons]),
            **self._processor.encode_names(names),
            "pairs": torch.from_numpy(pairs),
            "labels": torch.tensor([POLARITIES.index(lessons[row].polarities[names[name]]) for row, name in pairs]),
            "mention_labels": torch.from_numpy(np.select([named, unknown], [1, -1], 0)),
        }


def _says(lesson: Lesson, name: str) -> bool:
    return set(map(stem, name.split())) <= set(map(stem, lesson.words))
