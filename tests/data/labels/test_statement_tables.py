import json
import random

import pytest

from hf_kgabsa import InputError
from hf_kgabsa.analysis.report.spreadsheets import Spreadsheets
from hf_kgabsa.analysis.summary.readable import quoted
from hf_kgabsa.data.labels.category_files import is_categorised
from hf_kgabsa.data.labels.lookup import load_labelled
from hf_kgabsa.models.spans import Span

TEXT = "Nice case, but it died after a month. Love it."
STORED = [
    {"text": "Nice case", "polarity": "positive"},
    {"text": "it died", "polarity": "negative"},
    {"text": "Love it", "polarity": "positive", "overall": True},
]
HEADER = "row,polarity,request,quote,start,end"


def write_results(folder, *reviews):
    lines = ({"text": text, "mentions": [], "statements": statements} for text, statements in reviews)
    (folder / "reviews.jsonl").write_text("\n".join(map(json.dumps, lines)))


@pytest.fixture
def read(tmp_path):
    write_results(tmp_path, (TEXT, STORED), ("Fine.", []), ("Not checked.", []))

    def read(*lines, header=HEADER):
        (tmp_path / "mine.csv").write_text("\r\n".join([header, *lines]), "utf-8-sig")
        return [
            [(r.text[s.span.start : s.span.end], s.polarity, s.request, s.overall) for s in r.statements]
            for r in load_labelled(str(tmp_path / "mine.csv"), "train")
        ]

    return read


@pytest.mark.parametrize(
    "line, statement",
    [
        ("1,neutral,true,it died,15,22", ("it died", "neutral", True, False)),
        ("1,negative,false,it died after a month,15,22", ("it died after a month", "negative", False, False)),
        ("1,negative,false,it died,15,36", ("it died after a month", "negative", False, False)),
        ("1,Negative,,died after a month", ("died after a month", "negative", False, False)),
        ("1,positive,false,Love it,38,45", ("Love it", "positive", False, True)),
    ],
)
def test_a_review_s_rows_are_all_of_its_statements(read, line, statement):
    assert read(line, ",,,,,", "2,,,,,") == [[statement], []]


def test_a_spreadsheet_may_save_it_with_semicolons_and_capitals(read, tmp_path):
    assert read("1;Nice case;positive;TRUE", header="Row;Quote;Polarity;Request") == [
        [("Nice case", "positive", True, False)]
    ]
    assert not is_categorised(str(tmp_path / "mine.csv"))


def test_a_hidden_statement_was_not_deleted(read, tmp_path):
    (tmp_path / "graph.yaml").write_text("themes:\n- name: case\n  hidden: true\n  terms: [case]")
    assert [quote for quote, *_ in read("1,negative,false,it died,15,22")[0]] == ["Nice case", "it died"]


@pytest.mark.parametrize(
    "line, cause",
    [
        ("9,positive,false,Nice case,,", '"9" is not a row'),
        ("1,good,false,it died,,", '"good" is not one of'),
        ("1,,false,it died,,", '"" is not one of'),
        ("1,negative,maybe,it died,,", '"maybe" is neither true nor false'),
        ("1,negative,false,it broke,15,22", '"it broke" occurs 0 times'),
        ("1,negative,false,it died,15,900", "not a range within the text"),
        ("1,negative,false,it died,x,22", "not a range within the text"),
        ("1,negative,false,case,,", "overlaps"),
    ],
)
def test_a_bad_row_is_named(read, line, cause):
    with pytest.raises(InputError, match=f"On line 3 of .*{cause}"):
        read("1,positive,false,Nice case,0,9", line)


def test_it_needs_the_reviews_beside_it(read, tmp_path):
    (tmp_path / "reviews.jsonl").unlink()
    with pytest.raises(InputError, match="put it in its analysis folder"):
        read("1,positive,false,Nice case,0,9")


def test_an_unedited_table_gives_back_its_offsets_whatever_the_text(tmp_path, odd_texts):
    rng, texts = random.Random(0), [f"={text} end" for text in odd_texts]
    spans = [Span(rng.choice([0, rng.randrange(len(text) - 1)]), len(text)) for text in texts]
    pairs = list(zip(texts, spans, strict=True))
    write_results(tmp_path, *((text, [{**vars(span), "polarity": "neutral"}]) for text, span in pairs))
    rows = [
        {"row": row, "polarity": "neutral", "quote": quoted(text, span), **vars(span)}
        for row, (text, span) in enumerate(pairs, start=1)
    ]
    Spreadsheets(tmp_path).write("statements.csv", HEADER.split(","), rows)
    assert [r.statements[0].span for r in load_labelled(str(tmp_path / "statements.csv"), "train")] == spans
