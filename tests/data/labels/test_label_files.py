import json
import random
from pathlib import Path

import datasets
import pytest
from seqeval.metrics.sequence_labeling import get_entities

from hf_kgabsa import InputError
from hf_kgabsa.data.category_lists import checked_categories, read_category_list
from hf_kgabsa.data.labels.category_files import load_category_splits
from hf_kgabsa.data.labels.label_files import read_label_file
from hf_kgabsa.data.labels.lookup import load_labelled, load_splits
from hf_kgabsa.data.labels.tags import tagged_review

TEXT = "The pad thai was # good"
XML = '<sentences><sentence id="s7"><text>{}</text><aspectTerms>{}</aspectTerms></sentence></sentences>'
TERM = '<aspectTerm term="pad thai" polarity="{}" from="{}" to="12"/>'
MENTION = {"aspect": "pad thai", "start": 4, "end": 12, "polarity": "positive"}


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        (tmp_path / name).write_bytes(content.encode())
        return str(tmp_path / name)

    return save


def summary(reviews):
    return [(r.text, [(r.text[m.span.start : m.span.end], m.polarity) for m in r.mentions]) for r in reviews]


@pytest.mark.parametrize(
    "name, content",
    [
        ("a.conll", "The O\npad B-POS\nthai I-POS\nwas O\n# O\ngood B-OP\n"),
        (
            "a.tsv",
            "\ufeff-DOCSTART- O\r\n\r\n# id = 1\r\nThe\tDT\to\r\npad\tNN\tb-positive\r\n"
            "thai\tNN\te-positive\r\nwas\to\r\n#\to\r\ngood\to\r\n\r\n\r\n",
        ),
        ("a.txt", "The O\npad T-POS\nthai T-POS\nwas O\n# O\ngood O"),
        ("a.XML", XML.format(TEXT, TERM.format("Positive", 4))),
        (
            "b.xml",
            XML.format(
                TEXT,
                '<Opinion target="NULL" from="0" to="0"/>'
                + 2 * TERM.format("positive", 4).replace("aspectTerm term", "Opinion target"),
            ),
        ),
        ("a.jsonl", json.dumps({"text": TEXT, "mentions": [MENTION]})),
    ],
)
def test_every_format_gives_the_same_review(saved, name, content):
    assert summary(load_labelled(saved(name, content), "test")) == [(TEXT, [("pad thai", "positive")])]


@pytest.mark.parametrize(
    "name, content, cause",
    [
        ("a.conll", "The O\n\npad B-FOOD\n", 'line 3 .* "B-FOOD"'),
        ("a.conll", "The O\npad\n", 'line 2 .* "pad"'),
        ("a.conll", "The O\n", "no mentions"),
        ("a.xml", XML.format(TEXT, TERM.format("positive", 3)), 'sentence s7.* " pad thai", not "pad thai"'),
        ("a.xml", XML.format(TEXT, TERM.format("happy", 4)), "sentence s7.*happy"),
        ("a.xml", "<sentences>", "not well-formed"),
        ("a.jsonl", "\n" + json.dumps({"text": TEXT[1:], "mentions": [MENTION]}), "line 2"),
    ],
)
def test_a_bad_label_is_refused_with_its_place(saved, name, content, cause):
    with pytest.raises(InputError, match=cause):
        load_splits(saved(name, content))


