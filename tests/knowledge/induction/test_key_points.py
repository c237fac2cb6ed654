"""With the default model, on synthetic reviews."""

import random
from collections import Counter

import pytest

from hf_kgabsa import DomainGraph
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.knowledge.induction.sampling import GROWN_CHARACTERS, sample_texts
from hf_kgabsa.models.segmentation import split_sentences

PLANTED = [
    "My card was charged twice.",
    "They billed me two times for one stay.",
    "I got double charged.",
    "The payment was taken twice from my account.",
    "We were charged twice for the same booking.",
    "There is a duplicate charge on my statement.",
]
LOST_BAGS = [
    "They lost my suitcase.",
    "Our luggage went missing.",
    "My bags were lost by the porter.",
    "The porter lost our luggage.",
    "One of our suitcases was lost and never found.",
    "My bag was lost.",
]
ADDED = """
- name: Smoke
  points:
  - name: Smells of cigarettes
    examples: [the room stank of cigarettes, there was a smell of stale smoke, our cabin reeked of tobacco]
"""


@pytest.fixture(scope="module")
def sample(root):
    return [review.text for review in ReviewFile(root / "examples/sample_reviews.csv") if not review.skipped]


def points_of(engine, texts, graph):
    readings = zip(texts, engine.read(texts, graph), strict=True)
    return [[p for s in reading.statements if (p := graph.place(s, text).point)] for text, reading in readings]


@pytest.mark.slow
@pytest.mark.parametrize("planted", [LOST_BAGS, PLANTED], ids=["apart", "close"])
def test_an_issue_in_one_review_of_two_hundred_becomes_a_key_point(fast, sample, planted):
    """The sample also complains of extra charges, which are close to double charges but another matter."""
    rng = random.Random(0)
    sentences = [text[s.span.start : s.span.end] for text in sample for s in split_sentences(text)]
    texts = [f"{rng.choice(sentences)} {rng.choice(planted if n % 200 == 0 else sentences)}" for n in range(100_000)]
    graph = fast.induce_graph(texts)
    ((point, count),) = Counter(point for its in points_of(fast, planted, graph) for point in its).most_common(1)
    assert count >= 5
    assert point.kind == "complaint"
    assert not [text for text, its in zip(sample, points_of(fast, sample, graph), strict=True) if point in its]


@pytest.mark.slow
def test_a_key_point_that_is_added_by_three_examples_finds_its_paraphrases(fast, sample):
    graph = DomainGraph.from_yaml(fast.induce_graph(sample).to_yaml().replace("\nthemes:\n", f"\nthemes:{ADDED}"))
    alike = [
        "The whole lodge smelled like cigarette smoke.",
        "Strong smell of smoke in the bedroom.",
        "It stinks of cigarettes.",
    ]
    unlike = ["The shower was cold.", "The room was tiny.", "The cabin smelled lovely and fresh."]
    found = [[point.name for point in its] for its in points_of(fast, alike + unlike, graph)]
    assert ["Smells of cigarettes" in names for names in found] == [True] * 3 + [False] * 3


@pytest.mark.slow
def test_a_graph_that_is_kept_for_the_same_reviews_gains_next_to_nothing(fast, sample):
    graph = fast.induce_graph(sample)
    again = fast.induce_graph(sample, kept=graph)
    assert len(again.themes) <= len(graph.themes) + 2 and len(again.points) <= 1.1 * len(graph.points)


def test_a_graph_with_nothing_but_overall_still_lacks_key_points(fast):
    assert fast.lacks_key_points(DomainGraph.from_yaml("themes: [{name: overall, id: overall}]"))


def test_the_sample_grows_with_the_file_within_a_bound():
    texts = [f"{number:06} " + "word " * 200 for number in range(100_000)]
    plain, grown = sample_texts(texts), sample_texts(texts, grown=True)
    assert grown[: len(plain)] == plain
    assert 0.99 * GROWN_CHARACTERS < sum(map(len, grown)) <= GROWN_CHARACTERS
