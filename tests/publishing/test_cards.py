import json

import pytest

from hf_kgabsa.data.public.public_sets import UNSEEN_DOMAINS, load_public_set
from hf_kgabsa.publishing.cards import render_card
from hf_kgabsa.publishing.templates import result_files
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
        ("examples/benchmarks/tuning_results/page.md", "tuning-results.md"),
    ],
)
def test_the_docs_show_the_result_files_figures(root, results, template, page):
    assert render_card(root / template, results) == (root / "docs" / page).read_text("utf-8")


@pytest.fixture
def readme(root):
    return " ".join((root / "README.md").read_text("utf-8").split())


def points(fraction):
    return f"{100 * fraction:.1f}"


@pytest.mark.parametrize(
    "figure",
    [
        lambda run: run["mean"]["theme"],
        lambda run: run["scores"]["apps"]["complaints"]["low_stars"]["share"],
        lambda run: run["scores"]["apps"]["complaints"]["five_stars"]["share"],
    ],
    ids=["theme F1", "low stars", "five stars"],
)
def test_the_readme_s_table_sets_this_version_beside_the_others(readme, results, figure):
    runs = result_files(results)["themes"]["test"]
    cells = [points(figure(runs[key])) for key in ("ours", "release", "usual_recipe")]
    assert f"| {' | '.join(cells)} |" in readme


def test_the_readme_s_other_figures_are_the_result_files(readme, results):
    files = result_files(results)
    assert f"unseen domains | {points(files['default_model_test']['mean_f1']['aspect_polarity'])} |" in readme

    scores = files["named_categories"]["scorer"]["scores"]
    named = {name: points(its["category_polarity"]["f1"]) for name, its in scores.items()}
    assert "{hotel} on hotels, {rest16} on restaurants and {lap16} on laptops".format(**named) in readme

    graphs = files["knowledge_graphs"]["mean_f1"]
    assert f"average {points(graphs['refined'])} F1, and the authors' {points(graphs['authors'])}" in readme

    speed = files["speed"]
    ours, fast, baseline = (speed["systems"][name]["seconds"] for name in ("kgabsa", "fast", "baseline"))
    assert f"{speed['reviews'] / ours:.0f} long reviews a second" in readme
    assert f"or {speed['reviews'] / fast:.0f} with" in readme
    assert f"{baseline / ours:.0f} and {baseline / fast:.0f} times as fast" in readme


def test_the_readme_quotes_real_rows_of_the_sample(root):
    shown = (root / "README.md").read_text("utf-8").split("```csv\n")[1].split("```")[0].splitlines()
    assert shown and set(shown) <= set((root / "examples/sample_reviews.csv").read_text("utf-8").splitlines())


@pytest.mark.parametrize("domain", UNSEEN_DOMAINS)
def test_the_shipped_model_scores_what_its_result_file_says(results, engine, data_dir, domain):
    recorded = json.loads((results / "default_model_test.json").read_text())["scores"][domain]
    for level, scores in score(engine, load_public_set(domain, "test")).items():
        assert scores["f1"] == pytest.approx(recorded[level]["f1"], abs=0.005)
