import json

import pytest

from hf_kgabsa.data.public_sets import UNSEEN_DOMAINS, load_public_set
from hf_kgabsa.publishing.cards import render_card
from hf_kgabsa.training.evaluation import score


@pytest.fixture
def results(root):
    return root / "examples/benchmarks/results"


def test_the_docs_show_the_result_files_figures(root, results):
    card = render_card(root / "hub_cards/default_model.md", results)
    assert card == (root / "docs/default-model.md").read_text("utf-8")
    headline = json.loads((results / "default_model_test.json").read_text())["mean_f1"]["aspect_polarity"]
    assert f"**{100 * headline:.1f}**" in (root / "README.md").read_text("utf-8")


@pytest.mark.parametrize("domain", UNSEEN_DOMAINS)
def test_the_shipped_model_scores_what_its_result_file_says(results, engine, data_dir, domain):
    recorded = json.loads((results / "default_model_test.json").read_text())["scores"][domain]
    for level, scores in score(engine, load_public_set(domain, "test")).items():
        assert scores["f1"] == pytest.approx(recorded[level]["f1"], abs=0.005)
