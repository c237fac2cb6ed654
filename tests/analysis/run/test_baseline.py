import json
import shutil

import pytest

from hf_kgabsa import InputError
from hf_kgabsa.analysis.run import analyze_file, refresh
from hf_kgabsa.analysis.run.outputs import count_baseline
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.knowledge.graph_files import read_graph


@pytest.fixture
def month(synthetic, known, tmp_path):
    """Against `known`, logins fail more, transfers are quicker, fees are gone, and the dark mode is new."""
    shutil.copytree(known, before := tmp_path / "before")
    graph = synthetic.graph()
    graph["themes"][3]["points"].pop()
    (before / "graph.yaml").write_text(json.dumps(graph))
    (out := tmp_path / "out").mkdir()
    (out / "baseline.json").write_text(count_baseline(before, read_graph(before / "graph.yaml"), False).to_json())
    shutil.rmtree(before)
    synthetic.write(out, synthetic.records(600, 1, rates={"login": 0.2, "slow": 0.05, "fee": 0}), baseline="before")
    return out


def changes(synthetic, out):
    return {row["point"]: row for row in synthetic.table(out / "changes.csv")}


def test_the_planted_changes_are_found_and_no_others(synthetic, known, month):
    rows = changes(synthetic, month)
    assert ",".join(rows["Cannot log in"]) == "point,theme,polarity,per_100_before,per_100,change"
    assert {name: row["change"] for name, row in rows.items() if row["change"]} == {
        "Cannot log in": "rose",
        "Transfers are slow": "fell",
        "Fees are too high": "gone",
        "Add a dark mode": "new",
    }
    for row in synthetic.table(known / "points.csv"):
        assert rows[row["point"]]["per_100_before"] == ("0.0" if row["request"] == "true" else row["per_100"])
    assert "Complaints that rose" in (month / "report.html").read_text("utf-8")
    assert synthetic.table(month / "points.csv")[-1]["reviews"] == "0"


def test_merged_key_points_are_compared_with_their_merged_past(synthetic, known, month):
    graph = synthetic.graph()
    graph["themes"][0]["points"][0]["name"] = graph["themes"][1]["points"][0]["name"] = "Broken"
    (month / "graph.yaml").write_text(json.dumps(graph))
    refresh(month)
    merged = ("The app crashes", "Transfers are slow")
    either = {row["row"] for row in synthetic.table(known / "statements.csv") if row["point"] in merged}
    assert float(changes(synthetic, month)["Broken"]["per_100_before"]) == len(either) / 20


def test_lost_figures_of_a_baseline_are_named(month):
    (month / "baseline.json").write_text("[]")
    with pytest.raises(InputError, match=r"baseline\.json is missing or damaged"):
        refresh(month)


def test_a_key_point_that_was_added_to_the_baseline_after_its_analysis_has_no_past(synthetic, tmp_path):
    graph = synthetic.graph()
    graph["themes"][0]["points"].append({"name": "It freezes", "kind": "complaint"})
    summary = synthetic.write(tmp_path, synthetic.records(50), graph).summary
    baseline = count_baseline(tmp_path, read_graph(tmp_path / "graph.yaml"), False)
    assert [point.name for point in summary.points if baseline.count(point.findings[0]) is None] == ["It freezes"]


def test_renaming_a_key_point_that_had_only_its_name_is_warned_of(synthetic, tmp_path, caplog):
    graph, key = synthetic.graph(), "point: Tiny text"
    statement = {"start": 0, "end": 4, "polarity": "negative", "point_id": key, "near_id": key}
    records = [{"row": 1, "text": "Tiny", "mentions": [], "statements": [statement]}]
    graph["themes"][0]["points"].append(point := {"name": "Small print", "examples": ["Tiny text"]})
    assert not synthetic.write(tmp_path, records, graph).summary.lost
    del point["examples"]
    synthetic.write(tmp_path, records, graph)
    assert 'matched to "Tiny text"' in caplog.text


def test_a_model_with_no_statements_is_not_compared_with_key_points(root, known, tmp_path):
    stored = root / "tests/releases/0.1.0"
    with pytest.raises(InputError, match="has key points, and this model finds none"):
        analyze_file(ReviewFile(stored / "reviews.csv"), tmp_path / "out", str(stored / "model"), baseline=known)
