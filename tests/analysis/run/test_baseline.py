import json
import shutil

import pytest

from hf_kgabsa import InputError
from hf_kgabsa.analysis.run import refresh
from hf_kgabsa.analysis.run.outputs import count_baseline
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
