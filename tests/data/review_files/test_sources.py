import random

import datasets
import numpy as np
import pandas as pd
import pytest

from hf_kgabsa import InputError
from hf_kgabsa.analysis.run.survey import Survey
from hf_kgabsa.cli.main import build_parser
from hf_kgabsa.data.review_files import Review, ReviewFile


def test_a_frame_keeps_every_row_in_its_place():
    frame = pd.DataFrame(
        {
            "text": ["text", None, np.nan, pd.NA, "Soft bed"],
            "stars": pd.array([4.1, None, None, None, 5], "Float32"),
            "at": pd.to_datetime(["2024-02-01 09:30", None, None, None, "2024-03-01 00:00"]),
            7: [True, False, False, False, True],
        },
        index=[9, 9, 2, 1, 0],
    )
    assert list(ReviewFile(frame, "text", group_by="7", date_column="at", rating_column="stars")) == [
        Review(1, None, "text", "true", None, "2024-02-01", 4.1),
        *(Review(row, None, "", "false", "no text", "") for row in (2, 3, 4)),
        Review(5, None, "Soft bed", "true", None, "2024-03-01", 5),
    ]


def test_a_frame_s_columns_may_be_labelled_with_numbers():
    frame = pd.DataFrame([["Soft bed", "Cold room", 4, "2024-02-01"]])
    assert [review.text for review in ReviewFile(frame, 0)] == ["Soft bed"]
    (review,) = ReviewFile(frame, frame.columns[:2], group_by=0, id_column=[1], rating_column=2, date_column=3)
    assert (review.text, review.group, review.id) == ("Soft bed\nCold room", "Soft bed", "Cold room")
    assert (review.rating, review.date) == (4, "2024-02-01")
    with pytest.raises(InputError, match="`group_by` takes the name of one column"):
        ReviewFile(frame, 0, group_by=[1, 2])
    with pytest.raises(InputError, match="The DataFrame is empty; pass"):
        ReviewFile(frame.head(0), 0)


def test_a_data_set_is_read_in_its_own_order_with_its_labels_by_name():
    data = datasets.Dataset.from_dict({"review": ["a", None, "c"], "label": [0, 1, 1]})
    data = data.cast_column("label", datasets.ClassLabel(names=["bad", "good"])).select([2, 1, 0]).with_format("numpy")
    found = [(review.text, review.group) for review in ReviewFile(data, group_by="label")]
    assert found == [("c", "good"), ("", "good"), ("a", "bad")]


@pytest.mark.parametrize("kind", [list, tuple, iter, pd.Series])
def test_strings_are_reviews(kind):
    reviews = ReviewFile(kind(["review", None, "See notes.txt"]))
    assert [review.text for review in reviews] == [review.text for review in reviews] == ["review", "", "See notes.txt"]


@pytest.mark.parametrize("source, cause", [([], "is empty"), ([{"text": "a"}], "DataFrame"), ({"a": 1}, "a dict")])
def test_what_is_no_table_of_reviews_is_refused(source, cause):
    with pytest.raises(InputError, match=cause):
        ReviewFile(source)


def test_each_text_column_starts_at_its_offset():
    rng = random.Random(0)
    frame = pd.DataFrame(
        {name: ["".join(rng.choices("a\n😍 ", k=rng.randrange(4))) for _ in range(99)] for name in "abc"}
    )
    for review, cells in zip(ReviewFile(frame, ["c", "a"]), frame.to_dict("records"), strict=True):
        assert review.text == f"{cells['c']}\n{cells['a']}"
        assert review.columns == (("c", 0), ("a", len(cells["c"]) + 1))
        assert bool(review.skipped) == review.text.isspace()


def test_several_files_are_one_table_that_can_be_grouped_by_file(tmp_path):
    (tmp_path / "may.csv").write_text("review,day\nSoft bed,01/05/2024\n")
    (tmp_path / "june.jsonl").write_text('{"day": "13/06/2024", "review": "Thin walls"}\n')
    files = [str(tmp_path / "may.csv"), tmp_path / "june.jsonl"]
    assert list(ReviewFile(files, group_by="file", date_column="day")) == [
        Review(1, None, "Soft bed", "may.csv", date="2024-05-01", file="may.csv"),
        Review(2, None, "Thin walls", "june.jsonl", date="2024-06-13", file="june.jsonl"),
    ]
    with pytest.raises(InputError, match="named twice"):
        ReviewFile([*files, tmp_path / "may.csv"])


def test_the_runs_digest_covers_ratings_and_column_names():
    frame = pd.DataFrame({"pros": ["a"], "cons": ["b"], "likes": ["a"], "x": [1], "y": [2]})
    choices = [(["pros", "cons"], "x"), (["pros", "cons"], "y"), (["likes", "cons"], "x")]
    assert len({Survey.of(ReviewFile(frame, texts, rating_column=stars)).digests[0] for texts, stars in choices}) == 3


@pytest.mark.parametrize("flag", ["--group-by", "--rating-column", "--out", "--model"])
def test_a_flag_that_takes_one_value_keeps_the_last_of_two_and_says_so(flag, capsys):
    given = build_parser().parse_args(["analyze", "r.csv", "--out", "o", flag, "a", flag, "b"])
    assert str(getattr(given, flag[2:].replace("-", "_"))) == "b"
    assert f"{flag} takes one value" in capsys.readouterr().err
