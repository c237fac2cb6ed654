"""The graph, the analysis and the model that release 0.2.0 stored open whole. `write_release.py` wrote them."""

import csv
import json
import shutil
from pathlib import Path

import pytest
import torch
import yaml
from safetensors.torch import load_file

from hf_kgabsa import Analysis, Analyzer, DomainGraph
from hf_kgabsa.analysis.engine.loading import load_tagger
from hf_kgabsa.cli.main import main
from hf_kgabsa.data.labels.lookup import load_labelled
from hf_kgabsa.data.results import read_results, result_line

RELEASE = Path(__file__).with_name("0.2.0")
ANALYSIS = RELEASE / "analysis"


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def holds(now, stored):
    """Whether all that was stored is still there. A later version may add fields."""
    if isinstance(stored, dict):
        return all(key in now and holds(now[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(now) == len(stored) and all(map(holds, now, stored))
    return now == (pytest.approx(stored, abs=2e-3) if isinstance(stored, float) else stored)


def test_its_graph_loses_nothing():
    stored, graph = yaml.safe_load((ANALYSIS / "graph.yaml").read_bytes()), DomainGraph.load(ANALYSIS / "graph.yaml")
    assert stored.pop("format_version") == 2 and graph.points
    assert holds(yaml.safe_load(graph.to_yaml()), stored)


def test_its_reviews_lose_nothing():
    stored = list(map(json.loads, (ANALYSIS / "reviews.jsonl").read_bytes().splitlines()))
    assert all(any(line.get(key) for line in stored) for key in ("mentions", "statements", "categories"))
    assert holds([json.loads(result_line(result)) for result in read_results(ANALYSIS / "reviews.jsonl")], stored)


def test_its_statements_are_labels_in_either_file():
    listed, whole = (load_labelled(str(ANALYSIS / name), "train") for name in ("statements.csv", "reviews.jsonl"))
    assert [(r.text, r.statements) for r in listed] == [(r.text, r.statements) for r in whole if r.statements]


@pytest.mark.slow
def test_its_analysis_loads_and_is_reported_with_the_same_counts(tmp_path):
    assert json.loads((ANALYSIS / "run.json").read_bytes())["format_version"] == 2
    folder = shutil.copytree(ANALYSIS, tmp_path / "analysis")
    assert list(Analysis.load(folder).points["point"]) == [row["point"] for row in table(ANALYSIS / "points.csv")]
    assert main(["report", str(folder)]) == 0
    assert holds(table(folder / "statements.csv"), table(ANALYSIS / "statements.csv"))
    for name, key in (("points.csv", "point"), ("aspects.csv", "theme"), ("categories.csv", "category")):
        now, stored = ([(row[key], row["reviews"]) for row in table(side / name)] for side in (folder, ANALYSIS))
        assert sorted(now) == sorted(stored) != []


def test_its_model_has_every_weight_and_setting():
    model, config = load_tagger(RELEASE / "model").model, json.loads((RELEASE / "model/config.json").read_bytes())
    torch.testing.assert_close(model.cpu().state_dict(), load_file(RELEASE / "model/model.safetensors"))
    assert (config["format_version"], model.config.topics, model.config.vector_size) == (2, ["display", "service"], 8)


def test_its_model_gives_the_answers_that_it_gave():
    stored = json.loads((RELEASE / "model_answer.json").read_bytes())
    analyzer = Analyzer.from_pretrained(RELEASE / "model", runtime="torch")
    assert stored["mentions"] and holds(analyzer(stored["text"]), stored["mentions"])
    assert stored["statements"] and holds(analyzer.statements(stored["text"], vectors=True), stored["statements"])
