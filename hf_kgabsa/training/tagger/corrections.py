"""
Training a tagger further. It learns from where the labels differ from its answers, and is held to the rest.

An answer is a probability past a threshold. As a hard label it would teach certainty that the tagger never had, and
move every other answer that is near a threshold.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from pathlib import Path

import numpy as np
import torch

from hf_kgabsa.data.labels.labelled import LabelledReview, LabelledStatement
from hf_kgabsa.models.decoding import OUTSIDE, WordScores
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.marking import Marker
from hf_kgabsa.models.segmentation import text_windows, unwrapped, with_headings
from hf_kgabsa.models.spans import Reading
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.tagger.augmentation import headed
from hf_kgabsa.training.tagger.examples import Example, make_examples
from hf_kgabsa.training.tagger.recipe import Recipe, train_tagger
from hf_kgabsa.training.tagger.stochastic_marks import StochasticMarks
from hf_kgabsa.training.tagger.teaching import answer

# The targets whose rows are distributions, with zeros for unknown; and those whose cells are negative for unknown.
_ROWS, _CELLS = ("aspect", "opinion", "polarity", "statement"), ("pair", "traits")
_CHECKED = ("aspect", "opinion", "pair", "statement")
# With its usual epsilon, AdamW takes full steps on the faintest gradient, even on rounding errors.
EPSILON = 1e-3


def read_labelled(
    tagger: Tagger, reviews: Sequence[LabelledReview], marker: Marker | None, boilerplate: Sequence[str] = ()
) -> list[Reading]:
    """The tagger's answers, as an analysis has them."""
    return tagger.read([r.text for r in reviews], marker, boilerplate, columns=[r.columns for r in reviews])


def reconciled(review: LabelledReview, reading: Reading) -> LabelledReview:
    """
    An analysis gives a statement and its mentions one polarity. Where a person changed one side, the other follows.

    The side that differs from the tagger's `reading` is the one that was changed. If both do, both stand.
    """
    mentions, statements = list(review.mentions), []
    for statement in review.statements or ():
        inside = {mention.polarity for mention in mentions if mention.span.overlaps(statement.span)} - {None}
        answered = {found.polarity for found in reading.statements if found.span.overlaps(statement.span)}
        if len(inside) == 1 and inside == answered and statement.polarity:
            mentions = [
                replace(m, polarity=statement.polarity) if m.span.overlaps(statement.span) else m for m in mentions
            ]
        elif len(inside) == 1 and (answered == {statement.polarity} or not statement.polarity):
            statement = replace(statement, polarity=inside.pop())
        statements.append(statement)
    return replace(review, mentions=tuple(mentions), statements=review.statements and tuple(statements))


def settled(tagger: Tagger, reviews: Sequence[LabelledReview], graph: DomainGraph | None) -> list[LabelledReview]:
    """Labels to score against: `reconciled`, where they have statements."""
    if not any(review.statements and review.mentions for review in reviews):
        return list(reviews)
    answers = read_labelled(tagger, reviews, graph.matcher if graph else None)
    return list(map(reconciled, reviews, answers))


def corrections(taggers: Sequence[Tagger], reviews: Sequence[LabelledReview], graph: DomainGraph) -> list[Example]:
    """
    Each window as the tagger reads it. Its only known targets are corrections, and what those confirm.

    Args:
        taggers: The tagger in each precision that an analysis may have used. They differ on a few close calls, and
            an answer that any of them gives is not a correction.
        graph: The graph that the reviews were analysed with.
    """
    tagger, examples = taggers[0], []
    each = (read_labelled(one, reviews, graph.matcher, graph.boilerplate) for one in taggers)
    for review, *readings in zip(reviews, *each, strict=True):
        said = [_as_labels(review, reading, tagger.finds_statements) for reading in readings]
        if review.statements is None or not tagger.finds_statements:
            # A mention takes its statement's polarity, so a correction to the one has to reach the other.
            review = replace(review, statements=said[0].statements)
        sides = (_windows(side, tagger, graph.boilerplate) for side in (reconciled(review, readings[0]), *said))
        windows = list(zip(*sides, strict=True))
        changes = [reduce(_differing, (example.targets for example in window)) for window in windows]
        checked = [name for name in _CHECKED if any(_is_known(targets, name).any() for targets in changes)]
        for (wanted, given, *_), targets in zip(windows, changes, strict=True):
            aspects = (wanted if review.has_aspects else given).aspects
            examples.append(Example(wanted.words, aspects, _confirmed(targets, wanted.targets, checked)))
    return examples


