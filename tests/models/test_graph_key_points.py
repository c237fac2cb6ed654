import pytest

from hf_kgabsa import DomainGraph
from hf_kgabsa.models.spans import Span, Statement

GRAPH = """
themes:
- name: reliability
  id: t1
  terms: [motor]
  points:
  - {name: Stops working, kind: complaint, id: p1}
  - {name: It died, kind: complaint, id: p2}
- name: sound
  id: t2
  terms: [whistle]
- {name: overall, id: overall, terms: [kettle]}
examples: {p1: [it stopped working], p2: [it died]}
origins:
  motor: {source: text, seed: motor, score: 1, theme: t1}
  whistle: {source: text, seed: whistle, score: 1, theme: t2}
  kettle: {source: text, seed: kettle, score: 1, theme: overall}
"""


def names(text, *edits, **matched):
    graph = GRAPH
    for old, new in edits:
        assert old in graph
        graph = graph.replace(old, new)
    return tuple(
        node and node.name
        for node in DomainGraph.from_yaml(graph).place(Statement(Span(0, len(text)), **matched), text)
    )


def test_a_graph_with_key_points_is_written_as_it_was_read():
    graph = DomainGraph.from_yaml(GRAPH.replace("It died", "stops WORKING"))
    assert graph.points[0].ids == ("p1", "p2")
    assert DomainGraph.from_yaml(graph.to_yaml()) == graph


def test_a_statement_follows_its_key_point_through_a_rename_a_merge_and_a_move():
    line = "  - {name: It died, kind: complaint, id: p2}\n"
    assert names("dead", point="p2") == ("reliability", "It died")
    assert names("dead", ("It died", "Fails early"), point="p2") == ("reliability", "Fails early")
    assert names("dead", ("It died", "Stops working"), point="p2") == ("reliability", "Stops working")
    assert names("dead", (line, ""), ("[whistle]\n", f"[whistle]\n  points:\n{line}"), point="p2") == (
        "sound",
        "It died",
    )
    assert names("dead", (line, ""), point="p2") == (None, None)


def test_a_statement_with_no_key_point_gets_the_nearest_theme_or_that_of_a_term():
    assert names("a shrill whistle", near="p1") == ("reliability", None)
    assert names("a shrill whistle") == ("sound", None)
    assert names("the kettle is blue") == (None, None)
    assert names("a fine kettle", overall=True) == ("overall", None)


@pytest.mark.parametrize(
    "edits, theme",
    [
        ([("themes:\n", "themes:\n- {name: leaks, terms: [leak]}\n")], "leaks"),
        ([("[whistle]", "[whistle, leak]")], "sound"),
        ([("[motor]", "[]"), ("[whistle]", "[whistle, motor]")], "sound"),
    ],
)
def test_a_term_that_a_person_placed_claims_its_statements(edits, theme):
    assert names("the motor leaks", *edits, point="p1") == (theme, "Stops working")


@pytest.mark.parametrize(
    "old, new, message",
    [
        ("id: p2}", "id: p1}", "both have the id p1"),
        ("It died", "Died, sadly", "has a comma in quotes"),
        ("kind: complaint, id: p2", "kind: moan, id: p2", "complaint, praise, request"),
    ],
)
def test_a_faulty_key_point_is_named(old, new, message):
    with pytest.raises(ValueError, match=message):
        DomainGraph.from_yaml(GRAPH.replace(old, new))


def test_a_statement_follows_an_added_theme_through_a_merge():
    added = ("themes:\n", "themes:\n- {name: leaks, terms: [leak]}\n- {name: rust, terms: [rust]}\n")
    assert names("brown spots", added, near="theme: rust") == ("rust", None)
    assert names("brown spots", added, ("name: rust", "name: leaks"), near="theme: rust") == ("leaks", None)
    assert names("brown spots", added, ("name: rust", "name: sound"), near="theme: rust") == ("sound", None)


def test_a_name_of_the_thing_reviewed_claims_no_statement_and_describes_no_theme():
    own = ("- {name: overall, id: overall, terms: [kettle]}", "- {name: product, hidden: true, terms: [kettle]}")
    assert names("the kettle died", own, point="p2") == ("product", "It died")
    subject = ("origins:", "subjects: [kettles]\norigins:")
    assert names("the kettle died", own, subject, point="p2") == ("reliability", "It died")
    graph = DomainGraph.from_yaml(GRAPH.replace(*own).replace(*subject))
    assert not any(anchor.is_added for anchor in graph.anchors())
