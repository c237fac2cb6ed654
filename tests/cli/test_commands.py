import csv
import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from hf_kgabsa import DomainGraph
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.data.results import read_results


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).glob("[!.]*") if path.is_file()}


def themes(folder, by="theme"):
    rows = csv.DictReader(Path(folder, "aspects.csv").read_text("utf-8").splitlines())
    return {row[by]: int(row["mentions"]) for row in rows if row[by]}


def edit(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), "utf-8")


def test_analyze_writes_a_line_for_each_row_and_says_which_column_it_took(kgabsa):
    assert 'column "body"' in kgabsa("analyze reviews.csv --out out --id-column id")
    tables = {"points.csv", "aspects.csv", "statements.csv", "left_out.csv", "tables.xlsx"}
    assert set(contents("out")) == {"reviews.jsonl", *tables, "graph.yaml", "report.html", "run.json"}
    first, empty, last = map(json.loads, contents("out")["reviews.jsonl"].splitlines())
    ((statement,), none) = first.pop("statements"), empty.pop("statements")
    assert ("bed was wonderful" in statement["text"], statement["polarity"], none) == (True, "positive", [])
    assert 0.5 < first["mentions"][0].pop("score") <= 1
    opinions = [{"text": "wonderful", "start": 12, "end": 21}]
    mention = {"aspect": "bed", "start": 4, "end": 7, "polarity": "positive", "opinions": opinions}
    assert first == {"row": 1, "id": "007", "text": "The bed was wonderful.", "mentions": [mention]}
    assert empty == {"row": 2, "id": "8", "text": "", "mentions": [], "skipped": "no text"}
    assert last["row"] == 3
    assert themes("out", "terms") == {"bed": 2, "coffee": 1}
    run = json.loads(contents("out")["run.json"])
    assert (run["format_version"], run["counts"]["rows"], run["counts"]["skipped"]) == (2, 3, 1)


def test_a_terminal_is_asked_for_a_column_that_is_not_evident(kgabsa, monkeypatch):
    Path("two.csv").write_text("pros,cons\nThe bed was great,The food was bad\n")
    answer = io.StringIO("cons\n")
    monkeypatch.setattr(sys, "stdin", answer)
    assert "--text-column" in kgabsa("analyze two.csv --out out", status=2)
    answer.isatty = lambda: True
    kgabsa("analyze two.csv --out out")
    assert themes("out", "terms") == {"food": 1}


def test_report_renames_merges_splits_and_hides_with_no_model(kgabsa, sample_analysis, monkeypatch):
    shutil.copytree(sample_analysis, "out")
    monkeypatch.setattr(Engine, "load", None)
    before, graph = themes("out"), yaml.safe_load(contents("out")["graph.yaml"])
    first, second, hidden = graph["themes"][:3]
    total = before[first["name"]] + before[second["name"]]
    first["name"] = second["name"] = "Merged"
    hidden["hidden"] = True
    Path("out/graph.yaml").write_text(yaml.safe_dump(graph))
    kgabsa("report out")
    after = themes("out")
    assert after["Merged"] == total
    assert hidden["name"] not in after
    assert b"Merged" in contents("out")["report.html"]
    split = next(theme for theme in graph["themes"][3:] if len(theme["terms"]) > 1)
    graph["themes"].append({"name": "Split", "terms": [split["terms"].pop(0)]})
    Path("out/graph.yaml").write_text(yaml.safe_dump(graph))
    kgabsa("report out")
    assert themes("out")["Split"] >= after[split["name"]] - themes("out")[split["name"]] > 0
    assert contents("out")["reviews.jsonl"] == contents(sample_analysis)["reviews.jsonl"]


def test_no_rerun_overwrites_an_edited_graph(kgabsa):
    kgabsa("analyze reviews.csv --out out")
    shutil.copy("out/graph.yaml", "drawn.yaml")
    name = DomainGraph.load("drawn.yaml").theme_of("bed").name
    edit("out/graph.yaml", f"\n- name: {name}\n", "\n- name: Sleep  # mine\n")
    edited = contents("out")["graph.yaml"]
    kgabsa("report out")
    for flags in ("", "--kg none", "--kg out/graph.yaml", ""):
        assert "as you edited it" in kgabsa(f"analyze reviews.csv --out out {flags}")
        assert (contents("out")["graph.yaml"], themes("out")["Sleep"]) == (edited, 2)
    assert "graph.edited-1.yaml" in kgabsa("analyze reviews.csv --out out --kg drawn.yaml")
    assert (contents("out")["graph.edited-1.yaml"], themes("out")[name]) == (edited, 2)


def test_a_rerun_redraws_an_unedited_graph_and_keeps_corrected_reviews(kgabsa):
    kgabsa("analyze reviews.csv --out out --group-by stars")
    edit("out/reviews.jsonl", "negative", "neutral")
    corrected = contents("out")["reviews.jsonl"]
    edit("reviews.csv", "coffee", "parking")
    kgabsa("analyze reviews.csv --out out")
    assert themes("out", "terms") == {"bed": 2, "parking": 1}
    assert contents("out")["reviews.edited-1.jsonl"] == corrected
    assert "groups.csv" not in contents("out")


