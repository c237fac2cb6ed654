import csv
import json
import random
import runpy
import shutil

import pytest

from hf_kgabsa import DomainGraph
from hf_kgabsa.analysis.report import charts
from hf_kgabsa.analysis.report.evidence import quote
from hf_kgabsa.analysis.run import refresh
from hf_kgabsa.cli.main import main
from hf_kgabsa.data.review_files import Review
from hf_kgabsa.models.categorising import WeighedWord
from hf_kgabsa.models.spans import Span


def test_a_quote_is_the_statement_in_its_own_sentence():
    review = Review(1, None, "The bed was fine. 😍 Sadly the cot was &quot;hard&quot;! Bye.")
    assert quote(review, Span(26, 50)).parts == [("😍 Sadly ", ""), ('the cot was "hard"', "said"), ("!", "")]


def test_a_quote_from_an_endless_sentence_is_cut_between_words():
    parts = quote(Review(1, None, "and " * 500 + "bed" + " and" * 500), Span(2000, 2003)).parts
    assert "".join(text for text, _ in parts) == "… " + "and " * 20 + "bed" + " and" * 21 + " …"


def test_a_quote_is_short_and_keeps_its_statement_in_any_text(odd_texts):
    rng = random.Random(0)
    for text in filter(None, [*odd_texts, "x" * 100_000]):
        start = rng.randrange(len(text))
        parts = quote(Review(1, None, text), Span(start, rng.randint(start + 1, len(text)))).parts
        assert [role for _, role in parts].count("said") == 1
        assert sum(len(part) for part, _ in parts) < 500


def test_a_categorys_quote_marks_whole_words_and_boxes_only_weighty_ones():
    words = [WeighedWord(Span(2, 5), 0.7, 0.6), WeighedWord(Span(8, 12), 0.08, 0.1), WeighedWord(Span(17, 22), 0.9, 0)]
    shown = quote(Review(1, None, "I don't like the price"), Span(0, 22), words)
    assert shown.parts == [("I ", ""), ("don't", "heeded"), (" like the ", ""), ("price", "telling")]
    assert shown.reasons == [("don't", 0.7, 0.6), ("price", 0.9, 0)]


def test_the_small_chart_stays_level_when_only_the_mix_of_groups_changes(synthetic, tmp_path):
    """In every month 40% of Old's reviews complain and none of New's, which joins in March."""
    parts = [("Old", month) for month in (1, 2, 3, 4)] + [("New", 3), ("New", 4)]
    crash = {"start": 0, "end": 10, "polarity": "negative", "point_id": "crash"}
    records = [
        {"text": "it crashes", "group": group, "date": f"2025-0{month}-15", "mentions": []}
        | {"statements": [crash] if group == "Old" and number < 20 else []}
        for group, month in parts
        for number in range(50)
    ]
    summary = synthetic.write(tmp_path, records, period="month").summary
    finding = summary.top("complaint")[0]
    assert [height for _, height in charts.outline(finding, summary.calendar, None)] == [1, 1, 0.5, 0.5]
    assert [height for _, height in charts.outline(finding, summary.calendar, summary.groups)] == pytest.approx([1] * 4)
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "Within each branch, it is not clearly rising or falling" in page
    assert page.count('<i style="--v:100%">') == 4


@pytest.mark.slow
def test_a_page_that_would_be_too_large_shows_less_and_says_so(synthetic, tmp_path, monkeypatch):
    names = [f"t{number:03}" for number in range(120)]
    records = [{"text": name, "mentions": [{"aspect": name, "polarity": "negative"}]} for name in names]
    graph = {"themes": [{"name": name, "terms": [name]} for name in names]}
    synthetic.write(tmp_path, records, graph)
    limit = (tmp_path / "report.html").stat().st_size - 5000
    monkeypatch.setattr("hf_kgabsa.analysis.report.rendering.MAX_PAGE_BYTES", limit)
    refresh(tmp_path)
    assert (tmp_path / "report.html").stat().st_size <= limit
    assert "no room for the 20 smallest" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize(
    "text, more",
    [
        ("Das Zimmer war leider sehr kalt.", {"rating": 1, "date": "2024-01-05", "group": "a"}),
        ("It was bad.", {"rating": 0, "date": "0001-01-01", "group": ""}),
        ("It was bad.", {"rating": float("inf"), "date": ""}),
    ],
)
def test_a_single_review_gives_a_page_even_if_it_does_not_count(synthetic, tmp_path, text, more):
    statements = [{"start": 0, "end": 10, "polarity": "negative", "point_id": "crash"}]
    synthetic.write(tmp_path, [{"text": text, "mentions": [], "statements": statements, **more}])
    assert ("Fix first" in (tmp_path / "report.html").read_text("utf-8")) == (text == "It was bad.")


def test_a_cut_file_of_results_gets_a_warning_every_time(known, tmp_path, capsys):
    shutil.copytree(known, out := tmp_path / "out")
    lines = (out / "reviews.jsonl").read_bytes().splitlines(keepends=True)
    (out / "reviews.jsonl").write_bytes(b"".join(lines[:100]))
    for _ in range(2):
        assert main(["report", str(out)]) == 0
        assert "lacks 1,900 of the rows" in capsys.readouterr().out
        assert "1,900 rows of the 2,000" in (out / "report.html").read_text("utf-8")


def test_the_terminal_leads_with_key_points(known, tmp_path, capsys):
    main(["report", str(shutil.copytree(known, tmp_path / "out"))])
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    first = lines[lines.index("Top complaints reviews per 100 stars lost") + 1]
    assert first.startswith("The app crashes") and first.endswith("rising")
    assert lines[lines.index("Top requests reviews per 100") + 1].startswith("Add a dark mode")
    assert not any("app ever" in line for line in lines)


def test_the_benchmarks_generated_folder_is_counted_whole(root, tmp_path):
    runpy.run_path(str(root / "examples/benchmarks/speed_results/generated_results.py"))["write_generated_folder"](
        tmp_path, 100
    )
    records = list(map(json.loads, (tmp_path / "reviews.jsonl").read_text().splitlines()))
    summary = refresh(tmp_path).summary
    assert (summary.reviews, summary.duplicates, summary.not_english) == (100, 0, 0)
    terms = {theme.name: set(theme.terms) for theme in DomainGraph.load(tmp_path / "graph.yaml").themes}
    said = [{mention["aspect"] for mention in record["mentions"]} for record in records]
    for row in csv.DictReader((tmp_path / "aspects.csv").read_text().splitlines()):
        assert int(row["reviews"]) == sum(bool(aspects & terms[row["theme"]]) for aspects in said)
