import csv
import json
from pathlib import Path

import pytest

from hf_kgabsa import Analyzer, DomainGraph, InputError
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.loading import CATEGORY_MODEL
from hf_kgabsa.models.categories import Category
from hf_kgabsa.models.graph import Theme

REVIEWS = """site,body
North,We came in May. Way too expensive. The staff were lovely.
North,
South,The staff were rude.
South,We came in June.
"""


def rows(path):
    return list(csv.DictReader(Path(path).read_text().splitlines()))


@pytest.fixture
def analysed(kgabsa):
    Path("reviews.csv").write_text(REVIEWS)
    Path("list.txt").write_text("price\n=<i>Q7</i>: staff, employees\nparking\n")
    return kgabsa("analyze reviews.csv --out out --group-by site --categories list.txt")


def test_an_implied_mention_is_found_with_its_evidence_and_an_absent_one_is_not(analysed, fast):
    lines = [json.loads(line) for line in Path("out/reviews.jsonl").read_text().splitlines()]
    said = [
        {name: v and (v["polarity"], line["text"][v["start"] : v["end"]]) for name, v in line["categories"].items()}
        for line in lines
    ]
    nothing = {"price": None, "=<i>Q7</i>": None, "parking": None}
    assert said == [
        {**nothing, "price": ("negative", "Way too expensive"), "=<i>Q7</i>": ("positive", "The staff were lovely")},
        nothing,
        {**nothing, "=<i>Q7</i>": ("negative", "The staff were rude")},
        nothing,
    ]
    names = Path("list.txt").read_text().splitlines()
    assert Analyzer(fast).categorize([line["text"] for line in lines], names, kg="out/graph.yaml") == [
        line["categories"] for line in lines
    ]
    assert "add words for it" in analysed


def test_the_table_and_the_report_count_by_group_and_keep_names_as_text(analysed):
    counts = {
        (r["category"], r["group"]): (r["positive"], r["negative"], r["not_mentioned"])
        for r in rows("out/categories.csv")
    }
    assert counts["'=<i>Q7</i>", ""] == ("1", "1", "1")
    assert counts["'=<i>Q7</i>", "South"] == ("0", "1", "1")
    assert counts["parking", "North"] == ("0", "0", "1")
    page = Path("out/report.html").read_text()
    assert "<i>" not in page and ": weight " in page and "<b>parking</b> is mentioned in no review" in page


def test_report_counts_a_corrected_verdict_and_a_run_without_categories_leaves_no_table(analysed, kgabsa):
    path = Path("out/reviews.jsonl")
    path.write_text(path.read_text().replace('"parking": null', '"parking": {"polarity": "Neutral"}', 1))
    kgabsa("report out")
    assert rows("out/categories.csv")[2]["neutral"] == "1"
    kgabsa("analyze reviews.csv --out out")
    assert not Path("out/categories.csv").exists() and "categories" not in path.read_text()


def test_a_repeated_name_stops_the_run_at_its_start(kgabsa):
    Path("list.txt").write_text("Price\nprice: cost\n")
    assert '"price" on line 2' in kgabsa("analyze reviews.csv --out out --categories list.txt", 2)
    assert not Path("out").exists()


def test_each_category_gets_its_own_sentence_and_its_own_words(analyzer):
    text = "The service was terrible."
    verdicts = analyzer.categorize(f"The food was delicious. {text}", {"food": None, "service": ["waiters"]})
    assert [verdict["polarity"] for verdict in verdicts.values()] == ["positive", "negative"]
    words = analyzer.explain(text, "service")
    assert " ".join(word["text"] for word in words) == text.replace(".", " .")
    assert max(words, key=lambda word: word["weight"])["text"] == "service"
    assert sum(word["attention"] for word in words) == pytest.approx(1, abs=0.05)
    with pytest.raises(InputError, match="no category"):
        analyzer.categorize(text, [])
    with pytest.raises(InputError, match="one category"):
        analyzer.explain(text, ["food", "service"])


@pytest.mark.parametrize("joint", [" but ", ", although ", "; ", ", "])
def test_each_side_of_a_contrast_has_its_own_polarity_and_its_statement_is_the_evidence(analyzer, joint):
    sides = ["the room was dirty", "the staff were lovely"]
    for text in (joint.join(sides), joint.join(sides[::-1])):
        verdicts = list(analyzer.categorize(text, ["cleanliness", "service"]).values())
        assert [v["polarity"] for v in verdicts] == ["negative", "positive"]
        assert [[side in text[v["start"] : v["end"]] for side in ("dirty", "lovely")] for v in verdicts] == [
            [True, False],
            [False, True],
        ]


