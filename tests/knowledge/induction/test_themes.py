"""Which headings are chosen, and what stands under them. The vectors are made up, so no model is needed."""

import itertools

import numpy as np
import pytest

from hf_kgabsa.knowledge.induction import themes
from hf_kgabsa.knowledge.induction.clustering import covering, unit
from hf_kgabsa.knowledge.induction.statements import Said, Sample
from hf_kgabsa.knowledge.induction.themes import Headings, induce_themes
from hf_kgabsa.models.marking import term_key
from hf_kgabsa.models.spans import Span, Statement

AXES = np.eye(6, dtype=np.float32)


def sample_of(*groups, subjects=()):
    """A group is a count, a quote with its aspect first, and a vector."""
    rows = [(quote, unit(vector)) for count, quote, vector in groups for _ in range(count)]
    said = [
        Said(n, quote, Statement(Span(0, 1), "negative", vectors=np.array([vector] * 3)), (quote.split(" is ")[0],))
        for n, (quote, vector) in enumerate(rows)
    ]
    return Sample(said, np.array([[vector] * 2 for _, vector in rows]), len(said), set(map(term_key, subjects)))


def found(sample, meanings, points=(), only_points=False):
    headings = Headings(list(meanings), unit(np.array(list(meanings.values()))), [[]] * len(meanings))
    return induce_themes(sample, list(range(len(sample.said))), points, headings, only_points)


def test_a_heading_is_general_or_in_the_reviewers_words_and_never_the_thing_reviewed(monkeypatch):
    monkeypatch.setattr(themes, "GENERAL_TOPICS", 2)
    monkeypatch.setattr(themes, "FEW_STATEMENTS", 0)
    quotes = {"gearbox is stiff": 2, "car is awful": 3, "hire car is awful": 2, "horn is weak": 1, "seat is hard": 2}
    sample = sample_of(*((count, quote, AXES[0]) for quote, count in quotes.items()), subjects=["car"])
    headings = Headings.of(sample, ["price", "cars", "gameplay", "seats"], lambda names: AXES[: len(names)])
    assert headings.names == ["price", "seats", "gearbox"]
    assert headings.holders == [[], [8, 9], [0, 1]]
    assert headings.fits(sample, [0])[0].tolist() == pytest.approx([1, 0, themes.SPOKEN_GAIN])


def test_what_fits_no_heading_has_no_theme():
    sample = sample_of((2, "a", AXES[0]), (3, "b", AXES[1]), (1, "c", AXES[2]))
    assert found(sample, {"price": AXES[0], "food": AXES[1], "ads": AXES[3]}) == [
        ("food", [2, 3, 4]),
        ("price", [0, 1]),
    ]
    assert found(sample, {"ads": AXES[3]}) == []


def test_a_small_key_point_that_is_like_no_theme_founds_its_own(monkeypatch):
    monkeypatch.setattr(themes, "MOST_HEADINGS", 1)
    sample, meanings = sample_of((5, "a", AXES[0]), (2, "b", AXES[1])), {"price": AXES[0], "leaks": AXES[1]}
    assert [name for name, _ in found(sample, meanings)] == ["price"]
    assert found(sample, meanings, [[5, 6]])[1] == ("leaks", [5, 6])
    assert found(sample, {"price": AXES[0]}, [[5, 6]]) == [("price", [0, 1, 2, 3, 4])]
    assert found(sample, meanings, [[5, 6]], only_points=True) == [("leaks", [5, 6])]


@pytest.mark.parametrize(
    "statements_apart, names_apart, expected",
    [(0.2, 0.5, "staff"), (0.9, 0.3, "staff"), (0.9, 0.5, "crew")],
    ids=["the same matter", "the same name", "neither"],
)
def test_the_smaller_of_two_themes_that_mean_the_same_takes_the_others_heading(statements_apart, names_apart, expected):
    sample = sample_of((3, "a", AXES[0] + statements_apart * AXES[1]), (2, "b", AXES[0] - statements_apart * AXES[1]))
    meanings = {"staff": AXES[0] + names_apart * AXES[1], "crew": AXES[0] - names_apart * AXES[1]}
    assert found(sample, meanings) == [("staff", [0, 1, 2]), (expected, [3, 4])]


def test_covering_takes_the_best_column_first_and_comes_within_the_known_bound_of_the_best_set():
    """Nemhauser, Wolsey and Fisher (1978) give the bound, 1 - 1/e."""
    rng = np.random.default_rng(0)
    for gains in rng.normal(size=(30, 12, 7)):

        def total(columns, gains=gains):
            return gains[:, list(columns)].clip(min=0).max(1).sum()

        chosen = covering(gains, 3)
        assert total(chosen[:1]) == max(map(total, itertools.combinations(range(7), 1)))
        assert total(chosen) >= (1 - 1 / np.e) * max(map(total, itertools.combinations(range(7), 3)))


def test_covering_skips_a_column_that_adds_nothing():
    assert covering(np.array([[3.0, 2, 0], [3, 2, -1], [0, 0, 1]]), 3) == [0, 2]
