"""Key points as a user meets them. No test depends on what the model calls one, or on where it ends a statement."""

import csv
import json
import re
import shutil
from pathlib import Path

import pytest
import yaml
from transformers import pipeline

from hf_kgabsa import Analyzer, DomainGraph
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.loading import DEFAULT_MODEL, load_tagger

# Synthetic, and about something that the sample never mentions.
PLANTED = [
    "The charger for electric cars was broken.",
    "The electric car charger was broken all week.",
    "The electric car charger did not work.",
    "Sadly the car charger was out of order.",
    "The charger for our electric car would not work.",
    "Their electric car charger is broken.",
    "The car charger was not working.",
    "The electric car chargers were all out of order.",
]


def table(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def write_reviews(path, texts):
    Path(path).write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))


def reviews_with(folder, **cells):
    return {row["row"] for row in table(f"{folder}/statements.csv") if cells.items() <= row.items()}


@pytest.fixture
def texts(root):
    return [row["review"] for row in table(root / "examples/sample_reviews.csv")]


@pytest.fixture
def again(kgabsa, root, sample_analysis):
    """Copies the analysed sample to `out`, and gives the command that made it."""
    shutil.copytree(sample_analysis, "out")
    return f"analyze '{root}/examples/sample_reviews.csv' --out out --id-column id --group-by site"


class GraphFile:
    def __init__(self, folder):
        self.path = Path(folder, "graph.yaml")
        self.document = yaml.load(self.path.read_bytes(), yaml.CBaseLoader)
        self.themes = self.document["themes"]

    def point(self, name):
        return next(point for point in self.home(name)["points"] if point["name"] == name)

    def home(self, name):
        return next(t for t in self.themes if any(point["name"] == name for point in t.get("points", ())))

    def save(self):
        self.path.write_text(yaml.safe_dump(self.document))


def largest(folder, polarity="negative"):
    return [row["point"] for row in table(f"{folder}/points.csv") if row["polarity"] == polarity]


def test_a_graph_copied_alone_matches_its_key_points_in_another_file(kgabsa, sample_analysis, texts):
    shutil.copy(sample_analysis / "graph.yaml", "alone.yaml")
    write_reviews("other.jsonl", texts[:100])
    kgabsa("analyze other.jsonl --out other --kg alone.yaml")
    there, here = (
        {(row["row"], row["point"]) for row in table(f"{folder}/statements.csv") if row["point"]}
        for folder in (sample_analysis, "other")
    )
    there = {(row, point) for row, point in there if int(row) <= 100}
    # In int8, a vector depends a little on the rest of its batch.
    assert len(there & here) >= 0.9 * len(there | here) > 30
    assert Path("other/graph.yaml").read_bytes() == Path("alone.yaml").read_bytes()


def test_renaming_merging_moving_and_hiding_need_no_model_and_no_second_reading(
    kgabsa, again, sample_analysis, monkeypatch
):
    graph = GraphFile("out")
    renamed, first, second, moved, hidden = largest("out")[:5]
    before = {name: reviews_with("out", point=name) for name in (renamed, first, second, moved, hidden)}
    target = next(theme for theme in graph.themes if theme is not graph.home(moved))
    point = graph.point(moved)
    graph.home(moved)["points"].remove(point)
    target.setdefault("points", []).append(point)
    graph.point(hidden)["hidden"] = True
    for old, new in ((renamed, "Renamed"), (first, "Merged"), (second, "Merged")):
        graph.point(old)["name"] = new
    graph.save()
    with monkeypatch.context() as patch:
        patch.setattr(Engine, "load", None)
        kgabsa("report out")

    rows = {row["point"]: row for row in table("out/points.csv")}
    assert rows.keys().isdisjoint({renamed, first, second, hidden})
    assert reviews_with("out", point="Renamed") == before[renamed]
    assert reviews_with("out", point="Merged") == before[first] | before[second]
    assert int(rows["Merged"]["reviews"]) == len(before[first] | before[second])
    assert rows[moved]["theme"] == target["name"]
    assert reviews_with("out", point=moved, theme=target["name"]) == before[moved]
    assert not reviews_with("out", point=hidden)
    reported = Path("out/statements.csv").read_bytes()
    assert f"{len(Path('out/reviews.jsonl').read_bytes().splitlines())} rows were already done" in kgabsa(again)
    assert Path("out/statements.csv").read_bytes() == reported
    assert Path("out/reviews.jsonl").read_bytes() == (sample_analysis / "reviews.jsonl").read_bytes()