def test_spans_agree_with_seqeval():
    rng = random.Random(0)
    for _ in range(300):
        tags = rng.choices(["O", "B-POS", "I-POS", "B-NEG", "I-NEG"], k=rng.randint(1, 12))
        mentions = tagged_review(["x"] * len(tags), tags).mentions
        assert [(m.polarity[:3].upper(), m.span.start // 2, m.span.end // 2) for m in mentions] == get_entities(tags)


def test_a_hub_data_set_is_read_by_its_class_names_and_a_short_row_is_named(tmp_path):
    tags = datasets.List(datasets.ClassLabel(names=["B-ASP", "O"]))
    features = datasets.Features(tokens=datasets.List(datasets.Value("string")), ner_tags=tags)
    for folder, last in (("good", [1, 0]), ("bad", [1])):
        rows = {"tokens": [["fine"], ["good", "bed"]], "ner_tags": [[1], last]}
        datasets.Dataset.from_dict(rows, features).to_parquet(tmp_path / folder / "validation.parquet")
    assert summary(load_labelled(str(tmp_path / "good"), "dev")) == [("fine", []), ("good bed", [("bed", None)])]
    with pytest.raises(InputError, match=r"row 2 .* 2 tokens have 1 tags"):
        load_splits(str(tmp_path / "bad"))


@pytest.mark.parametrize(
    "name, content",
    [
        ("a.csv", 'text,category,polarity\n"Dear, but good",price,negative\n'),
        ("a.csv", "\ufeffMy labels\r\n\r\nPolarity; Text ;CATEGORY\r\n;;\r\nNegative;Dear, but good;price\r\n"),
        ("a.jsonl", '{"text": "Dear, but good", "category": "price", "polarity": "negative"}\n\n'),
    ],
)
def test_category_labels_read_the_same_however_saved(saved, name, content):
    (label,) = load_category_splits(saved(name, content))["train"]
    assert (label.text, label.category, label.polarity) == ("Dear, but good", "price", "negative")


def test_an_unknown_category_polarity_is_refused_with_its_row(saved):
    with pytest.raises(InputError, match=r'row 2 .* "great"'):
        load_category_splits(saved("a.csv", "text,category,polarity\na,b,neutral\na,b,great\n"))


@pytest.mark.parametrize(
    "name, content",
    [
        ("list.txt", "price\nWi-Fi: internet, slow signal\n"),
        ("list.txt", "\ufeff# Ours\r\n\r\n  - price :\r\nWi-Fi\tinternet; slow  signal,\r\n"),
        ("list.txt", "Categories:\n1.\tprice\n2) Wi-Fi – internet, slow signal\n"),
        ("list.csv", 'price,\n"Wi-Fi: internet, slow signal",\n,\n'),
        ("list.csv", 'Category,Description\nprice,\nWi-Fi,"internet, slow signal"\n'),
        ("LIST.CSV", "name;description\nprice;\nWi-Fi;internet;slow signal\n"),
    ],
)
def test_a_list_of_categories_reads_the_same_however_saved(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    found = [(category.name, category.hints) for category in read_category_list(tmp_path / name)]
    assert found == [("price", ()), ("Wi-Fi", ("internet", "slow signal"))]


def test_a_category_may_be_named_examples(tmp_path):
    (tmp_path / "list.txt").write_text("pace\nexamples: exercises, samples")
    assert [category.name for category in read_category_list(tmp_path / "list.txt")] == ["pace", "examples"]


@pytest.mark.parametrize(
    "lines, cause",
    [
        (["", "# none"], "no category"),
        (["example: Too dear.", "price"], "line 1 .* under no category"),
        (["price", "not: ..."], "example with no words"),
        (["price", "example: Dear.", "not: Dear."], "both takes"),
        (["price", *(f"not: Room {number}" for number in range(31))], "over 30 examples"),
        ({"price": {"sample": "Dear."}}, "no other key"),
        ({"price": {"examples": [3]}}, "must be text"),
        (["price", "Prices: cost"], '"Prices" on line 2 .* repeats the category "price"'),
        (["price, service, food"], "line 1 .* comma"),
        ([": cost"], "Line 1 .* no name"),
        ([f"topic {n}" for n in range(201)], "over 200"),
    ],
)
def test_a_bad_list_of_categories_is_refused(lines, cause):
    with pytest.raises(InputError, match=cause):
        checked_categories(lines)


def test_a_description_stays_whole_and_a_quoted_name_or_a_mapping_s_key_as_it_is():
    described, quoted = checked_categories(["golf: the course, good or bad", '"look, feel": style'])
    assert described.hints == ("the course, good or bad",) and (quoted.name, quoted.hints) == ("look, feel", ("style",))
    assert [category.name for category in checked_categories({"#1": None, "a:b": "c"})] == ["#1", "a:b"]


def test_an_empty_list_of_statements_is_a_label_only_where_another_line_has_some(saved):
    text = "The pad thai was bland, and we waited an hour."
    lines = [
        {"text": text, "mentions": [], "statements": []},
        {"text": text, "mentions": [MENTION]},
        {"text": text, "mentions": [], "statements": [{"text": "waited an hour", "polarity": "negative"}]},
    ]
    empty, lacking, listed = read_label_file(Path(saved("reviews.jsonl", "\n".join(map(json.dumps, lines)))))
    assert (empty.statements, lacking.statements) == ((), None)
    assert [(text[s.span.start : s.span.end], s.polarity) for s in listed.statements] == [
        ("waited an hour", "negative")
    ]
    empty, _ = read_label_file(Path(saved("reviews.jsonl", "\n".join(map(json.dumps, lines[:2])))))
    assert empty.statements is None


def test_examples_read_the_same_from_lines_a_table_and_a_mapping(tmp_path):
    (tmp_path / "a.txt").write_text("price: cost\n  Example: Dear, at 9:30 too.\n  - not: Worth the wait\nfood\n")
    (tmp_path / "a.csv").write_text('price,cost\nexample,"Dear, at 9:30 too."\nnot,Worth the wait\nfood,\n')
    mapping = {"price": {"words": "cost", "examples": "Dear, at 9:30 too.", "not": ["Worth the wait"]}, "food": None}
    for found in (*(read_category_list(tmp_path / name) for name in ("a.txt", "a.csv")), checked_categories(mapping)):
        assert [(c.name, c.hints, c.examples, c.kept_out) for c in found] == [
            ("price", ("cost",), ("Dear, at 9:30 too.",), ("Worth the wait",)),
            ("food", (), (), ()),
        ]
