import csv
import json
import runpy

from hf_kgabsa import DomainGraph
from hf_kgabsa.analysis.report import write_report
from hf_kgabsa.analysis.run import refresh
from hf_kgabsa.analysis.summary import summarise
from hf_kgabsa.data.results import Result
from hf_kgabsa.data.review_files import Review
from hf_kgabsa.models.categorising import Verdict
from hf_kgabsa.models.graph import Theme
from hf_kgabsa.models.spans import Mention, Span

RUN = {"settings": {"file": "synthetic.csv"}, "date": "2024-01-05", "package_version": "0"}


def page_of(tmp_path, themes, length):
    """Each review has a theme of its own, and only the last theme is praised. Every name and text is long."""
    long = "<" * length
    graph = DomainGraph(tuple(Theme(f"t{n:03}{long}", (f"t{n:03}",)) for n in range(themes)))
    results = [
        Result(
            Review(n, long, f"t{n:03}{long}", f"{n}{long}", date="2024-01-05"),
            [Mention(Span(0, 4), "positive" if n == themes - 1 else "negative", (Span(4, 4 + length),))],
            {long: Verdict("negative", 1, Span(0, length))},
        )
        for n in range(themes)
    ]
    write_report(summarise(results, graph), graph, RUN, tmp_path / "report.html")
    return (tmp_path / "report.html").read_bytes()


def test_longer_texts_and_names_make_no_larger_page(tmp_path):
    assert len(page_of(tmp_path, 5, 5000)) == len(page_of(tmp_path, 5, 1000))


def test_a_page_that_would_be_too_large_shows_fewer_themes_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr("hf_kgabsa.analysis.report.rendering.MAX_THEMES", 40)
    monkeypatch.setattr("hf_kgabsa.analysis.report.rendering.MAX_PAGE_BYTES", len(page_of(tmp_path, 40, 100)) - 1)
    page = page_of(tmp_path, 40, 100).decode()
    assert "room for 21 of the 40 themes" in page
    assert '<a href="#theme-20">t039' in page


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
