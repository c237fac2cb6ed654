"""Our recipe, with options that stay out of the package until a run shows that they help."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import torch
from transformers import AutoModelForMaskedLM, AutoTokenizer, DataCollatorForLanguageModeling

from examples.benchmarks.cross_domain_results.mean_teacher import MeanTeacher
from hf_kgabsa.errors import InputError
from hf_kgabsa.models.marking import Marker
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.adaptation import adapt, sentences_of
from hf_kgabsa.training.adaptation.self_labels import without_subjects
from hf_kgabsa.training.tagger.examples import Example, make_examples
from hf_kgabsa.training.tagger.recipe import train_tagger
from hf_kgabsa.training.tagger.run import TaggerRun, TaggerSettings
from hf_kgabsa.training.trainer import fit, setting

# Labellers follow the rule against the product's name if it would remove no more than this share of their aspects.
MOST_AGAINST_THE_RULE = 0.02


@dataclass(frozen=True)
class RecipeSettings(TaggerSettings):
    language_epochs: float = setting(0.0, "of masked-language training on the target's text, before all else")
    learns_subjects: bool = setting(False, "use `subject_share` only if the source's own labels follow that rule")
    mean_teacher: float = setting(0.0, "a running mean of the weights labels the text; it keeps this share a round")
    pivot_tokens: bool = setting(True, "False keeps marks out of the tagger's input: they only move its threshold")


def train_recipe(run: TaggerRun, texts: Sequence[str], after_round: Callable[[Marker], None] | None = None) -> None:
    """Trains the run's tagger on its source's labels and on the target's `texts`. It reads no label of the target."""
    settings, tagger = run.settings, run.tagger
    if settings.language_epochs < 0:
        raise InputError("`language_epochs` must be 0 or more.")
    if not 0 <= settings.mean_teacher < 1:
        raise InputError("`mean_teacher` must be at least 0, and below 1.")
    if not settings.pivot_tokens:
        tagger.processor.pivot_tokens = False
        tagger.model.pivot_embeddings.requires_grad_(False)
    source = make_examples(run.corpus.train, tagger.processor)
    if settings.learns_subjects and share_on_subjects(source, settings.subject_share) > MOST_AGAINST_THE_RULE:
        settings = replace(settings, subject_share=None)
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