def test_the_marked_words_are_the_aspect_and_its_opinion(analyzer):
    text = "Great food, rude staff"
    verdict = analyzer.categorize(text, ["food", "service"])["service"]
    marked = [(text[w["start"] : w["end"]], w["weight"] >= 0.5, w["attention"]) for w in verdict["words"]]
    assert (verdict["polarity"], marked) == ("negative", [("rude", False, 1), ("staff", True, 0)])


def test_examples_take_a_statement_in_and_keep_one_out(analyzer):
    texts = ["The delivery was two weeks late.", "The parcel arrived damaged.", "The screen is too dim."]

    def found(categories):
        return [any(verdicts.values()) for verdicts in analyzer.categorize(texts, categories)]

    assert found(["delivery"]) == [True, True, False]
    assert found(["delivery", "not: My parcel came damaged."]) == [True, False, False]
    assert found(["Q7"]) == [False, False, False]
    assert found({"Q7": {"examples": ["The screen is far too dark."]}}) == [False, False, True]


def test_a_word_counts_for_less_among_many(analyzer):
    text, others = "The strap is flimsy.", "tracking, consent, cookies, passwords, spying, encryption, surveillance"
    alone, among = (
        analyzer.categorize(text, f"privacy: {words}")["privacy"] for words in ("strap", f"strap, {others}")
    )
    assert alone["score"] > (among["score"] if among else 0)


def test_a_theme_of_the_same_name_raises_its_statements(analyzer):
    def score(name):
        graph = DomainGraph((Theme(name, ("staff",)),))
        return analyzer.categorize("The staff were rude.", ["service"], kg=graph)["service"]["score"]

    assert score("Services") > score("people")


def test_a_verdict_does_not_depend_on_other_texts(analyzer):
    texts = ["Way too expensive.", "", "The staff were lovely, but the soup was cold.", "We came in May."]
    names = ["price", "service", "food"]
    assert analyzer.categorize(texts, names) == [analyzer.categorize(text, names) for text in texts]


def test_a_category_with_little_sure_evidence_is_flagged(analysed, kgabsa):
    path = Path("out/reviews.jsonl")
    assert "little sure" not in (analysed + Path("out/report.html").read_text()).lower()
    path.write_text(path.read_text().replace('"parking": null', '"parking": {"polarity": "negative", "score": 0.5}', 1))
    flagged = [line.split()[0] for line in kgabsa("report out").splitlines() if "Little sure evidence (0 of 1)" in line]
    assert flagged == ["parking"] and Path("out/report.html").read_text().count("little sure evidence") == 1


@pytest.mark.slow
def test_a_tagger_with_no_scorer_falls_back_on_aagcn_which_takes_no_examples(tiny_tagger):
    engine, text = Engine(tiny_tagger, "tiny"), "We came in May. The room was dirty but the staff were lovely."
    (verdicts,) = engine.categorise([text], [Category("cleanliness"), Category("service")])
    assert [(v.polarity, v.span.start, v.span.end) for v in verdicts.values()] == [
        ("negative", 16, len(text)),
        ("positive", 16, len(text)),
    ]
    with pytest.raises(InputError, match="has examples"):
        engine.check_categories([Category("price", examples=("Too dear.",))])


def test_a_list_is_not_replaced_by_the_table_of_the_same_name(kgabsa):
    Path("reviews.csv").write_text(REVIEWS)
    Path("categories.csv").write_text("price\n")
    assert "would replace" in kgabsa("analyze reviews.csv --out . --categories categories.csv", 2)
    assert Path("categories.csv").read_text() == "price\n"


def test_evidence_stays_within_any_text(analyzer, odd_texts):
    texts = odd_texts[:40]
    found = [
        (text, its["seat"]) for text, its in zip(texts, analyzer.categorize(texts, "seat"), strict=True) if its["seat"]
    ]
    assert found
    for text, verdict in found:
        assert 0 <= verdict["start"] < verdict["end"] <= len(text)
        assert all(verdict["start"] <= word["start"] < word["end"] <= verdict["end"] for word in verdict["words"])


def test_the_category_model_s_delta_fits_its_limit():
    assert (CATEGORY_MODEL / "delta.safetensors").stat().st_size < 8e6
