"""Inducing key points beside a graph that a person has edited. The vectors are made up, so no model is needed."""

from dataclasses import replace

import numpy as np
import pytest

from hf_kgabsa.knowledge.editing import text_with_key_points
from hf_kgabsa.knowledge.induction.key_points import with_key_points
from hf_kgabsa.knowledge.induction.statements import Said, Sample
from hf_kgabsa.knowledge.induction.themes import Headings
from hf_kgabsa.models.graph import DomainGraph, KeyPoint, Theme
from hf_kgabsa.models.spans import Span, Statement

QUOTES = ["it crashes", "keeps crashing", "seat is hard", "hard seats"]


def grown(graph, homes=(None,) * 4, names=("crash", "seat")):
    axes = np.eye(2, dtype=np.float32)
    vectors = axes[[[0, 0], [0, 0], [1, 1], [1, 1]]]
    said = [Said(n, q, Statement(Span(0, len(q)), "negative", vectors=vectors[n]), ()) for n, q in enumerate(QUOTES)]
    return with_key_points(
        graph, Sample(said, vectors, len(said)), homes, Headings(names, axes[: len(names)], [[]] * len(names))
    )


def test_two_themes_whose_names_share_a_stem_both_stay():
    new, news = Theme("new", ("update",)), Theme("news", ("article",))
    graph = grown(DomainGraph((new, news)), [new, new, news, news])
    assert [(t.name, t.terms, len(t.points)) for t in graph.themes] == [
        ("new", ("update",), 1),
        ("news", ("article",), 1),
        ("overall", (), 0),
    ]


def test_a_new_heading_joins_the_theme_that_has_its_plural():
    graph = grown(DomainGraph((Theme("Seats", ("legroom",)),)))
    assert [(t.name, len(t.points)) for t in graph.themes] == [("Seats", 1), ("crash", 1), ("overall", 0)]


@pytest.mark.parametrize("names", [("crash",), ()])
def test_key_points_that_no_heading_fits_stand_under_one_that_gathers_nothing_else(names):
    graph = grown(DomainGraph(), names=names)
    (other,) = (theme for theme in graph.themes if theme.name == "other")
    assert len(other.points) == 2 - len(names)
    assert all(anchor.place.point for anchor in graph.anchors() if anchor.place.theme == other)


def test_a_graph_whose_themes_were_all_deleted_gets_them_again():
    graph = grown(DomainGraph())
    assert len(graph.points) == 2
    assert grown(replace(graph, themes=())) == graph


def test_a_graph_whose_quotes_were_deleted_gets_no_id_twice():
    graph = grown(DomainGraph())
    assert DomainGraph.from_yaml(grown(replace(graph, examples={})).to_yaml()) == graph


@pytest.mark.parametrize("quote", [":( it crashes", "?why so slow", "? 👍", "pros: none, [sic] #1", "- no", "null"])
def test_any_quote_can_be_added_to_a_graphs_text(quote):
    theme = Theme("speed", (), points=(KeyPoint(quote, "complaint", ("p1",)),), ids=("t1",))
    graph = DomainGraph((theme,), examples={"p1": (quote,)}, subjects=(quote,))
    assert DomainGraph.from_yaml(text_with_key_points("themes: []\n", graph)) == graph


@pytest.mark.parametrize("key", ["id", "points", "examples", "Subjects", "subject"])
def test_a_note_in_a_graph_of_format_1_outlasts_its_new_key_points(key):
    theme = Theme("speed", (), points=(KeyPoint("slow", "complaint", ("p1",)),), ids=("t1",))
    graph = DomainGraph((theme,), examples={"p1": ("slow",)}, subjects=("app",))
    text = text_with_key_points(f"format_version: 1\n{key}: spring survey\nthemes: []\n", graph)
    assert DomainGraph.from_yaml(text) == graph and "spring survey" in text