def test_report_renders_the_same_files_with_the_options_of_analyze_and_without_the_baseline(kgabsa):
    kgabsa("analyze reviews.csv --out may")
    edit("may/graph.yaml", "themes:\n", "themes:\n- {name: Mine, terms: [zeppelin]}\n")
    rows = ["2025-06-01,1,The bed was awful.", "2025-06-02,1,The bed was awful.", "2025-06-03,5,The staff were lovely."]
    Path("june.csv").write_text("\n".join(["day,stars,body", *rows]))
    flags = "--date-column day --rating-column stars --period year --drop-duplicates --baseline may"
    assert "2 reviews" in kgabsa(f"analyze june.csv --out out {flags}")
    before = contents("out")
    assert (themes("out")["Mine"], b",year," in before["trends.csv"], "changes.csv" in before) == (0, True, True)
    shutil.rmtree("may")
    kgabsa("report out")
    assert contents("out") == before


def test_the_results_of_other_reviews_are_kept_and_the_user_is_told_where(kgabsa):
    kgabsa("analyze reviews.csv --out out")
    assert "earlier-" not in kgabsa("analyze reviews.csv --out out --group-by stars")
    before = contents("out")
    edit("reviews.csv", "coffee", "parking")
    assert str(Path("out/earlier-1")) in kgabsa("analyze reviews.csv --out out")
    assert contents("out/earlier-1") == before
    kgabsa("report out/earlier-1")


@pytest.mark.parametrize(
    "command, cause",
    [
        ("analyze absent.csv --out out", "absent.csv does not exist"),
        ("analyze empty.csv --out out", "empty.csv is empty"),
        ("analyze reviews.csv --out out --text-column text", 'no column "text"'),
        ("analyze reviews.csv --out out --kg absent.yaml", "absent.yaml"),
        ("analyze reviews.csv --out out --model ./absent", "./absent"),
        ("analyze reviews.csv --out out --model out", "config.json"),
        ("analyze reviews.csv --out empty.csv", "is a file"),
        ("analyze reviews.csv --out empty.csv/out", "Cannot write"),
        ("analyze out/reviews.jsonl --out out", "would replace"),
        ("analyze reviews.csv", "--out"),
        ("analyze reviews.csv --out out --period month", "--date-column"),
        ("analyze reviews.csv --out out --baseline out", "replace their baseline"),
        ("analyze reviews.csv --out out --baseline absent", "no run.json"),
        ("report .", "no run.json"),
        ("evaluate hotell", "beauty, book"),
        ("evaluate book --split train", "dev, test"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_earlier_results_whole(kgabsa, sample_analysis, command, cause):
    shutil.copytree(sample_analysis, "out")
    Path("empty.csv").touch()
    (line,) = kgabsa(command, status=2).splitlines()
    assert cause in line
    assert contents("out") == contents(sample_analysis)


def test_an_interrupted_run_leaves_earlier_results_whole(kgabsa, sample_analysis, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    shutil.copytree(sample_analysis, "out")
    monkeypatch.setattr("hf_kgabsa.analysis.run.outputs.write_report", interrupt)
    kgabsa("analyze reviews.csv --out out", status=130)
    assert contents("out") == contents(sample_analysis)


@pytest.mark.slow
def test_an_unreachable_backbone_gets_one_line(root, tmp_path):
    environment = {key: value for key, value in os.environ.items() if not key.startswith("HF_")}
    environment |= {"HF_HOME": str(tmp_path / "cache"), "HF_HUB_OFFLINE": "1"}
    command = [
        sys.executable,
        "-m",
        "hf_kgabsa",
        "analyze",
        root / "examples/sample_reviews.csv",
        "--out",
        tmp_path / "out",
    ]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, (tmp_path / "out").exists()) == (2, False)
    assert "all-MiniLM-L6-v2" in line
    assert "huggingface.co" in line


def test_evaluate_scores_the_model_against_corrections(kgabsa):
    kgabsa("analyze reviews.csv --out out")
    edit("out/reviews.jsonl", '"positive"', '"neutral"')
    assert "66.7" in kgabsa("evaluate out/reviews.jsonl --out scores.json")
    scores = json.loads(Path("scores.json").read_text())["mean_f1"]
    triples = sum(len(m.opinions) for result in read_results(Path("out/reviews.jsonl")) for m in result.mentions)
    assert scores == pytest.approx({"aspect": 1, "aspect_polarity": 2 / 3, "triple": (triples - 1) / triples})


def test_help_imports_no_torch():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "hf_kgabsa", "--help"], capture_output=True, text=True
    )
    assert "analyze" in done.stdout
    assert "torch" not in done.stderr


def test_a_corrected_mention_that_lacks_its_polarity_is_not_scored_as_an_error(kgabsa):
    mentions = [{"aspect": "bed", "polarity": "positive"}, {"aspect": "tea", "sentiment": "negative"}]
    Path("fixed.jsonl").write_text(json.dumps({"text": "Good bed, bad tea.", "mentions": mentions}))
    assert '"tea"' in kgabsa("evaluate fixed.jsonl", status=2)
