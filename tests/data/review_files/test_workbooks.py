import zipfile
from datetime import datetime

import openpyxl
import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.review_files import Review, ReviewFile

TABLE = [["id", "review"], [7, "The bed was soft."], ["008", "NA"], [9.5, "Thin walls,\nand slow service."]]
CLEAN = [Review(1, "7", TABLE[1][1]), Review(2, "008", "NA"), Review(3, "9.5", TABLE[3][1])]


@pytest.fixture
def saved(tmp_path):
    def saved(change=lambda book: None, **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        change(book)
        book.save(tmp_path / "r.xlsx")
        return tmp_path / "r.xlsx"

    return saved


def rewrite(path, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in content for content in parts.values())
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content.replace(old, new))


@pytest.mark.parametrize("margin", [0, 3])
@pytest.mark.parametrize("above", [[], [["Reviews"], []], [["Export of May"], ["Made:", "today"]]])
def test_a_sheet_as_people_lay_it_out_reads_like_a_clean_one(saved, above, margin):
    rows = [*above, [" ID ", "Review Text"], TABLE[1], [], [" "], *TABLE[2:]]
    assert list(ReviewFile(saved(Data=[[None] * margin + row for row in rows]), id_column="id")) == CLEAN


def test_cells_read_as_the_sheet_shows_them(saved):
    def pad(book):
        book.active["A2"].number_format = "000"

    rows = [["id", "review", "day"], [7, "a_x000D_\nb", datetime(2024, 2, 1, 9, 30)], [8, "c", 45657]]
    path = saved(pad, Data=rows)
    rewrite(path, b"<v>8</v>", b"<v>8.0</v>")
    assert list(ReviewFile(path, "review", "id", date_column="day")) == [
        Review(1, "007", "a\r\nb", date="2024-02-01"),
        Review(2, "8", "c", date="2024-12-31"),
    ]


def test_a_title_across_the_sheet_is_no_header_and_an_error_no_review(saved):
    rows = [["Guest survey", None, "Printed 5 May"], ["id", "site", "message"], [1, "a", "Soft wide bed"]]
    reviews = ReviewFile(saved(Data=[*rows, [2, "b", "#N/A"]]), id_column="id")
    assert [(review.id, review.skipped) for review in reviews] == [("1", None), ("2", "a spreadsheet's error value")]


def test_a_merged_group_applies_to_its_rows_and_a_merged_review_counts_once(saved):
    def merge(book):
        for cells in ("A2:A4", "B3:B4", "A6:A9"):
            book.active.merge_cells(cells)

    rows = [
        ["York", "Soft bed", 5],
        [None, "Thin walls", 2],
        [None, None, 3],
        [None, "Slow lift", 1],
        ["Bath", "Good", 4],
    ]
    reviews = ReviewFile(saved(merge, Data=[["site", "review", "stars"], *rows]), group_by="site")
    assert [review.group for review in reviews] == ["York", "York", "York", "", "Bath"]
    assert [review.text for review in reviews if not review.skipped] == ["Soft bed", "Thin walls", "Slow lift", "Good"]


def test_a_typed_date_needs_no_format(saved):
    path = saved(Data=[["review", "day"], ["Soft bed", datetime(2024, 2, 1, 9)], ["Thin walls", "02012024"]])
    dates = [review.date for review in ReviewFile(path, date_column="day", date_format="%d%m%Y")]
    assert dates == ["2024-02-01", "2024-01-02"]


def test_a_wrongly_stated_size_loses_no_row(saved):
    path = saved(Data=TABLE)
    rewrite(path, b'ref="A1:B4"', b'ref="A1"')
    assert list(ReviewFile(path, id_column="id")) == CLEAN


def test_a_cell_in_a_far_corner_is_one_more_row(saved):
    path = saved(lambda book: book.active.cell(1_048_576, 16_384, "x"), Data=TABLE)
    assert list(ReviewFile(path, id_column="id")) == [*CLEAN, Review(4, None, "", skipped="no text")]


def test_the_sheet_with_reviews_is_evident_among_others(saved):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    others = {"Cover": [["Notes"], ["Exported for the board in May."]], "Totals": [["Reviews", 3], ["Stars", 4]]}
    reviews = ReviewFile(saved(hide, **others, Blank=[], Old=TABLE, Data=TABLE), id_column="id")
    assert (reviews.part, list(reviews)) == ("Data", CLEAN)


def test_one_of_like_sheets_is_chosen_by_name(saved):
    path = saved(May=TABLE, June=TABLE[:2])
    for part in (None, "July"):
        with pytest.raises(InputError, match='"May", "June" with `part`'):
            ReviewFile(path, part=part)
    assert list(ReviewFile(path, id_column="id", part="june")) == CLEAN[:1]


@pytest.mark.parametrize("rows, cause", [([], "is empty"), (TABLE[:1], "below its header"), (TABLE[1:], "no header")])
def test_a_sheet_that_is_no_table_says_why(saved, rows, cause):
    with pytest.raises(InputError, match=cause):
        ReviewFile(saved(Data=rows))


def test_a_workbook_that_unpacks_too_large_is_refused_unread(tmp_path):
    with zipfile.ZipFile(tmp_path / "r.xlsx", "w") as archive:
        archive.writestr("xl/sharedStrings.xml", "")
        archive.infolist()[0].file_size = 1_500_000_000
    with pytest.raises(InputError, match="1,500 MB, over the limit of 1,000 MB"):
        ReviewFile(tmp_path / "r.xlsx")
