from itertools import islice

import pytest

from hf_kgabsa import DomainGraph
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.knowledge.induction.boilerplate import find_boilerplate
from hf_kgabsa.knowledge.induction.evidence import Candidate
from hf_kgabsa.knowledge.induction.sampling import SAMPLE_CHARACTERS, sample_texts


def test_the_sample_is_bounded_repeatable_and_from_the_whole_file():
    texts = [f"{number:06} " + "word " * 40 for number in range(30_000)]
    sample = sample_texts(iter(texts))
    assert sample == sample_texts(texts)
    assert 0.99 * SAMPLE_CHARACTERS < sum(map(len, sample)) <= SAMPLE_CHARACTERS
    assert 0.45 < sum(text >= "015000" for text in sample) / len(sample) < 0.55


def test_a_sites_label_is_boilerplate_and_a_popular_opening_is_not():
    openings = ["✔ Checked Buyer | "] * 10 + ["Great product\n"] * 15 + ["Great product. "] * 75
    assert find_boilerplate([f"{opening}Review {n}." for n, opening in enumerate(openings)]) == ("Checked Buyer",)


def test_nothing_in_boilerplate_is_a_mention(analyzer):
    text = "Great service | The bed was awful."
    assert [mention["aspect"] for mention in analyzer(text)] == ["service", "bed"]
    assert [mention["aspect"] for mention in analyzer(text, DomainGraph(boilerplate=("Great service",)))] == ["bed"]


def test_texts_with_no_aspect_and_no_statement_give_an_empty_graph(analyzer):
    assert analyzer.build_graph(["", "...", None]) == analyzer.build_graph([]) == DomainGraph()


@pytest.mark.slow
@pytest.mark.parametrize("runtime", ["engine", "fast"])
def test_the_samples_themes_join_synonyms_and_part_topics(root, request, runtime):
    """A term that only one statement holds, as "dinner" may be, gets no theme. None may land in another's."""
    texts = (review.text for review in ReviewFile(root / "examples/sample_reviews.csv"))
    graph = request.getfixturevalue(runtime).induce_graph(texts)
    topics = [("bed", "mattresses"), ("food", "dinner"), ("wifi", "internet"), ("price", "value"), ("pool", "Pools")]
    homes = [[graph.theme_of(term) for term in topic] for topic in topics]
    themes = [{theme.name for theme in its if theme} for its in homes]
    assert {term for topic in topics for term in topic if not graph.theme_of(term)} <= {"dinner"}
    assert all(len(names) == 1 for names in themes)
    assert len(set.union(*themes)) == len(topics)


def test_the_airlines_themes_are_those_that_an_airline_would_expect(fast, data_dir):
    """The flight, the lounge and the service are spoken of under many headings, so they need no theme of their own."""
    graph = fast.induce_graph(r.text for r in islice(ReviewFile(data_dir / "reviews/british_airways.csv"), 300))
    assert graph.theme_of("seat") == graph.theme_of("seats")
    assert graph.theme_of("crew") == graph.theme_of("flight attendants")
    parts = {graph.theme_of(term) for term in ("seat", "crew", "food")} - {None}
    assert len(parts) == 3 and all(theme.points for theme in parts)
    assert graph.theme_of("legroom") not in {None, *parts} - {graph.theme_of("seat")}
    assert graph.theme_of("flight") not in parts
    assert graph.theme_of("service") != graph.theme_of("seat")
    assert "Trip Verified" in graph.boilerplate


def test_things_that_are_praised_in_the_same_words_stay_apart(analyzer):
    praised, criticised = ["food", "service", "crew", "flight attendants"], ["seat", "seats", "price", "wifi"]
    texts = [f"We loved the {term}." for term in praised] + [f"Terrible {term}, sadly." for term in criticised]
    graph = analyzer.build_graph(texts * 20)
    for people in ("service", "crew"):  # These two mean much the same, and may share a heading.
        assert len({graph.theme_of(term).name for term in ("food", people, "seat", "price", "wifi")}) == 5


def test_a_grade_grows_with_sure_guesses_and_with_evidence():
    assert Candidate(contexts=[""], sure=1, sentences={0}).grade == 1 / 3
    assert Candidate(contexts=[""] * 8, sure=8, sentences=set(range(8))).grade == 0.8
    assert Candidate(contexts=[""] * 6, sure=2, sentences=set(range(8))).grade == 0.4
