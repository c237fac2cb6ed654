import pandas as pd
import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.review_files import ReviewFile


def rated(*cells):
    return ReviewFile(
        pd.DataFrame({"text": "Soft bed", "stars": pd.Series(cells, dtype=object)}), rating_column="stars"
    )


@pytest.mark.parametrize(
    "value, cells",
    [
        (4, [4, 4.0, " 4 ", "4.0", "4,0", "4/5", "4 / 5", "4 out of 5", "Rated 4.0 out of 5 stars", "4 stars", "4★"]),
        (4, ["★★★★☆", "⭐️⭐️⭐️⭐️", "****", "FOUR", "four stars", "4 - Good", "Good (4)", "4 stars out of 5", "4-star"]),
        (4.5, [4.5, "4,5", "4,5 von 5", "4.5/5.0", "★★★★½"]),
        (10, ["10", "10/10", "10 out of 10"]),
        (0, [0, "0/10", "☆☆☆☆☆"]),
    ],
)
def test_each_spelling_gives_the_number(value, cells):
    assert [review.rating for review in rated(*cells)] == [value] * len(cells)


def test_blanks_have_no_rating_and_other_cells_are_counted():
    reviews = rated(5, None, "", "n/a", "2024-04-05", "3-4", "7/5", "999", "#DIV/0!", "inf")
    assert [review.rating for review in reviews] == [5] + [None] * 9
    assert 'Cells that hold no rating, such as "n/a": 7.' in reviews.notes


@pytest.mark.parametrize(
    "cells, cause",
    [(["4/5", "8/10"], 'mixes scales, as in "4/5" and "8/10"'), (["good"], 'such as "good"'), ([None], "is empty")],
)
def test_a_column_that_gives_no_one_scale_is_refused(cells, cause):
    with pytest.raises(InputError, match=cause):
        rated(*cells)