def _confirmed(changes: WordScores, labels: WordScores, checked: Sequence[str]) -> WordScores:
    """
    Whoever corrected one of a review's spans has confirmed its others of that kind.

    Errors alone would be a biased sample, which draws every probability towards its threshold.
    """
    targets = {name: getattr(labels, name) for name in checked}
    if "opinion" in checked:  # An analysis lists no opinion that lacks an aspect, so nobody saw those.
        targets["opinion"] = np.where(labels.opinion[:, [OUTSIDE]] > 0, changes.opinion, labels.opinion)
    return replace(changes, **targets)


def _as_labels(review: LabelledReview, reading: Reading, finds_statements: bool) -> LabelledReview:
    statements = tuple(map(LabelledStatement.of, reading.statements)) if finds_statements else None
    # Labels with no aspects, as a table of statements has, can differ from no mention's polarity.
    mentions = (mention if review.has_aspects else replace(mention, polarity=None) for mention in reading.mentions)
    return LabelledReview(review.text, tuple(mentions), statements=statements, columns=review.columns)


def _windows(review: LabelledReview, tagger: Tagger, boilerplate: Sequence[str]) -> list[Example]:
    """As `Tagger.read` takes them: under their headings, and less the boilerplate."""
    review = replace(review, text=unwrapped(review.text, review.columns))
    windows = tagger.processor.windows(review.text)
    examples = dict(zip((w.sentence for w in windows), make_examples([review], tagger.processor), strict=True))
    (windows,) = text_windows([review.text], boilerplate)
    if tagger.finds_statements:
        windows = with_headings(windows, review.text, review.columns)
    return [headed(examples[w.sentence], w.heading) if w.heading else examples[w.sentence] for w in windows]


def is_corrected(example: Example) -> bool:
    return any(_is_known(example.targets, name).any() for name in (*_ROWS, *_CELLS))


def _is_known(targets: WordScores, name: str) -> np.ndarray:
    target = getattr(targets, name)
    return target >= 0 if name in _CELLS else target.any(1, keepdims=True)


def _differing(wanted: WordScores, given: WordScores) -> WordScores:
    targets = {}
    for name in _ROWS:
        new, old = getattr(wanted, name), getattr(given, name)
        targets[name] = new * ((new > 0) != (old > 0)).any(1, keepdims=True)
    for name in _CELLS:
        new, old = getattr(wanted, name), getattr(given, name)
        targets[name] = np.where(new != old.clip(min=0), new, np.float32(-1))
    return WordScores(**targets)


def anchored(tagger: Tagger, examples: Sequence[Example], recipe: Recipe) -> list[Example]:
    """
    With the tagger's own probabilities for every unknown target, and its own vectors for its statements.

    Those depend on the marks, so an example's marks are drawn here, once, and it keeps them.
    """
    draw = StochasticMarks(examples, recipe.mark_precision, recipe.mark_recall, recipe.decoys)
    rng = random.Random(recipe.seed)
    marks = [
        ()
        if not (recipe.show_marks and tagger.model.config.reads_marks) or rng.random() < recipe.unmarked_share
        else tuple(draw(example, rng) if example.marks is None else example.marks)
        for example in examples
    ]
    filled = list(examples)
    for index, scores in tagger.score([example.words for example in examples], marks):
        example, own = examples[index], answer(tagger, examples[index].words, scores)
        targets = _filled(example.targets, own.targets)
        filled[index] = replace(example, targets=targets, marks=marks[index], vectors=own.vectors)
    return filled


def _filled(known: WordScores, own: WordScores) -> WordScores:
    targets = {}
    for name in (*_ROWS, *_CELLS):
        if (fallback := getattr(own, name)) is not None:
            targets[name] = np.where(_is_known(known, name), getattr(known, name), fallback)
    return replace(known, **targets)


def train_further(
    tagger: Tagger,
    examples: Sequence[Example],
    recipe: Recipe,
    judge: Callable[[], float] | None = None,
    checkpoints: Path | None = None,
) -> list[float]:
    """`train_tagger` for `anchored` examples. With dropout or other marks, their own answers would look wrong."""
    dropouts = {module: module.p for module in tagger.model.modules() if isinstance(module, torch.nn.Dropout)}
    for module in dropouts:
        module.p = 0.0
    recipe = replace(recipe, unmarked_share=0.0, show_marks=recipe.show_marks and tagger.model.config.reads_marks)
    by_epoch = train_tagger(tagger, examples, recipe, judge, checkpoints, epsilon=EPSILON)
    for module, share in dropouts.items():
        module.p = share
    return by_epoch
