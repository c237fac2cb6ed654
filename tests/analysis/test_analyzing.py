import inspect
import logging
from pathlib import Path

import datasets
import pandas
import pytest
from pandas.testing import assert_frame_equal

from hf_kgabsa import Analysis, DomainGraph, InputError, analyze
from hf_kgabsa.cli.main import build_parser
from hf_kgabsa.models.graph import Theme

TEXTS = ["The bed was wonderful.", None, "The coffee was awful and the bed was awful."]
FRAME = pandas.DataFrame({"body": TEXTS, "shop": ["NA", "b", "=c"], "code": ["007", "8", "-9"]})
GRAPH = DomainGraph((Theme("sleep", ("bed",)), Theme("drinks", ("coffee",))))

pytestmark = pytest.mark.usefixtures("kgabsa")


@pytest.mark.slow
def test_a_frame_gives_the_tables_that_the_command_gives_for_its_file(root, sample_analysis):
    result = analyze(pandas.read_csv(root / "examples/sample_reviews.csv"), id_column="id", group_by="site")
    saved = result.save("results").parent
    assert {path.name for path in saved.iterdir()} == {path.name for path in sample_analysis.iterdir()}
    for path in [*sample_analysis.glob("*.csv"), sample_analysis / "reviews.jsonl"]:
        assert (saved / path.name).read_bytes() == path.read_bytes(), path.name
    loaded = Analysis.load(sample_analysis)
    for name in ("points", "themes", "statements", "mentions"):
        assert_frame_equal(getattr(result, name), getattr(loaded, name))
    assert result.themes["reviews"].tolist() == pandas.read_csv(sample_analysis / "aspects.csv")["reviews"].tolist()


def test_every_flag_of_the_command_is_an_argument():
    flags = vars(build_parser().parse_args(["analyze", "reviews.csv", "--out", "results"]))
    assert flags.keys() - inspect.signature(analyze).parameters.keys() == {"command", "files", "given_flags"}


@pytest.mark.parametrize(
    "index", [[30, 20, 10], ["a", "b", "c"], pandas.MultiIndex.from_tuples([("x", 1), ("x", 2), ("y", 1)])]
)
def test_tables_join_back_to_the_caller_s_rows(index):
    frame = FRAME.set_axis(index)
    result = analyze(frame, "body", id_column="code", group_by="shop", kg=GRAPH).rename("sleep", "beds")
    for table, words in ((result.statements, "quote"), (result.mentions, "aspect")):
        joined = table.join(frame)
        assert len(joined) >= 3 and joined["id"].tolist() == joined["code"].tolist()
        assert joined[words].tolist() == [row.body[row.start : row.end] for row in joined.itertuples()]
    assert set(result.statements["group"]) == {"NA", "=c"}
    assert dict(zip(result.mentions["aspect"], result.mentions["theme"], strict=True))["bed"] == "beds"


@pytest.mark.parametrize("reviews", [TEXTS, iter(TEXTS), datasets.Dataset.from_dict({"text": TEXTS}), "reviews.jsonl"])
def test_other_inputs_are_indexed_by_position(reviews):
    FRAME.to_json("reviews.jsonl", orient="records", lines=True)
    result = analyze(reviews, kg=GRAPH)
    assert set(result.statements.index) == {0, 2} and result.table("left_out").index.tolist() == [1]


def test_categories_and_a_baseline_come_from_python():
    earlier = analyze(TEXTS, kg=GRAPH)
    result = analyze(TEXTS[:1], categories={"sleep": ["bed"]}, baseline=earlier)
    del earlier
    assert result.table("categories")["positive"].tolist() == [1]
    assert "drinks" in result.hide("sleep", "theme").table("changes")["theme"].tolist()


def test_the_library_logs_and_prints_nothing_and_names_no_flag(caplog, capsys):
    with caplog.at_level(logging.INFO, "hf_kgabsa"):
        analyze(FRAME, kg=GRAPH, progress=False)
    assert '"body"' in caplog.text and "--" not in caplog.text and capsys.readouterr() == ("", "")
    with pytest.raises(InputError, match=r'no column "text".* with `text_column`'):
        analyze(FRAME, "text")


def test_a_result_does_not_show_the_reviews_of_a_later_run_in_its_folder():
    first = analyze(TEXTS, kg=GRAPH, out="results")
    analyze(["Awful coffee."], kg=GRAPH, out="results")
    with pytest.raises(InputError, match="other reviews"):
        first.table("statements")


def test_a_temporary_folder_goes_with_its_analysis(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    result = analyze(TEXTS, kg=GRAPH)
    assert list(Path().glob("kgabsa-*"))
    del result
    assert not list(Path().glob("kgabsa-*"))
