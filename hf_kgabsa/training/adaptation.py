"""Adapting a tagger to a domain that has no labels: rounds of self-training, steered by the domain's graph."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.knowledge.boilerplate import find_boilerplate
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.marking import Marker, TermMatcher
from hf_kgabsa.models.segmentation import text_windows
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.augmentation import swapped
from hf_kgabsa.training.calibration import calibrate
from hf_kgabsa.training.examples import Example
from hf_kgabsa.training.fitting import mixed_precision, setting
from hf_kgabsa.training.self_labels import self_labelled
from hf_kgabsa.training.trainer import Recipe, train_tagger


@dataclass(frozen=True)
class Adaptation(Recipe):
    rounds: int = setting(0, "of self-training on the unlabelled text, an epoch each")
    swap_share: float = setting(0.5, "of the labelled aspects that give way to the new domain's, in each round")
    doubt: float = setting(0.0, "a word this close to its threshold gets no label")
    leniency: float = setting(0.0, "how far the thresholds fall for the model's own labels")
    graph_marks: bool = setting(True, "those labels come with the graph's marks, not with stochastic ones")
    aspects_per_word: float | None = setting(None, "to expect in the new domain (default: as many as the model finds)")


# Chosen on the dev splits of hotel and laptops.
FOR_USERS = Adaptation(
    rounds=1, learning_rate=5e-5, head_learning_rate=1e-4, mask_share=0.25, leniency=0.1, graph_marks=False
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
) -> DomainGraph | None:
    """
    Trains `tagger` in place, and returns the graph that it then draws from `texts`, or None if given a marker.

    Args:
        source: Labelled examples of another domain, which are learnt from again in each round.
        marker: Takes the place of the graph that the tagger draws from `texts`.
        held_out: Texts whose sentences are not trained on.
        after_round: Sees the marker before the first round and after each, to follow a dev score.
    """
    engine, rng = Engine(tagger, "adapted"), random.Random(recipe.seed)
    windows = text_windows(texts, [*find_boilerplate(texts), *held_out])
    sentences = list({window.sentence.words: window.sentence for text in windows for window in text}.values())

    def settle() -> tuple[DomainGraph | None, Marker]:
        if recipe.aspects_per_word:
            calibrate(tagger, sentences, marker or TermMatcher(()), recipe.aspects_per_word)
        if marker:
            return None, marker
        graph = engine.draw_terms(texts)
        if recipe.aspects_per_word:
            calibrate(tagger, sentences, graph.matcher, recipe.aspects_per_word)
        return graph, graph.matcher

    for number in range(recipe.rounds + 1):
        with mixed_precision(tagger.model, recipe.precision):
            graph, marks = settle()
            if after_round:
                after_round(marks)
            if number == recipe.rounds:
                break
            own = self_labelled(tagger, sentences, marks, recipe.doubt, recipe.leniency)
        if not recipe.graph_marks:
            own = [replace(example, marks=None) for example in own]
        terms = [example.words[span.start : span.end] for example in own for span in example.aspects]
        examples = [*own, *(swapped(example, terms, recipe.swap_share, rng) for example in source)]
        one_epoch = replace(recipe, epochs=1, seed=recipe.seed * 100 + number + 1)
        train_tagger(tagger, examples, one_epoch, checkpoints=checkpoints and checkpoints / f"round-{number + 1}")
    return graph
