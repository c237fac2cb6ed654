"""Adapting a tagger to a domain that has no labels: rounds of self-training, steered by the domain's graph."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import torch

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.knowledge.induction.boilerplate import find_boilerplate
from hf_kgabsa.models.marking import Marker, TermMatcher
from hf_kgabsa.models.segmentation import Sentence, text_windows
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.adaptation.calibration import calibrate, expected_aspects
from hf_kgabsa.training.adaptation.self_labels import self_labelled, without_subjects
from hf_kgabsa.training.tagger.augmentation import swapped
from hf_kgabsa.training.tagger.examples import Example
from hf_kgabsa.training.tagger.recipe import Recipe, train_tagger
from hf_kgabsa.training.trainer import mixed_precision, setting


@dataclass(frozen=True, kw_only=True)
class Adaptation(Recipe):
    rounds: int = setting(0, "of self-training on the unlabelled text, an epoch each")
    source_share: float = setting(1.0, "of the labelled sentences that each round learns from again")
    swap_share: float = setting(0.5, "of their aspects that give way to the new domain's")
    leniency: float = setting(0.0, "how far the thresholds fall for the model's own labels")
    calibration: float | None = setting(None, "find this many times the labelled data's aspects for each opinion")
    subject_share: float | None = setting(None, 'a term that follows "this" so often is the subject, and no aspect')
    anchor_share: float = setting(0.0, "of the weights from before the rounds that is mixed into the last ones")
    final_marks: bool = setting(True, "False lets marks steer the rounds, and the finished model read none")


# Chosen on the dev splits of the four unseen domains.
FOR_USERS = Adaptation(
    rounds=2, epochs=1, learning_rate=1.5e-4, head_learning_rate=1e-4, mask_share=0.4, leniency=0.05, anchor_share=0.5
)


def adapt(
    tagger: Tagger,
    texts: Sequence[str],
    recipe: Adaptation,
    source: Sequence[Example] = (),
    marker: Marker | None = None,
    checkpoints: Path | None = None,
    held_out: Sequence[str] = (),
    after_round: Callable[[Marker], None] | None = None,
    teach: Callable[..., object] | None = None,
) -> None:
    """
    Trains `tagger` in place.

    Args:
        source: Labelled examples of another domain, which are learnt from again in each round.
        marker: Takes the place of the graph that the tagger induces from `texts`.
        held_out: Texts whose sentences are not trained on.
        after_round: Sees the marker before the first round and after each, to follow a dev score.
        teach: Takes the place of `train_tagger` in each round.
    """
    model, rng = tagger.model, random.Random(recipe.seed)
    if not model.config.reads_marks:
        marker, recipe = TermMatcher(()), replace(recipe, show_marks=False)
    sentences = list({s.words: s for s in sentences_of(texts, held_out, find_boilerplate(texts))}.values())
    anchors = [(weight, weight.detach().clone()) for weight in model.parameters()] if recipe.anchor_share else []
    in_precision = mixed_precision(model, recipe.precision)
    with in_precision:
        rate = recipe.calibration and recipe.calibration * expected_aspects(tagger, source, sentences)

    def settle(marks: Marker | None) -> Marker:
        if marks is None:
            if rate:
                calibrate(tagger, sentences, TermMatcher(()), rate)
            marks = Engine(tagger, "adapted").induce_terms(texts).matcher
        if rate:
            calibrate(tagger, sentences, marks, rate)
        if after_round:
            after_round(marks)
        return marks

    for number in range(1, recipe.rounds + 1):
        with in_precision:
            own = self_labelled(tagger, sentences, settle(marker), recipe.leniency)
        if recipe.subject_share:
            own = without_subjects(own, recipe.subject_share)
        examples = [*own, *_with_new_terms(source, own, recipe, rng)]
        one_epoch = replace(recipe, epochs=1, seed=recipe.seed * 100 + number)
        folder = checkpoints and checkpoints / f"round-{number}"
        (teach or train_tagger)(tagger, examples, one_epoch, checkpoints=folder)
    with torch.no_grad():
        for weight, anchor in anchors:
            weight.lerp_(anchor.to(weight.device), recipe.anchor_share)
    model.config.reads_marks &= recipe.final_marks
    if rate or after_round:  # Otherwise nothing would use that pass over the text.
        with in_precision:
            settle(marker if model.config.reads_marks else TermMatcher(()))


def sentences_of(texts: Sequence[str], held_out: Sequence[str] = (), boilerplate: Sequence[str] = ()) -> list[Sentence]:
    """Less those of `held_out`, whatever their case, spacing and punctuation: labelled text is often tokenised."""

    def letters(sentence: Sentence) -> str:
        return "".join(filter(str.isalnum, "".join(sentence.words).casefold()))

    held = {letters(window.sentence) for text in text_windows(held_out) for window in text}
    return [w.sentence for text in text_windows(texts, boilerplate) for w in text if letters(w.sentence) not in held]


def _with_new_terms(
    examples: Sequence[Example], own: Sequence[Example], recipe: Adaptation, rng: random.Random
) -> list[Example]:
    terms = [example.words[span.start : span.end] for example in own for span in example.aspects]
    chosen = rng.sample(examples, round(recipe.source_share * len(examples)))
    return [swapped(example, terms, recipe.swap_share, rng) for example in chosen]
