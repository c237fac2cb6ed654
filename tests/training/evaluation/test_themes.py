import json
import random

import pytest
from sklearn.metrics import f1_score
from sklearn.preprocessing import MultiLabelBinarizer

from hf_kgabsa.data.labels.labelled import CategorisedReview
from hf_kgabsa.models.graph import OVERALL, DomainGraph, Theme
from hf_kgabsa.training.evaluation.themes import (
    Findings,
    category_f1,
    complaints_found,
    read_findings,
    score_findings,
    theme_f1,
)

SIGNS = {"+": "positive", "-": "negative", "=": "neutral"}


def labels(*reviews):
    return [{(word[:-1], SIGNS[word[-1]]) for word in review.split()} for review in reviews]


def twice(*reviews):
    """Each review in both halves."""
    return labels(*(review for review in reviews for _ in range(2)))


def counts(scores):
    return scores["correct"], scores["predicted"], scores["gold"]


def test_two_themes_under_one_category_count_once():
    found = twice("crew- waiter-", "waiter+", "crew+", "crew+", "soup-")
    gold = twice("staff-", "staff+", "staff+", "staff-", "food-")
    assert counts(theme_f1(found, gold)) == (8, 10, 10)
    assert theme_f1(found, gold)["f1"] == 0.8


def test_a_filing_is_scored_on_the_half_that_did_not_choose_it():
    assert counts(theme_f1(labels("x-", "x-"), labels("staff-", "food-"))) == (0, 2, 2)
    assert counts(theme_f1(labels("x-", "y-"), labels("staff-", "food-"))) == (0, 0, 2)


def test_a_large_theme_that_lowers_f1_is_filed_under_none():
    found, gold = twice("overall- crew-", "overall-", "overall-", "overall-"), twice("staff-", "", "", "")
    assert counts(theme_f1(found, gold)) == (2, 2, 2)


def test_only_the_25_largest_themes_count():
    large = " ".join(f"t{number}-" for number in range(25))
    gold = twice("", "", "staff-")
    assert theme_f1(twice(large, large, "crew-"), gold)["f1"] == 0
    fewer = large.removeprefix("t0- ")
    assert theme_f1(twice(fewer, fewer, "crew-"), gold)["f1"] == 1


@pytest.mark.parametrize("measure", [theme_f1, category_f1])
def test_neutral_is_left_out_and_so_is_praise_where_only_complaints_are_labelled(measure):
    found, gold = twice("staff-", "staff+", "staff="), twice("staff-", "", "food=")
    assert counts(measure(found, gold, False)) == (2, 4, 2)
    assert counts(measure(found, gold, True)) == (2, 2, 2)


def test_category_f1_is_scikit_learns_micro_f1():
    rng, pairs = random.Random(0), [(name, polarity) for name in "abc" for polarity in ("positive", "negative")]
    found, gold = ([set(rng.sample(pairs, rng.randrange(4))) for _ in range(50)] for _ in range(2))
    columns = MultiLabelBinarizer().fit([pairs])
    expected = f1_score(columns.transform(gold), columns.transform(found), average="micro")
    assert category_f1(found, gold)["f1"] == pytest.approx(expected)


def test_complaints_count_in_long_reviews_of_low_or_five_stars():
    rows = [(8, 1, True), (8, 2, True), (9, 2, True), (8, 1, False), (8, 5, True), (8, 5, False)]
    rows += [(7, 1, False), (7, 5, True), (8, 3, True), (8, 4, True), (8, None, True)]
    reviews = [CategorisedReview("word " * words, rating=stars) for words, stars, _ in rows]
    assert complaints_found([found for *_, found in rows], reviews) == {
        "low_stars": {"share": 0.75, "reviews": 4},
        "five_stars": {"share": 0.5, "reviews": 2},
        "distance": 0.25,
    }


def test_reviews_with_no_praise_among_their_labels_are_scored_on_complaints():
    reviews = [CategorisedReview("x", frozenset(its)) for its in twice("staff-", "")]
    scores = score_findings(Findings(twice("crew-", "crew+"), [True] * 4), reviews)
    assert list(scores) == ["theme"]
    assert scores["theme"]["f1"] == 1


def test_a_folder_gives_the_themes_of_its_statements_or_of_its_mentions(tmp_path):
    themes = (Theme("food", ("soup",)), Theme("staff", ("crew",), hidden=True), Theme(OVERALL, (), ids=(OVERALL,)))
    DomainGraph(themes).save(tmp_path / "graph.yaml")
    mentions = [{"aspect": "soup", "polarity": "positive"}, {"aspect": "crew", "polarity": "negative"}]
    statements = [
        {"text": "Great", "polarity": "positive", "overall": True},
        {"text": "add salt to the soup", "polarity": "negative", "request": True},
    ]
    rows = [
        {"text": "Good soup, bad crew", "mentions": mentions, "categories": {"a": {"polarity": "negative"}, "b": None}},
        {"text": "Great, but add salt to the soup", "mentions": [], "statements": statements},
        {"text": "Good soup", "mentions": mentions[:1], "statements": []},
    ]
    (tmp_path / "reviews.jsonl").write_text("\n".join(map(json.dumps, rows)))
    expected = Findings(labels("food+", "overall+ food-", ""), [True, True, False], labels("a-", "", ""))
    assert read_findings(tmp_path) == expected
