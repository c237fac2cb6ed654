"""Our recipe, with options that stay out of the package until a run shows that they help."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

import torch
from torch.optim.optimizer import register_optimizer_step_post_hook
from transformers import AutoModelForMaskedLM, AutoTokenizer, DataCollatorForLanguageModeling

from hf_kgabsa.errors import InputError
from hf_kgabsa.models.marking import Marker
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.adaptation import adapt, sentences_of
from hf_kgabsa.training.adaptation.self_labels import without_subjects
from hf_kgabsa.training.tagger.examples import Example, make_examples
from hf_kgabsa.training.tagger.low_rank import low_rank
from hf_kgabsa.training.tagger.recipe import Recipe, train_tagger
from hf_kgabsa.training.tagger.run import TaggerRun, TaggerSettings
from hf_kgabsa.training.trainer import fit, setting

# Labellers follow the rule against the product's name if it would remove no more than this share of their aspects.
MOST_AGAINST_THE_RULE = 0.02


@dataclass(frozen=True)
class RecipeSettings(TaggerSettings):
    rank: int = setting(0, "the encoder learns only a change of this rank, which is faster. 0 trains it whole")
    language_epochs: float = setting(0.0, "of masked-language training on the target's text, before all else")
    mean_teacher: float = setting(0.0, "a running mean of the weights labels the text; it keeps this share a round")
    learns_subjects: bool = setting(False, "use `subject_share` only if the source's own labels follow that rule")


def train_recipe(run: TaggerRun, texts: Sequence[str], after_round: Callable[[Marker], None] | None = None) -> None:
    """Trains the run's tagger on its source's labels and on the target's `texts`. It reads no label of the target."""
    settings, tagger = run.settings, run.tagger
    if min(settings.rank, settings.language_epochs) < 0 or not 0 <= settings.mean_teacher < 1:
        raise InputError("`rank` and `language_epochs` must be 0 or more, and `mean_teacher` from 0 to under 1.")
    source = make_examples(run.corpus.train, tagger.processor)
    if settings.learns_subjects and share_on_subjects(source, settings.subject_share) > MOST_AGAINST_THE_RULE:
        settings = replace(settings, subject_share=None)
    with low_rank(tagger.model.encoder, settings.rank) if settings.rank else nullcontext():
        if settings.language_epochs:
            learn_language(tagger, texts, settings)
        train_tagger(tagger, source, settings)
        teach = MeanTeacher(settings.mean_teacher) if settings.mean_teacher else None
        adapt(tagger, texts, settings, source, after_round=after_round, teach=teach)


def share_on_subjects(examples: Sequence[Example], subject_share: float | None) -> float:
    """The share of the examples' aspects that the rule against the product's name would remove."""
    kept = without_subjects(examples, subject_share) if subject_share else examples
    return 1 - sum(len(example.aspects) for example in kept) / sum(len(example.aspects) for example in examples)


def learn_language(tagger: Tagger, texts: Sequence[str], settings: RecipeSettings) -> None:
    """Masked-language training of the tagger's encoder, under the backbone's own head, which stays as it is."""
    model, info = AutoModelForMaskedLM.from_pretrained(settings.backbone, dtype=torch.float32, output_loading_info=True)
    if info["missing_keys"]:
        raise InputError(f"{settings.backbone} has no masked-language head; leave out `language_epochs`.")
    encoder = tagger.model.encoder
    encoder.embeddings.requires_grad_(not settings.frozen_embeddings)
    model.requires_grad_(False).set_submodule(model.base_model_prefix, encoder)
    sentences = list(dict.fromkeys(sentence.words for sentence in sentences_of(texts)))
    rows = [{"input_ids": row.ids} for row in tagger.processor.encode(sentences)]
    # The tagger's own tokenizer would offer the pivot tokens as random words.
    collator = DataCollatorForLanguageModeling(AutoTokenizer.from_pretrained(settings.backbone))
    schedule = replace(settings, epochs=settings.language_epochs, head_learning_rate=settings.learning_rate)
    fit(model, rows, collator, schedule, length=lambda row: len(row["input_ids"]))


class MeanTeacher:
    """
    Trains a student for a round, and leaves the running mean of its weights in the tagger (Tarvainen and Valpola 2017).

    So the mean labels the next round's text and is the finished model, while the student goes on from its own weights.
    """

    def __init__(self, share_kept: float) -> None:
        self._share_kept = share_kept
        self._student: list[torch.Tensor] = []

    def __call__(self, tagger: Tagger, examples: Sequence[Example], recipe: Recipe, **_: Any) -> None:
        weights = [weight.data for weight in tagger.model.parameters() if weight.requires_grad]
        teacher = [weight.clone() for weight in weights]
        if self._student:
            _copy(self._student, weights)
        pull = 1 - self._share_kept ** (1 / ceil(len(examples) / recipe.batch_size))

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
