import json
import shutil
from collections import Counter

import openpyxl
import pytest

from hf_kgabsa.analysis.run import refresh


def record(text, **more):
    return {
        "text": text,
        "mentions": [],
        "statements": [{"start": 0, "end": len(text), "polarity": "negative"}],
        **more,
    }


def test_the_statements_are_the_stored_ones_and_add_up_to_every_other_table(synthetic, known):
    rows = synthetic.table(known / "statements.csv")
    assert ",".join(rows[0]) == "row,id,theme,point,polarity,request,quote,start,end,group,date,rating"
    stored = [(r["row"], r["text"][s["start"] : s["end"]]) for r in synthetic.records(2000) for s in r["statements"]]
    assert [(int(row["row"]), row["quote"]) for row in rows] == stored

    def reviews(*columns):
        return Counter(key[1:] for key in {(row["row"], *map(row.get, columns)) for row in rows})

    points = synthetic.table(known / "points.csv")
    assert ",".join(points[0]).startswith("point,theme,polarity,request,reviews,per_100,stars_lost,trend,worst_group")
    counts = reviews("point", "theme", "polarity", "request")
    assert [(*row.values(),)[:6] for row in points] == [
        (*key, str(count), str(count / 20)) for key, count in counts.most_common() if key[0]
    ]
    counts = reviews("point", "group")
    for row in synthetic.table(known / "point_groups.csv"):
        assert int(row["reviews"]) == counts[row["point"], row["group"]]
    counts = reviews("theme", "group", "polarity")
    for row in synthetic.table(known / "groups.csv"):
        rate = 100 * counts[row["theme"], row["group"], "negative"] / int(row["group_size"])
        assert float(row["complaints_per_100"]) == pytest.approx(rate, abs=0.005)


def test_a_folder_of_the_first_release_renders_to_the_same_figures(synthetic, root, tmp_path):
    released = root / "tests/releases/0.1.0/analysis"
    shutil.copytree(released, tmp_path / "out")
    for _ in range(2):
        outcome = refresh(tmp_path / "out")
        for old in released.glob("*.csv"):
            before, now = synthetic.table(old), synthetic.table(tmp_path / "out" / old.name)
            assert [{column: row[column] for column in before[0]} for row in now] == before, old.name
    before, now = (json.loads((out / "run.json").read_bytes())["counts"] for out in (released, tmp_path / "out"))
    assert before.items() <= now.items()
    assert outcome.summary.top("complaint")[0].topic.name == "wifi"


def test_a_statement_says_which_column_and_file_it_came_from(synthetic, tmp_path):
    statements = [{"text": "good pay", "polarity": "positive"}, {"text": "long hours", "polarity": "negative"}]
    joined = record("good pay\nlong hours", columns={"pros": 0, "cons": 9}, file="a.csv", statements=statements)
    synthetic.write(tmp_path, [record(" ", skipped="no text", statements=[]), joined])
    rows = synthetic.table(tmp_path / "statements.csv")
    assert [(row["theme"], row["column"], row["file"]) for row in rows] == [
        ("", "pros", "a.csv"),
        ("", "cons", "a.csv"),
    ]


def test_entities_become_characters_and_control_codes_spaces_but_offsets_count_the_cell(synthetic, tmp_path):
    text = "it &#34;works&#34;\x00\x1b[2J?a=1&copy=2&hellip;"
    cut = [{"start": 0, "end": len(text) - 1, "polarity": "negative"}]
    synthetic.write(tmp_path, [record(text, group="A&amp;B\x07", id="7\x08", statements=cut)])
    (row,) = synthetic.table(tmp_path / "statements.csv")
    assert (row["quote"], row["end"]) == ('it "works"  [2J?a=1&copy=2…', str(len(text) - 1))
    assert (row["group"], row["id"]) == ("A&B ", "7 ")


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t=", "\r=", " \n=", "\0=", "＝", "&#61;", '=","=', "{="])
def test_no_cell_of_any_table_is_a_formula(synthetic, tmp_path, start):
    text = f"{start}bed(1)}}"
    graph = {"themes": [{"name": text, "terms": ["bed"], "points": [{"name": text, "id": "p"}]}]}
    said = record(text, id=text, group=text, date="2024-01-05", rating=1, categories={text: {"polarity": "negative"}})
    said["statements"][0]["point_id"] = "p"
    synthetic.write(tmp_path, [said, {**said, "skipped": text}, {**said, "statements": []}], graph)
    book = openpyxl.load_workbook(tmp_path / "tables.xlsx")
    assert len(book.sheetnames) == 9
    for sheet in book:
        cells = [cell for row in synthetic.table(tmp_path / f"{sheet.title}.csv") for cell in row.values()]
        assert any("bed(1)" in cell for cell in cells)
        assert all(cell[0].isalnum() or cell[0] in "'{&" for cell in cells if cell)
        assert all(cell.data_type != "f" for row in sheet for cell in row)


def test_the_workbook_has_each_table_with_its_text_and_types_intact(synthetic, tmp_path, monkeypatch):
    monkeypatch.setattr("hf_kgabsa.analysis.report.spreadsheets.MAX_SHEET_ROWS", 2)
    texts = ["=the “café” was not good", "<r>it was not</t> good</r>", "too many"]
    synthetic.write(tmp_path, [record(text, id="007", date="2024-01-05", rating=4.5) for text in texts])
    header, *rows, note = openpyxl.load_workbook(tmp_path / "tables.xlsx")["statements"].values
    first, second = (dict(zip(header, row, strict=True)) for row in rows)
    assert (first["quote"], second["quote"].strip()) == (texts[0], texts[1])
    assert (first["id"], first["rating"], first["date"].day, first["request"]) == ("007", 4.5, 5, False)
    assert "statements.csv has them all" in note[0]
    assert not (tmp_path / "statements.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_low_ratings_that_no_particular_complaint_explains_are_listed(synthetic, tmp_path):
    records = [record(text, rating=1) for text in ("it crashes", "worst app", "hm")] + [record("ok", rating=3)]
    records[1]["statements"][0]["overall"] = True
    records[2]["statements"] = records[3]["statements"] = []
    synthetic.write(tmp_path, records)
    listed = [(row["row"], row["text"], row["reason"]) for row in synthetic.table(tmp_path / "unexplained.csv")]
    assert listed == [("2", "worst app", "blames only the whole"), ("3", "hm", "no complaint")]


def test_trends_have_every_dated_review_and_every_period_of_the_span(synthetic, tmp_path):
    days = {"2024-01-31": "positive", "2024-01-02": "negative", "2024-03-01": None, "": "neutral"}
    records = [
        {"text": "bed", "date": day, "mentions": [{"aspect": "bed", "polarity": polarity}] if polarity else []}
        for day, polarity in {**days, "9999-12-31": "positive"}.items()
    ]
    summary = synthetic.write(
        tmp_path, records, {"themes": [{"name": "bed", "terms": ["bed"]}]}, period="month"
    ).summary
    assert (summary.undated, summary.calendar.strays) == (1, 1)
    columns = ("period", "start", "period_size", "reviews", "negative", "complaints_per_100")
    assert [",".join(map(row.get, columns)) for row in synthetic.table(tmp_path / "trends.csv")] == [
        "month,2024-01-01,2,2,1,50.0",
        "month,2024-02-01,0,0,0,",
        "month,2024-03-01,1,0,0,0.0",
        "month,9999-12-01,1,1,0,0.0",
    ]
