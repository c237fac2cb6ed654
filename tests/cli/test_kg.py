import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hf_kgabsa import DomainGraph

EDGES = "head,tail\nbed,mattress\nmattress,futon\nbed,geology\ncoffee,espresso\n"
BUILD = "kg build reviews.csv --out g.yaml --source net.csv"


@pytest.fixture(autouse=True)
def source(kgabsa):
    Path("net.csv").write_text(EDGES)


def test_the_papers_graph_says_why_a_term_is_in_it(kgabsa, parser):
    assert "Seeds: bed, coffee" in kgabsa(f"{BUILD} --method paper")
    assert set(DomainGraph.load("g.yaml").terms) == {"bed", "mattress", "futon", "coffee", "espresso"}
    shown = kgabsa("kg show g.yaml Futons")
    assert "bed > mattress > futon" in shown
    assert "source   net" in shown
    kgabsa(f"{BUILD} --method paper --hops 1 --seeds 1 --min-relatedness -1 --overwrite")
    assert set(DomainGraph.load("g.yaml").terms) == {"bed", "mattress", "geology"}


def test_a_refined_graph_adds_what_the_source_lacks_and_serves_the_main_job(kgabsa):
    kgabsa(f"{BUILD} --seed bed")
    graph = DomainGraph.load("g.yaml")
    assert [graph.origins[term].source for term in ("bed", "mattress", "coffee")] == ["seed", "net", "text"]
    assert "grade" in kgabsa("kg show g.yaml mattress")
    kgabsa("analyze reviews.csv --out out --kg g.yaml")
    assert Path("out/graph.yaml").read_bytes() == Path("g.yaml").read_bytes()
    assert json.loads(Path("out/run.json").read_bytes())["counts"]["mentions"] == 3


def test_without_a_source_the_graph_is_the_one_that_analyze_induces(kgabsa, root, sample_analysis):
    kgabsa(f"kg build '{root}/examples/sample_reviews.csv' --out g.yaml")
    assert Path("g.yaml").read_bytes() == (sample_analysis / "graph.yaml").read_bytes()


def test_an_added_term_changes_the_marks_at_the_next_run(kgabsa):
    def scores():
        kgabsa("analyze reviews.csv --out out")
        reviews = map(json.loads, Path("out/reviews.jsonl").read_text().splitlines())
        return [mention["score"] for review in reviews for mention in review["mentions"]]

    marked = scores()
    kgabsa("kg remove out bed")
    assert scores() != marked
    assert "in the new theme Sleep" in kgabsa("kg add out bed --theme Sleep")
    assert scores() == marked
    assert "Sleep" in Path("out/aspects.csv").read_text()


def test_the_picture_shows_a_terms_neighbours_as_text(kgabsa):
    terms = ["bed", "<script>b&b</script>", "far", "apart"]
    edges = [[terms[0], terms[1], 0.9], [terms[1], terms[2], 0.5]]
    Path("g.yaml").write_text(json.dumps({"themes": [], "other_terms": terms, "edges": edges}))
    kgabsa("kg show g.yaml bed --picture bed.svg")
    labels = [node.text for node in ElementTree.parse("bed.svg").iterfind(".//*[@class='term']")]
    assert [label[:10] for label in labels] == ["bed", "<script>b&", "far"]


@pytest.mark.parametrize(
    "command, cause",
    [
        (f"{BUILD} --seed pillow", 'net lacks the seed "pillow"'),
        (f"{BUILD} --seed bed --source gone.csv", "gone.csv"),
        (f"{BUILD} --seed bed --source reviews.csv", "reviews.csv"),
        (f"{BUILD} --seed bed --source conceptnet", "--download"),
        (f"{BUILD} --seed bed --min-relatedness 0.99", 'related enough to the seed "bed"'),
        (f"{BUILD} --method paper --model mine", "--model"),
        (f"{BUILD} --hops 99", "99 is not from 0 to 10"),
        ("kg build reviews.csv --out g.yaml --hops 1", "--source"),
        ("kg build reviews.csv --out reviews.csv --overwrite", ".yaml"),
        ("kg show g.yaml", "g.yaml"),
    ],
)
def test_a_fault_is_named_and_writes_no_graph(kgabsa, command, cause):
    assert cause in kgabsa(command, status=2)
    assert not Path("g.yaml").exists()


def test_a_graph_is_not_replaced_unasked(kgabsa):
    Path("g.yaml").write_text("themes: []  # mine")
    assert "--overwrite" in kgabsa("kg build reviews.csv --out g.yaml", status=2)
    assert Path("g.yaml").read_text() == "themes: []  # mine"
