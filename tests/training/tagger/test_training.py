import copy
import random
from dataclasses import replace

import numpy as np
import pytest

from hf_kgabsa.data.labels.labelled import LabelledReview
from hf_kgabsa.models.decoding import decode_spans
from hf_kgabsa.models.marking import TermMatcher
from hf_kgabsa.models.spans import Mention, Span
from hf_kgabsa.training.default_model.recipe import averaged
from hf_kgabsa.training.tagger.augmentation import run_ons
from hf_kgabsa.training.tagger.examples import make_examples
from hf_kgabsa.training.tagger.recipe import Recipe, train_tagger
from hf_kgabsa.training.tagger.stochastic_marks import StochasticMarks

NOUNS = ["screen", "hinge", "food", "staff", "bed", "fan"]
OPINIONS = {"good": "positive", "great": "positive", "bad": "negative", "poor": "negative"}


def place(text, word):
    return Span(text.index(word), text.index(word) + len(word))


def contrast(rng):
    nouns, opinions = rng.sample(NOUNS, 2), rng.sample(list(OPINIONS), 2)
    text = f"the {nouns[0]} is {opinions[0]} but the {nouns[1]} was {opinions[1]} ."
    pairs = zip(nouns, opinions, strict=True)
    return LabelledReview(text, tuple(Mention(place(text, n), OPINIONS[o], (place(text, o),)) for n, o in pairs))


def one_of_many(rng):
    """Only a mark can tell which noun is the aspect."""
    text = " ".join(rng.sample(NOUNS, 4))
    return LabelledReview(text, (Mention(place(text, rng.choice(text.split()))),), has_opinions=False)


def generate(make, count, seed=0):
    rng = random.Random(seed)
    return [make(rng) for _ in range(count)]


def test_labels_land_on_their_words(tiny_tagger):
    text = "😍 Ok. The pad thai wasn’t good"
    review = LabelledReview(text, (Mention(place(text, "pad thai"), "negative", (place(text, "wasn’t good"),)),))
    _, example = make_examples([review], tiny_tagger.processor)
    assert example.targets.aspect.argmax(1).tolist() == [0, 1, 2, 0, 0, 0]
    assert example.targets.opinion.argmax(1).tolist() == [0, 0, 0, 1, 2, 2]
    assert example.targets.polarity[:2].tolist() == [[0, 0, 0], [0, 1, 0]]
    assert example.targets.pair[:2].tolist() == [[-1] * 6, [0, 0, 0, 1, 1, 1]]


@pytest.mark.parametrize("precision, recall", [(0.4, 0.6), (0.8, 0.9)])
def test_marks_have_the_precision_and_recall_asked_for(tiny_tagger, precision, recall):
    examples = make_examples(generate(one_of_many, 3000), tiny_tagger.processor)
    marker, rng = StochasticMarks(examples, precision, recall), random.Random(0)
    hits = [span in example.aspects for example in examples for span in marker(example, rng)]
    assert (sum(hits) / len(hits), sum(hits) / len(examples)) == pytest.approx((precision, recall), abs=0.03)


def test_run_ons_keep_each_aspect_with_its_opinion(tiny_tagger):
    def pairs(examples):
        return sorted((e.words[a], e.words[o]) for e in examples for a, o in np.argwhere(e.targets.pair == 1))

    examples = make_examples(generate(contrast, 30), tiny_tagger.processor)
    joined = run_ons(examples, random.Random(0))
    assert len(joined) < len(examples)
    assert pairs(joined) == pairs(examples)
    assert all("." not in e.words and decode_spans(e.targets.aspect, 0.5) == list(e.aspects) for e in joined)


def test_averaging_takes_the_mean_and_leaves_a_shared_weight_exact(tiny_tagger):
    runs = [copy.deepcopy(tiny_tagger) for _ in range(3)]
    for run, value in zip(runs, [1.0, 2.0, 6.0], strict=True):
        run.model.pair_distance.weight.data.fill_(value)
    model = averaged(runs).model
    assert model.pair_distance.weight.unique().tolist() == [3.0]
    assert model.get_input_embeddings().weight.equal(tiny_tagger.model.get_input_embeddings().weight)


@pytest.mark.slow
def test_training_learns_aspects_polarities_and_pairs(tiny_tagger):
    examples = make_examples(generate(contrast, 400), tiny_tagger.processor)
    train_tagger(tiny_tagger, examples, Recipe(epochs=12, learning_rate=2e-3, head_learning_rate=5e-3))
    unseen = generate(contrast, 30, seed=1)
    found = [tuple(replace(m, score=1.0) for m in ms) for ms in tiny_tagger([review.text for review in unseen])]
    assert sum(mentions == review.mentions for mentions, review in zip(found, unseen, strict=True)) >= 28


@pytest.mark.slow
def test_training_learns_to_follow_marks_and_invents_no_polarity(tiny_tagger):
    # A random encoder's positions are too faint to learn "the word before the pivot" from in seconds.
    tiny_tagger.model.encoder.embeddings.position_embeddings.weight.data *= 3
    examples = make_examples(generate(one_of_many, 400), tiny_tagger.processor)
    recipe = Recipe(epochs=20, learning_rate=2e-3, mark_precision=0.95, mark_recall=1, unmarked_share=0)
    train_tagger(tiny_tagger, examples, recipe)
    text = "food bed fan staff"
    for term in text.split():
        (mentions,) = tiny_tagger([text], TermMatcher([term]))
        assert [(m.span, m.polarity, m.opinions) for m in mentions] == [(place(text, term), None, ())]
