"""Synthetic files in the layouts that review sites and survey tools export."""

import csv
import re

import openpyxl
import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.review_files import ReviewFile

ONE, TWO = "The bed was hard.", "The staff were kind."
REPLY = "Thank you for writing, and we hope to see you again soon."
QUALTRICS = [
    ["StartDate", "ResponseId", "Q2"],
    ["Start Date", "Response ID", "What did you think of the staff?"],
    ['{"ImportId":"startDate"}', '{"ImportId":"_recordId"}', '{"ImportId":"QID2_TEXT"}'],
    ["2024-03-13 10:00:00", "R_1", ONE],
    ["2024-03-14 10:00:00", "R_2", TWO],
]


@pytest.fixture(params=["r.csv", "r.xlsx"])
def texts(request, tmp_path):
    def texts(rows, **options):
        path = tmp_path / request.param
        if path.suffix == ".csv":
            with path.open("w", newline="") as file:
                csv.writer(file).writerows(rows)
        else:
            book = openpyxl.Workbook()
            for row in rows:
                book.active.append(row)
            book.save(path)
        return [review.text for review in ReviewFile(path, **options) if not review.skipped]

    return texts


@pytest.mark.parametrize(
    "rows", [QUALTRICS, QUALTRICS[:2] + QUALTRICS[3:], QUALTRICS[:4] + QUALTRICS[:3] + QUALTRICS[4:]]
)
@pytest.mark.parametrize("column", [None, "Q2", "What did you think of the staff?"])
def test_qualtrics_extra_header_rows_are_no_reviews(texts, rows, column):
    assert texts(rows, text_column=column) == [ONE, TWO]


def test_surveymonkeys_second_row_is_no_review_and_names_its_unnamed_columns(texts):
    header = [
        ["Respondent ID", "Who came?", "", "", "", "How was it?"],
        ["", "A", "B", "C", "D", "Open-Ended Response"],
    ]
    assert texts([*header, [111, "A", "", "", "", ONE], [112, "", "B", "", "", TWO]], group_by="B") == [ONE, TWO]


def test_surveymonkeys_second_row_is_no_review_with_no_open_question(texts):
    header = [["Respondent ID", "How was it?", ""], ["", "Response", "Other (please specify)"]]
    assert texts([*header, [111, "Bad", ONE], [112, "Good", TWO]]) == [ONE, TWO]


def test_a_forms_first_name_may_end_in_a_colon(texts):
    assert texts([["Name:", "Your view", "Score"], ["Ann", ONE, 2], ["Bob", TWO, 5]]) == [ONE, TWO]


@pytest.mark.parametrize("name", ["Satisfaction Comment", "reviews.text", "product_review"])
def test_a_name_that_ends_as_a_reviews_does_beats_a_wordier_subject(texts, name):
    assert texts([["Id", "Subject", name], [1, REPLY, ONE], [2, REPLY + "!", TWO]]) == [ONE, TWO]


def test_a_second_question_with_short_answers_is_feedback_too(texts):
    rows = [["id", "What did you like?", "What could be better?"], [1, REPLY, "More clean towels"], [2, TWO * 3, ""]]
    with pytest.raises(InputError, match="not evident which column"):
        texts(rows)


@pytest.mark.parametrize(
    "question", ["Tell us about your stay.", "Please describe, in your own words, what we could do"]
)
@pytest.mark.parametrize("when", ["3/13/2024 15:04:05", "2024/03/13 3:04:05 PM GMT+1", "13 March 2024"])
def test_a_sentence_may_name_a_column(texts, question, when):
    assert texts([["Timestamp", question], [when, ONE], [when, TWO]]) == [ONE, TWO]


@pytest.mark.parametrize("reply", ["Company Response", "Developer Reply Text", "replyContent", "owner_answer"])
@pytest.mark.parametrize("review", ["Review Content", "Opinion"])
def test_a_reply_is_never_the_review(texts, review, reply):
    assert texts([[reply, review], [REPLY, ONE], [REPLY + "!", TWO]]) == [ONE, TWO]


def test_a_column_named_as_the_review_beats_a_wordier_one(texts):
    rows = [["The Grand Hotel of Rome and Spa", 8, comment] for comment in ("Hard bed", "", "", "")]
    assert texts([["hotel", "score", "comment"], *rows]) == ["Hard bed"]


@pytest.mark.parametrize(
    "names",
    [
        ("pros", "cons"),
        ("Positive_Review", "Negative_Review"),
        ("review", "comment"),
        ("Q1", "Q2"),
        ("comment", "Why?"),
    ],
)
def test_two_columns_of_feedback_are_a_question(texts, names):
    rows = [["id", *names], [1, REPLY, ONE], [2, TWO + REPLY, ""], [3, ONE + REPLY, ""]]
    with pytest.raises(InputError, match=re.escape('one of "{}", "{}", or several, with `text_column`'.format(*names))):
        texts(rows)
    assert texts(rows, text_column=names)[0] == f"{REPLY}\n{ONE}"


def test_the_headers_row_can_be_given(texts):
    rows = [["Hotel", "Seaview"], [], ["who", "Tell us about your stay."], ["Ann", ONE], ["Bob", TWO]]
    assert texts(rows, header_row=3) == [ONE, TWO]


@pytest.mark.parametrize(
    "content, options",
    [
        (f"sep=;\nopinion\n{ONE}\n{TWO}\n", {}),
        (f'"sep=^"\nid^opinion\n1^{ONE}\n2^{TWO}\n', {}),
        (f"id~opinion\n1,0~{ONE}\n2,0~{TWO}\n", {"delimiter": "~"}),
        (f"id\topinion\n1\t{ONE}\n2\t{TWO}\n", {"delimiter": "tab"}),
    ],
)
def test_a_stated_delimiter_is_used(tmp_path, content, options):
    (tmp_path / "r.csv").write_text(content)
    reviews = ReviewFile(tmp_path / "r.csv", **options)
    assert (reviews.text_column, [review.text for review in reviews]) == ("opinion", [ONE, TWO])


@pytest.mark.parametrize(
    "content, text",
    [
        (
            'id,review,site\nr1,"Nice pool, but cold.\nGood bed, slow lift.",Forest\n',
            "Nice pool, but cold.\nGood bed, slow lift.",
        ),
        (
            'review,hotel\n"Pros: light, cheap\nPaid $1,200 in all\n5/5",Alpha\n',
            "Pros: light, cheap\nPaid $1,200 in all\n5/5",
        ),
    ],
)
def test_a_cell_whose_lines_resemble_rows_is_one_review(tmp_path, content, text):
    (tmp_path / "r.csv").write_text(content)
    reviews = ReviewFile(tmp_path / "r.csv", "review")
    assert ([review.text for review in reviews], reviews.notes) == ([text], [])
