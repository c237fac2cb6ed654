"""Our recipe, with options that stay out of the package until a run shows that they help."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import torch
from transformers import AutoModelForMaskedLM, AutoTokenizer, DataCollatorForLanguageModeling

from hf_kgabsa.errors import InputError
from hf_kgabsa.models.decoding import WordScores
from hf_kgabsa.models.marking import Marker
from hf_kgabsa.models.spans import Span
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


def train_recipe(run: TaggerRun, texts: Sequence[str], after_round: Callable[[Marker], None] | None = None) -> None:
    """Trains the run's tagger on its source's labels and on the target's `texts`. It reads no label of the target."""
    settings, tagger = run.settings, run.tagger
    if settings.language_epochs < 0:
        raise InputError("`language_epochs` must be 0 or more.")
    source = make_examples(run.corpus.train, tagger.processor)
    if settings.learns_subjects and share_on_subjects(source, settings.subject_share) > MOST_AGAINST_THE_RULE:
        settings = replace(settings, subject_share=None)
    if settings.language_epochs:
        learn_language(tagger, texts, settings)
    train_tagger(tagger, source, settings)
    if not (settings.pivot_tokens or settings.modified_attention):
        tagger = ReadingOnce(tagger.model, tagger.processor)
    adapt(tagger, texts, settings, source, after_round=after_round)


@dataclass(frozen=True)
class ReadingOnce(Tagger):
    """
    Gives a tagger's own scores in less time, if marks do not change its input.

    Between two trainings, a round reads the text three times and changes only the aspect head's bias.
    """

    known: dict[tuple[str, ...], tuple[np.ndarray, WordScores]] = field(default_factory=dict)
    head: list[torch.Tensor] = field(default_factory=list)

    def score(
        self, sentences: Sequence[Sequence[str]], marks: Sequence[Sequence[Span]] | None = None
    ) -> Iterator[tuple[int, WordScores]]:
        head = self.model.aspect_head
        if not (self.head and self.head[0].equal(head.weight)):
            self.head[:] = [head.weight.detach().clone()]
            self.known.clear()
        bias = head.bias.detach().cpu().numpy().copy()
        new = [words for words in dict.fromkeys(map(tuple, sentences)) if words not in self.known]
        if new:
            self.known.update((new[index], (bias, scores)) for index, scores in super().score(new))
        for index, words in enumerate(sentences):
            then, scores = self.known[tuple(words)]
            tags = scores.aspect * np.exp(bias - then)
            yield index, replace(scores, aspect=tags / tags.sum(1, keepdims=True))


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
