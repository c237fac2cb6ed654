import pytest

from hf_kgabsa import DomainGraph
from hf_kgabsa.models import Span
from hf_kgabsa.models.graph import Edge, Origin, Theme

GRAPH = DomainGraph(
    themes=(Theme("seat", ("seat", "leg room")), Theme("no", ("007", "room", "café: #1"), hidden=True)),
    other_terms=("null",),
    edges=(Edge("seat", "leg room", 0.5),),
    origins={"room": Origin("text", "007", 0.25, marks=False)},
    boilerplate=("Checked Buyer",),
)


def test_a_graph_survives_its_file(tmp_path):
    GRAPH.save(tmp_path / "graph.yaml")
    assert DomainGraph.load(tmp_path / "graph.yaml") == GRAPH


@pytest.mark.parametrize(
    "aspect, theme", [("Seats", "seat"), ("extra leg room", "seat"), ("seat pitch", "seat"), ("seat room", "no")]
)
def test_an_aspect_goes_to_its_longest_term_and_then_to_its_head(aspect, theme):
    assert GRAPH.theme_of(aspect).name == theme


def test_all_terms_mark_but_those_with_thin_evidence():
    assert GRAPH.matcher(["room", "seats", "007", "null"]) == [Span(1, 2), Span(2, 3), Span(3, 4)]
    assert GRAPH.theme_of("null") is None


def test_themes_with_one_name_merge():
    graph = DomainGraph.from_yaml("themes:\n- {name: Food, terms: [meal]}\n- {name: food, terms: [no, wine]}")
    assert graph.themes == (Theme("Food", ("meal", "no", "wine")),)


def test_a_graph_opens_though_two_themes_hold_spellings_of_one_term():
    text = "format_version: 1\nthemes:\n- {name: pay, terms: [bonus]}\n- {name: perks, terms: [bonuses, gym]}"
    with pytest.warns(UserWarning, match='"bonuses" in "perks" counts as "bonus" in "pay"'):
        graph = DomainGraph.from_yaml(text)
        assert DomainGraph.from_yaml(graph.to_yaml()) == graph
    assert [graph.theme_of(term).name for term in ("bonus", "Bonuses", "big bonuses")] == ["pay", "perks", "pay"]
    assert graph.terms == ["bonus", "bonuses", "gym"]


@pytest.mark.parametrize("key", ["subject", "subjects", "example", "Examples", "point", "points", "id", "ids"])
def test_a_note_that_format_1_allowed_is_still_only_a_note(key):
    graph = DomainGraph.from_yaml(f"format_version: 1\n{key}: campsites\nthemes:\n- name: pay")
    assert graph == DomainGraph((Theme("pay", ()),))


@pytest.mark.parametrize(
    "text, cause",
    [
        ("themes:\n- {name: a, terms: [seat]}\n- {name: b, terms: [Seat]}", '"Seat" is in both "a" and "b"'),
        ("themes:\n- name: a\n  terms: [seat\n- name: b", "line 3"),
        ("themes:\n- name: a\n  terms: [x]\n  name: b", 'line 4 repeats "name"'),
        ("themes:\n- {name: a, hide: true}", '"hide"'),
        ("themes:\n- {name: a, hidden: maybe}", "true or false"),
        ("themes:\n- {name: a, terms: seat}", "must be a list"),
        ("themes:\n- {terms: [seat]}", '"name"'),
        ("themes: []\nedges: [[a]]", '"edges"'),
        ("format_version: 99\nthemes: []", "newer"),
        ("", '"themes"'),
        ("themes:\n- name: a\nhidden: true", "indent it"),
        ("themes:\n- name: a\n\xa0\xa0hidden: true", "indent it"),
        ("themes:\n- name: a\npoints: [b]", "indent it"),
        ("themes:\n- name: a\nexample: [b]", "no effect"),
        ("themes: [{name: a, terms: [x]}, {name: b, terms: [bed]}, {name: a, terms: [bed]}]", "in both"),
        ("themes: []\nOther terms: [a]", 'write "other_terms"'),
        ("themes: []\nother_terms: [bed; pillow]", "several terms"),
        ("themes:\n- name: a\n  terms:\n  - bed, pillow", "several terms"),
    ],
)
def test_a_faulty_edit_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        DomainGraph.from_yaml(text)


def test_a_mark_has_its_terms_grade_and_curly_quotes_are_no_part_of_a_term():
    graph = DomainGraph.from_yaml(
        "themes: []\nother_terms: [“hot tub”, bed]\norigins: {bed: {source: text, seed: bed, score: 1, grade: 0.9}}"
    )
    assert list(graph.matcher.graded(["Beds", "and", "hot", "tubs"]).values()) == [0.9, None]
