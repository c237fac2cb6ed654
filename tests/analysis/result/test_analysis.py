"""On a folder whose statements and graph are written here, so that no figure hangs on a model."""

import json
import pickle
import shutil

import pandas
import pytest
from matplotlib.figure import Figure

from hf_kgabsa import Analysis, InputError

GRAPH = """\
format_version: 2
themes:
# My own note.
- name: sleep
  id: t1
  points:
  - {name: Hard bed, kind: complaint, id: p1}
  - {name: Lumpy bed, kind: complaint, id: p2}
  - Thin walls
- name: price
  id: t2
  points:
  - {name: Price, kind: complaint, id: p3}
  - {name: "=$5 <b>off $_", kind: praise, id: p4}
"""
SAID = [
    *[("The bed was hard", "negative", "p1")] * 4,
    *[("The bed was lumpy", "negative", "p2")] * 3,
    *[("- far too dear", "negative", "p3")] * 2,
    ("The walls are thin", "negative", "point: Thin walls"),
    *[("A good discount", "positive", "p4")] * 10,
]


@pytest.fixture
def stored(root, tmp_path, monkeypatch):
    monkeypatch.setattr("hf_kgabsa.analysis.engine.Engine.load", lambda *_: pytest.fail("A model was loaded"))
    out = tmp_path / "stored"
    out.mkdir()
    run = json.loads((root / "tests/releases/0.1.0/analysis/run.json").read_bytes())
    (out / "run.json").write_text(json.dumps({**run, "format_version": 2, "counts": {}, "texts_key": "these"}))
    (out / "graph.yaml").write_text(GRAPH)
    with (out / "reviews.jsonl").open("w") as file:
        for text, polarity, point in SAID:
            statement = {"start": 0, "end": len(text), "polarity": polarity, "point_id": point}
            print(
                json.dumps({"text": text, "date": "2026-03-04", "mentions": [], "statements": [statement]}), file=file
            )
    return out


@pytest.fixture
def result(stored):
    return Analysis.load(stored)


def counts(table, name):
    return dict(zip(table[name], table["reviews"], strict=True))


def test_tables_hold_typed_values_and_texts_as_they_were_written(result):
    assert counts(result.points, "point") == {
        "=$5 <b>off $_": 10,
        "Hard bed": 4,
        "Lumpy bed": 3,
        "Price": 2,
        "Thin walls": 1,
    }
    assert result.statements["quote"].tolist() == [text for text, *_ in SAID]
    assert result.statements["request"].dtype == bool and result.mentions.empty
    assert result.statements["date"].eq(pandas.Timestamp("2026-03-04")).all()
    assert result.table("trends")["start"].dt.year.eq(2026).all()
    with pytest.raises(InputError, match=r'no table "groups".*"trends"'):
        result.table("groups")


def test_edits_make_a_new_analysis_and_leave_the_old_one_and_its_folder(result, stored):
    edited = result.merge(["lumpy BED"], into="Hard bed").rename("Hard bed", "no: #1").rename("Thin walls", "Noise")
    edited = edited.hide("price", level="theme").rename("sleep", "rooms")
    assert counts(edited.points, "point") == {"no: #1": 7, "Noise": 1}
    assert counts(edited.themes, "theme") == {"rooms": 8} and len(edited.statements) == 8
    assert counts(result.merge(["sleep", "price"]).themes, "theme") == {"sleep": 20}
    assert counts(result.hide(["Hard bed", "Thin walls"]).themes, "theme") == {"price": 12, "sleep": 3}
    assert len(result.points) == 5 and (stored / "graph.yaml").read_text() == GRAPH


@pytest.mark.parametrize(
    "method, arguments, cause",
    [
        ("rename", ["pool", "spa"], 'no theme or key point "pool"'),
        ("rename", ["Hard bed", "lumpy bed"], "merge"),
        ("rename", ["sleep", " "], "cannot be a name"),
        ("rename", ["price", "cost"], "Both"),
        ("merge", [["sleep", "Hard bed"]], "not all themes"),
        ("hide", [[]], "at least one"),
        ("hide", ["sleep", "point"], 'no point "sleep"'),
    ],
)
def test_an_edit_that_is_unclear_is_refused(result, method, arguments, cause):
    with pytest.raises(InputError, match=cause):
        getattr(result, method)(*arguments)


def test_a_saved_edit_opens_again_and_the_command_keeps_it(result, tmp_path, kgabsa):
    edited = result.rename("sleep", "rooms")
    for _ in range(2):
        assert "rooms" in edited.save("saved").read_text("utf-8")
    assert not list(tmp_path.glob("saved/*edited*")) and "# My own note." in (tmp_path / "saved/graph.yaml").read_text()
    kgabsa("report saved")
    assert counts(Analysis.load("saved").themes, "theme") == {"price": 12, "rooms": 8}


def test_saving_keeps_what_was_in_the_way(result, root, tmp_path, caplog):
    other = shutil.copytree(root / "tests/releases/0.1.0/analysis", tmp_path / "other")
    before = (other / "reviews.jsonl").read_bytes()
    result.save(other)
    assert (other / "earlier-1/reviews.jsonl").read_bytes() == before and "earlier-1" in caplog.text
    assert not (other / "categories.csv").exists()
    (tmp_path / "points.csv").write_text("mine")
    result.save(tmp_path)
    assert (tmp_path / "points.edited-1.csv").read_text() == "mine"


def test_a_folder_of_the_first_release_opens(root):
    old = root / "tests/releases/0.1.0/analysis"
    result = Analysis.load(old)
    assert counts(result.themes, "theme") == counts(pandas.read_csv(old / "aspects.csv"), "theme")
    assert len(result.mentions) == json.loads((old / "run.json").read_bytes())["counts"]["mentions"]
    assert result.points.empty and result.plot(ax=Figure().subplots()).patches


def test_an_empty_table_can_be_ranked(result):
    assert result.hide(result.points["point"], level="point").points.nlargest(3, "reviews").empty


def test_a_pickled_result_outlives_its_original(stored):
    copied = pickle.loads(pickle.dumps(Analysis.load(stored)))
    assert counts(copied.hide("sleep").themes, "theme") == {"price": 12}
    assert len(copied.statements) == len(SAID)


def test_saving_onto_a_file_is_refused(result, stored):
    with pytest.raises(InputError, match="is a file"):
        result.save(stored / "graph.yaml")
    assert (stored / "graph.yaml").read_text() == GRAPH


def test_a_fault_in_a_folder_is_reported_under_its_own_path(stored):
    (stored / "graph.yaml").write_text("themes: [")
    with pytest.raises(InputError, match="cannot be used") as raised:
        Analysis.load(stored)
    assert str(stored) in str(raised.value)
    with pytest.raises(InputError, match=r"no run\.json"):
        Analysis.load(stored.parent)


def test_the_plot_and_the_summary_show_the_rates_and_take_names_as_text(result, tmp_path):
    axes = result.plot(top=2, ax=Figure().subplots())
    axes.figure.savefig(tmp_path / "plot.png")
    names, widths = [label.get_text() for label in axes.get_yticklabels()], [bar.get_width() for bar in axes.patches]
    assert dict(zip(names, widths, strict=True)) == pytest.approx(
        {"Hard bed": 20, "Lumpy bed": 15, "=$5 <b>off $_": 50}
    )
    assert "&lt;b&gt;off" in result._repr_html_() and "20 reviews, 20 statements, 5 key points" in repr(result)
