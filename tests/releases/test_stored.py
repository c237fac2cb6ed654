"""The model and the graph that release 0.1.0 stored still work."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from hf_kgabsa import Analyzer, DomainGraph

RELEASE = Path(__file__).with_name("0.1.0")
ANSWER = json.loads((RELEASE / "model_answer.json").read_bytes())
COMMENTS = ("# Checked against the brochure.", "# our word for it")


def table(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).glob("[!.]*") if path.is_file()}


def test_its_model_gives_the_mentions_that_it_gave():
    assert Analyzer.from_pretrained(RELEASE / "model", runtime="torch")(ANSWER["text"]) == ANSWER["mentions"]


def test_its_model_analyses_a_file_with_mentions_standing_in_for_statements(kgabsa):
    Path("one.jsonl").write_text(json.dumps({"text": ANSWER["text"]}))
    kgabsa(f"analyze one.jsonl --out out --model '{RELEASE / 'model'}' --runtime torch --kg none")
    line = json.loads(Path("out/reviews.jsonl").read_bytes())
    assert line["mentions"] == ANSWER["mentions"]
    assert [s["stands_in"] for s in line["statements"]] == [True] * len(ANSWER["mentions"])
    assert [row["polarity"] for row in table("out/statements.csv")] == [m["polarity"] for m in ANSWER["mentions"]]
    assert table("out/points.csv") == []


@pytest.mark.parametrize("flags, edited", [("--kg mine.yaml", "mine.yaml"), ("", "out/graph.yaml")])
def test_its_edited_graph_keeps_its_edits_and_gains_key_points_once(kgabsa, flags, edited):
    shutil.copy(RELEASE / "reviews.csv", "reviews.csv")
    if not flags:
        shutil.copytree(RELEASE / "analysis", "out")
    text = (RELEASE / "analysis/graph.yaml").read_text("utf-8")
    text = text.replace("- name: bed\n", f"{COMMENTS[0]}\n- name: Sleep  {COMMENTS[1]}\n")
    text = text.replace("- name: wifi\n  hidden: false", "- name: wifi\n  hidden: true")
    Path(edited).write_text(text, "utf-8")
    kgabsa(command := f"analyze reviews.csv --out out {flags}")

    before, after = DomainGraph.from_yaml(text), DomainGraph.load("out/graph.yaml")
    kept = [[(t.name, t.terms, t.hidden) for t in graph.themes[: len(before.themes)]] for graph in (before, after)]
    assert kept[0] == kept[1]
    assert (after.other_terms, after.edges, after.origins) == (before.other_terms, before.edges, before.origins)
    assert all(Path("out/graph.yaml").read_text("utf-8").count(comment) == 1 for comment in COMMENTS)
    assert any(theme.points for theme in after.themes[: len(before.themes)])
    assert any(int(row["reviews"]) > 1 for row in table("out/points.csv"))
    counted = {row["theme"] for row in table("out/statements.csv")}
    assert counted & {"Sleep", "bed", "wifi"} == {"Sleep"}
    assert not flags or Path(edited).read_text("utf-8") == text

    first = contents("out")
    assert "already done" in kgabsa(command)
    assert contents("out") == first
