import random

import pytest

from hf_kgabsa import DomainGraph, InputError
from hf_kgabsa.knowledge.editing import add_terms, remove_terms
from hf_kgabsa.models.graph import Edge, Origin, Theme

BY_HAND = """\
# Agreed in March.
owner: the insight team
themes:
- name: Sleep  # was "bed"
  terms:
  - beds  # the commonest
  - noise
- name: Odd
  hidden: yes
  terms: [no, 007, 1.50]
other_terms:
"""
GRAPH = DomainGraph(
    (Theme("bed", ("bed", "sheets")), Theme("pool", ("pool",))),
    edges=(Edge("bed", "sheets", 0.5), Edge("bed", "pool", 0.2)),
    origins={"sheets": Origin("text", "bed", 0.5, marks=False), "pool": Origin("text", "pool", 1.0)},
)


@pytest.fixture
def path(tmp_path):
    GRAPH.save(tmp_path / "graph.yaml")
    return tmp_path / "graph.yaml"


def test_an_edit_changes_only_its_own_lines(path):
    path.write_text(BY_HAND)
    add_terms(path, ["pillow"], "sleep")
    assert path.read_text() == BY_HAND.replace("  - noise\n", "  - noise\n  - pillow\n")
    remove_terms(path, ["Pillows", "007"])
    assert path.read_text() == BY_HAND.replace("007, ", "")


def test_adding_overrules_a_grade_and_keeps_the_terms_theme(path):
    assert not GRAPH.matcher(["sheet"])
    add_terms(path, ["Sheet", "hot tub"])
    graph = DomainGraph.load(path)
    assert (graph.themes, graph.other_terms) == (GRAPH.themes, ("hot tub",))
    assert len(graph.matcher(["sheet", "hot", "tubs"])) == 2


def test_an_added_term_keeps_its_origin_and_the_file_its_mode(path):
    path.chmod(0o600)
    add_terms(path, ["Sheet", "sauna,"], "Spa")
    graph = DomainGraph.load(path)
    assert graph.origins["sheets"] == Origin("text", "bed", 0.5)
    assert graph.themes[-1] == Theme("Spa", ("sheets", "sauna"))
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_comment_outlives_the_term_above_it(path):
    path.write_text(BY_HAND.replace("- name: Odd", "# For HR.\n- name: Odd"))
    remove_terms(path, ["noise"])
    assert path.read_text().count("# For HR.") == 1


def test_a_term_moves_to_its_new_theme_and_an_emptied_theme_goes(path):
    add_terms(path, ["pool", "sauna"], "Spa")
    assert DomainGraph.load(path).themes == (GRAPH.themes[0], Theme("Spa", ("pool", "sauna")))


def test_removing_takes_the_edges_and_origin_too(path):
    remove_terms(path, ["pools"])
    assert DomainGraph.load(path) == DomainGraph(
        GRAPH.themes[:1], edges=GRAPH.edges[:1], origins={"sheets": GRAPH.origins["sheets"]}
    )


@pytest.mark.parametrize(
    "edit, terms", [(remove_terms, ["bed", "sofa"]), (add_terms, ["sofa", " - "]), (add_terms, ["sofa", "mat, rug"])]
)
def test_a_refused_edit_changes_nothing(path, edit, terms):
    with pytest.raises(InputError, match=terms[1]):
        edit(path, terms)
    assert path.read_text("utf-8") == GRAPH.to_yaml()


def test_any_term_stays_text_through_any_edits(path):
    rng, held = random.Random(0), set()
    odd = ["no", "007", "a: b", "# c", "[d] e", "*f", "!!g", "'h", '"i"', "- j", "{k}", "null", "café", "l?m", "%n"]
    for term in rng.choices(odd, k=60):
        if term in held and rng.random() < 0.5:
            remove_terms(path, [term])
            held.remove(term)
        else:
            add_terms(path, [term], rng.choice([None, "bed", *odd[:5]]))
            held.add(term)
        assert sorted(DomainGraph.load(path).terms) == sorted([*GRAPH.terms, *held])