def test_merging_a_request_with_its_complaint_needs_no_second_reading(kgabsa):
    points = [{"name": "Bad bed", "kind": "complaint", "id": "p1"}, {"name": "New bed", "kind": "request", "id": "p2"}]
    examples = {"p1": ["the bed is awful"], "p2": ["please buy new beds"]}
    for name in ("New bed", "Bad bed"):
        points[1]["name"] = name
        Path("g.yaml").write_text(
            json.dumps({"themes": [{"name": "A", "id": "t1", "points": points}], "examples": examples})
        )
        assert ("already done" in kgabsa("analyze reviews.csv --out out --kg g.yaml")) == (name == "Bad bed")


def test_key_points_that_a_user_added_keep_their_statements_when_merged(kgabsa):
    points = [{"name": "Bed", "examples": ["the bed was awful"]}, {"name": "Coffee", "examples": ["awful coffee"]}]
    Path("g.yaml").write_text(json.dumps({"themes": [{"name": "Faults", "id": "t1", "points": points}]}))
    write_reviews("two.jsonl", ["The bed was awful.", "Awful coffee."])
    kgabsa("analyze two.jsonl --out out --kg g.yaml")
    assert (reviews_with("out", point="Bed"), reviews_with("out", point="Coffee")) == ({"1"}, {"2"})
    graph = GraphFile("out")
    graph.point("Coffee")["name"] = "Bed"
    graph.save()
    kgabsa("report out")
    assert reviews_with("out", point="Bed") == {"1", "2"}


def test_a_theme_added_with_a_few_terms_gets_the_statements_that_hold_them(kgabsa, again):
    kgabsa("kg add out cold freezing lukewarm --theme Chill")
    kgabsa(again)
    rows = [
        row for row in table("out/statements.csv") if re.search(r"\b(cold|freezing|lukewarm)\b", row["quote"], re.I)
    ]
    assert len(rows) >= 5
    assert {row["theme"] for row in rows} == {"Chill"}


def test_a_key_point_added_by_examples_finds_its_paraphrases(kgabsa, sample_analysis, texts):
    shutil.copy(sample_analysis / "graph.yaml", "graph.yaml")
    graph = GraphFile(".")
    graph.themes.append({"name": "Cars", "points": [{"name": "No charging", "examples": PLANTED[:3]}]})
    graph.save()
    write_reviews("other.jsonl", [*PLANTED[3:], *texts[:30]])
    kgabsa("analyze other.jsonl --out other --kg graph.yaml")
    found = reviews_with("other", theme="Cars", point="No charging")
    assert len(found) >= 4
    assert found <= set("12345")


def test_kg_show_explains_a_key_point(kgabsa, again):
    graph = GraphFile("out")
    point = graph.point(name := largest("out")[0])
    theme, point["name"] = graph.home(name), "Our worst fault"
    graph.save()
    for asked in ("'our worst fault'", point["id"]):
        lines = [" ".join(line.split()) for line in kgabsa(f"kg show out {asked}").splitlines()]
        assert lines[:3] == ["Our worst fault", f"theme {theme['name']}", f"kind {point['kind']}"]
        assert set(graph.document["examples"][point["id"]]) <= set(lines)
    assert "Our worst fault" in kgabsa("kg show out 'our wurst fault'", status=2)


def test_a_baseline_keeps_its_names_and_edits_and_a_new_complaint_is_new(kgabsa, again, texts):
    graph = GraphFile("out")
    renamed, hidden = largest("out")[:2]
    graph.point(hidden)["hidden"] = True
    graph.home(renamed)["name"] = "Our theme"
    graph.point(renamed)["name"] = "Our point"
    graph.save()
    write_reviews("later.jsonl", [*PLANTED, *texts[:120]])
    kgabsa("analyze later.jsonl --out later --baseline out")

    before, after = (DomainGraph.load(f"{folder}/graph.yaml") for folder in ("out", "later"))
    placed = [{(theme.name, point) for theme in graph.themes for point in theme.points} for graph in (before, after)]
    assert placed[0] < placed[1]
    changes = {row["point"]: row for row in table("later/changes.csv")}
    assert hidden not in changes
    assert changes["Our point"]["theme"] == "Our theme"
    assert float(changes["Our point"]["per_100_before"]) == pytest.approx(
        100 * len(reviews_with("out", point=renamed)) / len(texts), abs=0.1
    )
    new = {name for name, row in changes.items() if row["change"] == "new"}
    assert new == {point.name for _, point in placed[1] - placed[0]}
    planted = {str(row + 1) for row in range(len(PLANTED))}
    assert max(len(reviews_with("later", point=name, polarity="negative") & planted) for name in new) >= 6


