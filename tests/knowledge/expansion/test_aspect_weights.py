import math

import numpy as np
import pytest

from hf_kgabsa.knowledge.expansion.aspect_weights import AspectWeigher, Pruning
from hf_kgabsa.knowledge.sources.links import Links, graph_pairs
from hf_kgabsa.models.graph import DomainGraph, Theme

#   food - pizza - red - car
#      \     |       \
#       \- meal       blood
LINKS = Links.of_pairs(
    [("food", "pizza"), ("meal", "food"), ("pizza", "meal"), ("red", "pizza"), ("red", "car"), ("red", "blood")]
)
VOCABULARY = ["Food", "pizza", "meals", "red", "car", "the", "was", "and", "but", "very"]
# Within two hops, red has 3 neighbours, of which 1 is aspect-aware; it is the only word of 10 at its hop.
MU = 0.4 * 2 / 3 + 0.6 * 1 / 10


@pytest.mark.parametrize(
    "distribution, expected",
    [
        ("beta", (1 - MU) ** 4 + 4 * MU * (1 - MU) ** 3),  # 1 - I(mu; 2, 3)
        ("one", 1),
        ("hop", 1 / 2),
        ("binomial", MU**3),
        ("poisson", 1 - math.exp(-MU) * (1 + MU + MU**2 / 2)),
        ("gamma", math.exp(-3 * MU) * (1 + 3 * MU)),  # Shape 2, rate 3
    ],
)
def test_a_weight_matches_the_one_worked_by_hand(distribution, expected):
    weights = AspectWeigher(LINKS, VOCABULARY, distribution, hops=2)("food")
    assert weights["red"] == pytest.approx(expected, abs=1e-4)
    assert weights["food"] == 1 and "car" not in weights and "the" not in weights


def test_a_word_whose_neighbours_are_all_aware_is_weighed_by_its_hop_alone():
    weights = AspectWeigher(LINKS, VOCABULARY, hops=2, gammas=(0.1, 0.9))("food")
    assert (weights["pizza"], weights["meals"]) == pytest.approx((1 - 0.18**4, 1 - 0.18**3), abs=1e-4)


def test_a_name_is_found_by_its_words_or_its_singular_or_the_user_s_words():
    weigher = AspectWeigher(LINKS, VOCABULARY, "one", hops=1)
    assert set(weigher("cars")) == set(weigher("sports car")) == set(weigher("vehicle", ["car"])) == {"car", "red"}
    assert not weigher.knows("vehicle") and weigher("vehicle") == {}


def test_pruning_ends_a_path_at_an_unrelated_term_and_favours_the_domain_s_terms():
    cosines = {"food": 1, "pizza": 0.6, "meal": 0.6, "red": 0.1, "car": 0.9, "blood": 0}

    def encode(terms):
        return np.array([[cosines[term], math.sqrt(1 - cosines[term] ** 2)] for term in terms])

    weights = AspectWeigher(LINKS, VOCABULARY, "one", pruning=Pruning(encode, 0.2, ["pizzas"]))("food")
    assert weights == pytest.approx({"food": 1, "pizza": 0.5**0.5, "meals": 0.5**0.5 / 2}, abs=1e-4)


def test_a_domain_graph_adds_its_terms_to_a_source():
    links = LINKS.with_pairs(graph_pairs(DomainGraph(themes=(Theme("Food", ("food", "spicy ramen")),))))
    assert set(AspectWeigher(links, ["ramen", "red", "car"], "one", hops=2)("food")) == {"ramen", "red"}
