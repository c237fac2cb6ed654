import json

import pytest

from hf_kgabsa.data.public.public_sets import UNSEEN_DOMAINS, load_public_set
from hf_kgabsa.publishing.cards import render_card
from hf_kgabsa.training.evaluation import score


@pytest.fixture
def results(root):
    return root / "examples/benchmarks/results"


@pytest.mark.parametrize(
    "template, page",
    [
        ("hub_cards/default_model.md", "default-model.md"),
        ("examples/benchmarks/graph_results/page.md", "graph-results.md"),
        ("examples/benchmarks/cross_domain_results/page.md", "cross-domain-results.md"),
        ("examples/benchmarks/category_results/page.md", "category-results.md"),
        ("examples/benchmarks/speed_results/page.md", "speed-results.md"),
        ("examples/benchmarks/themes/page.md", "theme-results.md"),
    ],
)
def test_the_docs_show_the_result_files_figures(root, results, template, page):
    assert render_card(root / template, results) == (root / "docs" / page).read_text("utf-8")


@pytest.mark.parametrize(
    "name, key",
    [
        ("default_model_test", "aspect_polarity"),
        ("no_marks_control", "aspect_polarity"),
        ("setfit_accuracy", "aspect_polarity"),
        ("knowledge_graphs", "refined"),
        ("knowledge_graphs", "authors"),
    ],
)
def test_the_readme_shows_the_headline_figures(root, results, name, key):
    headline = json.loads((results / f"{name}.json").read_text())["mean_f1"][key]
    assert f"{100 * headline:.1f}" in (root / "README.md").read_text("utf-8")


def test_the_readme_shows_the_measured_speeds(root, results):
    speed, readme = json.loads((results / "speed.json").read_text()), (root / "README.md").read_text("utf-8")
    ours, baseline, peer = (speed["systems"][name]["seconds"] for name in ("kgabsa", "baseline", "setfit"))
    assert f"**{speed['reviews'] / ours:.0f}** long reviews a second: {peer / ours:.0f} times" in readme
    assert f"{baseline / ours:.0f} times as fast as two passes" in readme


@pytest.mark.parametrize("domain", UNSEEN_DOMAINS)
def test_the_shipped_model_scores_what_its_result_file_says(results, engine, data_dir, domain):
    recorded = json.loads((results / "default_model_test.json").read_text())["scores"][domain]
    for level, scores in score(engine, load_public_set(domain, "test")).items():
        assert scores["f1"] == pytest.approx(recorded[level]["f1"], abs=0.005)


def test_the_readme_repeats_the_score_of_named_categories(root):
    scores = json.loads((root / "examples/benchmarks/results/named_categories.json").read_text())["scores"]
    assert f"**{100 * scores['hotel']['category_polarity']['f1']:.1f}**" in (root / "README.md").read_text("utf-8")