@pytest.mark.parametrize("count", [1, 3, 30])
def test_a_small_file_gives_what_there_is(kgabsa, texts, count):
    write_reviews("few.jsonl", texts[:count])
    kgabsa("analyze few.jsonl --out out")
    rows, points = table("out/statements.csv"), table("out/points.csv")
    assert len(rows) >= count
    assert all(texts[int(row["row"]) - 1][int(row["start"]) : int(row["end"])] == row["quote"] for row in rows)
    assert sum(bool(row["theme"]) for row in rows) >= 0.8 * len(rows)
    assert points or count < 30
    assert all(int(row["reviews"]) == len(reviews_with("out", point=row["point"])) > 0 for row in points)


def test_reviews_with_no_statement_give_empty_tables_and_can_be_a_baseline(kgabsa):
    write_reviews("plain.jsonl", ["We arrived on Tuesday.", "I went with my sister.", "We drove there in March."])
    kgabsa("analyze plain.jsonl --out out")
    assert table("out/statements.csv") == table("out/points.csv") == []
    kgabsa("report out")
    kgabsa("analyze reviews.csv --out later --baseline out")
    assert reviews_with("later", polarity="negative") == {"3"}


@pytest.mark.parametrize("command", ["train own.conll", "adapt some.jsonl"])
def test_a_model_trained_further_still_finds_statements_and_key_points(
    kgabsa, sample_analysis, texts, command, monkeypatch
):
    # Not the engine that the tests share, which adapting would change.
    monkeypatch.setattr(Engine, "load", lambda model, *_: Engine(load_tagger(model or DEFAULT_MODEL), "default"))
    Path("own.conll").write_text("The O\nlegroom B\nwas O\nawful O\n\nLovely O\ncrew B\n")
    write_reviews("some.jsonl", texts[:60])
    kgabsa(f"{command} --out model")
    kgabsa("analyze some.jsonl --out out --model model")
    assert largest("out") and largest("out", "positive")
    tuned = Analyzer.from_pretrained("model", runtime="torch")
    (statement,) = tuned.statements("It died after a month.")
    assert (statement["polarity"], statement["stands_in"]) == ("negative", False)

    found = tuned.statements(texts[:60], kg=sample_analysis / "graph.yaml")
    now = {(str(row), s["point"]) for row, its in enumerate(found, 1) for s in its if s["point"]}
    was = {
        (r["row"], r["point"]) for r in table(sample_analysis / "statements.csv") if r["point"] and int(r["row"]) <= 60
    }
    assert len(now & was) >= 0.8 * len(was) > 15


def test_the_hub_pipeline_gives_the_packages_statements(engine, analyzer, texts, tmp_path):
    engine.tagger.model.save_pretrained(tmp_path)
    engine.tagger.processor.save_pretrained(tmp_path)
    served = pipeline("token-classification", model=str(tmp_path), trust_remote_code=True)
    given = [*texts[:10], "", "😍 Please add a dark mode."]
    found = served(given, statements=True)
    assert [[s | {"theme": None, "point": None} for s in its] for its in found] == analyzer.statements(given)
    assert sum(map(len, found)) > 10


def test_mentions_corrected_without_their_statements_are_not_passed_over_in_silence(kgabsa, again, caplog):
    kgabsa("report out")
    assert "another polarity" not in caplog.text
    lines = list(map(json.loads, Path("out/reviews.jsonl").read_bytes().splitlines()))
    alone = next(line for line in lines if len(line["mentions"]) == len(line["statements"]) == 1)
    alone["mentions"][0]["polarity"] = "positive" if alone["statements"][0]["polarity"] == "negative" else "negative"
    Path("out/reviews.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    kgabsa("report out")
    assert "another polarity than their statement in 1 of" in caplog.text
