import json
from pathlib import Path

import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.labels.category_files import is_categorised, load_categorised
from hf_kgabsa.data.labels.labelled import CategorisedReview

# Synthetic.
LABELS = """Text,Category,Polarity,Rating
"The food was awful, and the waiter was very rude.",Food,negative,1
"The food was awful, and the waiter was very rude.",service,Negative,
The food was awful every time that we came here.,food,negative,2 stars
The food was delicious every time that we came here.,food,positive,5
The food was delicious and we all came back for it.,food,positive,5
We came on Monday.,,,3
"""


def test_rows_with_the_same_text_are_one_review(tmp_path):
    (tmp_path / "labels.csv").write_text(LABELS)
    reviews = load_categorised(str(tmp_path / "labels.csv"), "test")
    assert [review.rating for review in reviews] == [1, 2, 5, 5, 3]
    assert reviews[0].labels == {("food", "negative"), ("service", "negative")}
    assert reviews[-1] == CategorisedReview("We came on Monday.", frozenset(), 3)


@pytest.mark.parametrize(
    "row, expected",
    [
        ({"text": "Bad.", "category": None, "polarity": None}, True),
        ({"text": 'No "mentions".', "rating": 1}, True),
        ({"text": "Bad.", "rating": 1, "mentions": []}, False),
        ({"text": 'A "category".'}, False),
    ],
)
def test_json_lines_with_mentions_are_still_scored_on_spans(tmp_path, row, expected):
    (tmp_path / "labels.jsonl").write_text(json.dumps(row))
    assert is_categorised(str(tmp_path / "labels.jsonl")) is expected


@pytest.mark.parametrize(
    "table, message",
    [
        ("text,rating\nBad.,1\nGood.,9", 'row 2 .* "9" is not from 1 to 5'),
        ("body,rating\nBad.,1", 'Row 1 .* no "text"'),
        ("text,category\nBad.,food", 'Row 1 .* no "polarity"'),
        ("text,category,polarity\nBad.,food,", "row 1 .* is not one of"),
        ("text,category,polarity\nBad.,,negative", "Row 1 .* lacks its text or its category"),
        ("text,category,polarity\nA.,price,negative\nB.,prices,negative", 'repeats the category "price"'),
        ("text,stars\nBad.,1", "no rating"),
        ("", "no rating"),
    ],
)
def test_a_bad_table_is_refused(tmp_path, table, message):
    (tmp_path / "labels.csv").write_text(table)
    with pytest.raises(InputError, match=message):
        load_categorised(str(tmp_path / "labels.csv"), "test")


@pytest.mark.slow
def test_evaluate_scores_themes_categories_and_complaints_beside_aspects(kgabsa):
    Path("labels.csv").write_text(LABELS)
    mentions = [{"aspect": "bed", "polarity": "positive"}]
    Path("spans.jsonl").write_text(json.dumps({"text": "A great bed.", "mentions": mentions}))
    shown = kgabsa("evaluate labels.csv spans.jsonl --out scores.json")
    result = json.loads(Path("scores.json").read_text())
    scores = result["scores"]["labels.csv"]
    assert set(result["mean_f1"]) == {"aspect", "aspect_polarity", "theme", "category"}
    assert scores["theme"]["gold"] == scores["category"]["gold"] == 5
    assert scores["category"]["correct"] >= 4
    assert scores["complaints"]["distance"] == 1
    assert "1 or 2 stars  100.0% of 2" in shown


@pytest.mark.slow
def test_ratings_alone_give_complaints_found(kgabsa):
    Path("stars.csv").write_text("text,rating\nThe food was awful every time that we came here.,1\n")
    shown = kgabsa("evaluate stars.csv")
    assert "100.0% of 1" in shown
    assert "no reviews" in shown
    assert "F1" not in shown
