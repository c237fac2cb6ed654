import csv
import gzip
import io
import json
import random
import subprocess
import sys

import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.review_files import Review, ReviewFile

ROWS = [["007", 'Good, but “dear”; 5" screen\nand slow'], ["8", "NA"], ["9", "  The café was lovely.  "]]
CLEAN = [Review(number, *row) for number, row in enumerate(ROWS, start=1)]
PROSE = "The bed was soft and the staff were kind."


def table(rows, **options):
    buffer = io.StringIO()
    csv.writer(buffer, **options).writerows(rows)
    return buffer.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(content, name="reviews.csv", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(ReviewFile(tmp_path / name, **options))

    return read


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("above", [[], [["Reviews", ""], ["", ""]], [["Export of May"], [], ["Made:", "today"]]])
@pytest.mark.parametrize("header", [["id", "review"], [" ID ", "Review Text"]])
def test_a_table_as_people_save_it_reads_like_a_clean_one(read, delimiter, above, header):
    rows = [*above, header, ROWS[0], [], ["", " "], *ROWS[1:]]
    assert read("\ufeff" + table(rows, delimiter=delimiter), id_column="id") == CLEAN


@pytest.mark.parametrize("width", range(1, 7))
def test_any_cells_survive_the_csv_modules_writer(read, width):
    rng = random.Random(width)
    pieces = [
        PROSE,
        "Good",
        "5",
        "1,200",
        ", ",
        ",",
        ";",
        "|",
        '"',
        '\\"',
        "\n",
        "\n",
        "\r\n",
        "\t",
        " ",
        "😍",
        "\u2028",
    ]
    for _ in range(150):
        header = rng.sample(["review", *["id", "site", "stars", "when", "who"][: width - 1]], width)
        rows = [["".join(rng.choices(pieces, k=rng.randrange(6))) for _ in header] for _ in range(rng.randint(1, 6))]
        rows[0][0] += "x"
        quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
        content = table([header, *rows], delimiter=rng.choice(",,;\t|"), quoting=quoting)
        other = rng.choice(header)
        expected = [(row[header.index("review")], row[header.index(other)]) for row in rows if "".join(row).strip()]
        found = read(content, text_column="review", group_by=other)
        assert [(review.text, review.group) for review in found] == expected, content


def test_a_sentence_on_each_line_of_a_cell_makes_no_rows(read, root):
    with (root / "examples/sample_reviews.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    for given in rows:
        row = [given["id"], given["review"].replace(". ", ".\n"), given["site"]]
        assert read(table([["id", "review", "site"], row]), id_column="id", group_by="site") == [Review(1, *row)]


def test_json_lines_keep_values_as_typed_and_bad_lines_as_rows(read):
    content = '{"id": 1.50, "text": "Fine bed"},\n\n{oops\n{"id": "b", "text": null}\n'
    assert read(content, "r.jsonl", id_column="id") == [
        Review(1, "1.50", "Fine bed"),
        Review(2, None, "{oops", skipped="not a JSON object"),
        Review(3, "b", "", skipped="no text"),
    ]


def test_plain_text_has_a_review_a_line(read):
    assert [review.text for review in read('One, "two"\r\n\r\nThree\tfour', "r.txt")] == ['One, "two"', "Three\tfour"]


def test_a_single_column_needs_no_quotes_around_commas(read):
    assert [review.text for review in read("review\nGood, but dear\nBad, and slow\n")] == [
        "Good, but dear",
        "Bad, and slow",
    ]


def test_tab_separated_text_need_not_use_quotes(read):
    texts = ['"Great" bed', '"never closed', "last one"]
    content = "id\ttext\n" + "".join(f"{n}\t{text}\n" for n, text in enumerate(texts))
    assert [review.text for review in read(content, "r.tsv")] == texts


def test_a_row_with_too_many_cells_is_kept_and_skipped(read):
    reviews = read("id,text\n1,fine bed\n2,good, but dear\n3,ok bed\n4,bad bed\n")
    assert reviews[1] == Review(2, None, "2,good, but dear", skipped="3 cells under a header of 2")
    assert len(reviews) == 4


def test_the_wordiest_column_is_evident_whatever_its_name(read):
    content = table([["title", "Anything else?", "review"], *[["Nice stay", "The bed was soft and wide", "5"]] * 3])
    assert read(content)[0].text == "The bed was soft and wide"


@pytest.mark.parametrize("encoding, name", [("cp1252", "cp1252"), ("utf-16", "UTF-16"), ("utf-8-sig", None)])
def test_excels_encodings_need_no_flag_and_are_named(tmp_path, encoding, name):
    (tmp_path / "r.csv").write_bytes(table([["id", "text"], *ROWS]).encode(encoding))
    reviews = ReviewFile(tmp_path / "r.csv", "text", "id")
    assert list(reviews) == CLEAN
    assert [note.split(". ")[0] for note in reviews.notes] == [f"Reading r.csv in the encoding {name}"] * bool(name)


def test_any_text_comes_back_in_each_encoding_wherever_the_sample_ends(read, monkeypatch):
    monkeypatch.setattr("hf_kgabsa.data.review_files.text_files._HEAD_BYTES", 4096)
    rng = random.Random(0)
    for _ in range(100):
        encoding = rng.choice(["utf-8", "utf-8", "utf-16", "cp1252"])
        letters = "é£’“—½€ÿ" + ("" if encoding == "cp1252" else "😍ሰላ中✅\u200d\x85Ã©\x1b")
        texts = [PROSE] * rng.choice([0, 10]) + [
            rng.choice(letters) * rng.choice([1, 3, 500]) + " bed" for _ in range(9)
        ]
        assert [review.text for review in read("\n".join(["text", *texts]).encode(encoding))] == texts


def test_a_named_encoding_wins(read):
    assert read("text\nМягкая кровать\n".encode("cp1251"), encoding="cp1251")[0].text == "Мягкая кровать"
    assert read("text\ncafé\n", encoding="cp1252")[0].text == "cafÃ©"


@pytest.mark.parametrize(
    "content, options, cause",
    [
        ("", {}, "is empty"),
        ("id,text\n,\n", {}, "is empty"),
        ("id,body\n1,fine\n", {"text_column": "text"}, 'no column "text"; choose one of "id", "body"'),
        ("id,body\n1,fine\n", {"group_by": "site"}, "`group_by`"),
        ("pros,cons\nsoft wide bed,thin old walls\n", {}, "`text_column`"),
        ("text,Text\na,b\n", {"text_column": "TEXT"}, "2 columns"),
        (f"1,Great hotel\n2,{PROSE}\n3,{PROSE}\n", {}, "no header"),
        (f"Ann,{PROSE}\nBob,Great hotel\nCy,{PROSE}\n", {}, "no header"),
        (f"Hotel,Seaview\nid,message\n1,{PROSE}\n", {}, '"Hotel, Seaview" .row 1. or "id, message" .row 2'),
        (f"name,message\nAnn,{PROSE}\nBob,Comment\nCy,{PROSE}\n", {}, "whether the header"),
        (f"message\nGood\nComment\n{PROSE}\n", {}, "whether the header"),
        ("The bed was very soft.\nThe walls were thin.\n", {}, "no header"),
        ("text\ncafé\n".encode("cp1252"), {"encoding": "utf-8"}, "`encoding"),
        (b"text\ncaf\x81\n", {}, "`encoding"),
        ("text\nbed\n", {"delimiter": "::"}, "one character"),
        ("text\nbed\n", {"header_row": 0}, "counts from 1"),
        ("text\nbed\n", {"header_row": 3}, "lower `header_row`"),
        (f"Filter,All\nMade:,today\nid,said\n1,{PROSE}\n2,{PROSE}\n", {}, "whether the header.*`header_row`"),
        (f"name,type,message\nAnn,feedback,Good bed\nBob,bug report,{PROSE}\n", {}, "whether the header"),
        ('id,review,site\n1,"Hard bed,A\n2,"Kind staff,B\n3,Warm pool,C\n', {}, "at line 2 of"),
        ('id,review\n1,Soft bed\n\n2,"The "best" bed\never"\n', {}, "at line 4 of"),
        ('id,review\n1,Soft bed\n2,"Cut sh', {}, "at line 3 of"),
        ("text\nbed\n".encode("utf-16-le"), {}, "`encoding"),
        ("text\nbed\n", {"encoding": "klingon"}, "not an encoding"),
        (json.dumps([{"text": "a"}]), {"name": "r.jsonl"}, "not JSON Lines"),
        ("x", {"name": "r.pdf"}, "save it as .csv"),
        ("text\nbed\n", {"part": "May"}, "leave out `part`"),
        ("text\nbed\n", {"name": "r.csv.gz"}, "not gzip"),
        (gzip.compress(b"text\nbed\n", mtime=0)[:-9], {"name": "r.csv.gz"}, "cut short"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(read, content, options, cause):
    with pytest.raises(InputError, match=cause):
        read(content, **options)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_gzipped_table_with_any_line_end_reads_like_a_clean_one(read, end):
    content = table([["id", "text"], *ROWS], lineterminator=end, quoting=csv.QUOTE_ALL)
    assert read(gzip.compress(content.encode("utf-8-sig")), "r.CSV.gz", id_column="id") == CLEAN


def test_a_space_after_each_comma_is_no_part_of_a_cell(read):
    content = 'id, site, text\n007, York, "Good, but dear"\n'
    assert read(content, id_column="id", group_by="site") == [Review(1, "007", "Good, but dear", "York")]


@pytest.mark.parametrize("top", [",reviews", ",message", "Reviews\nid,message", "Reviews,\n\nid,message"])
def test_a_lone_cell_is_a_header_or_a_title_by_what_follows(read, top):
    texts = ["Why was it so slow?", "The bed was soft."]
    assert [review.text for review in read(f"{top}\n0,{texts[0]}\n1,{texts[1]}\n")] == texts


def test_a_title_above_a_single_column_is_no_review(read):
    assert read("Reviews\n\nreview\nThe bed was soft.\n") == [Review(1, None, "The bed was soft.")]


def test_a_cell_that_says_feedback_does_not_make_its_row_the_header(read):
    assert read("id,kind,message\n1,feedback,The bed was soft.\n") == [Review(1, None, "The bed was soft.")]


@pytest.mark.parametrize("above, delimiter", [([["Export of May"]], "\t"), ([], ",")])
def test_a_table_saved_as_txt_is_a_table(read, above, delimiter):
    assert read(table([*above, ["id", "text"], *ROWS], delimiter=delimiter), "r.txt", id_column="id") == CLEAN


@pytest.mark.parametrize("name", ["{}", "Ann"])
@pytest.mark.parametrize("short", [0, 1, 9])
def test_a_short_row_that_says_comment_is_not_the_header(read, name, short):
    texts = [*[PROSE] * short, "Great hotel", PROSE, PROSE]
    rows = [[name.format(number), "comment", text] for number, text in enumerate(texts)]
    assert [review.text for review in read(table([["id", "type", "message"], *rows]))] == texts


@pytest.mark.parametrize(
    "top, row",
    [
        ("Export,2024-05-01,Acme\nid,site,message", "{},York,"),
        ("Report:,Reviews\nid,review", "{},"),
        ("Report:,Reviews\nname,message", "Ann,"),
        ("Hotel,Seaview\nNote,All the reviews that came in May.\nid,review", "{},"),
        ("Customer reviews,,,\nid,site,2024,message", "{},York,4,"),
        ("Customer reviews,,\nsite,2024,message", "York,4,"),
        ("Reviews\nExported on 5 May\nreview", ""),
        ("Reviews\nExported:,2024-04-01\nFilter,All sites\n\nreview", ""),
        ("Reviews\nname;said", "Ann;"),
    ],
)
def test_a_title_of_any_width_is_passed_over(read, top, row):
    texts = ["Great hotel", PROSE, PROSE]
    content = "\n".join([top, *(row.format(number) + text for number, text in enumerate(texts))])
    assert [review.text for review in read(content)] == texts


def test_naming_the_text_column_settles_which_row_is_the_header(read):
    assert read(f"Hotel,Seaview\nid,message\n1,{PROSE}\n", text_column="message") == [Review(1, None, PROSE)]


@pytest.mark.parametrize("form", ["{n},{text}", "{text},{n}", "Ann,{text}", "{n},{text},York"])
def test_rows_between_two_quote_marks_are_one_row_as_the_standard_says_but_with_a_warning(tmp_path, form):
    texts = ['"Great bed and staff', PROSE, PROSE, 'The TV was only 32"', PROSE]
    lines = [form.format(n=n, text=text) for n, text in [("id", "review"), *enumerate(texts)]]
    (tmp_path / "r.csv").write_text("\n".join(lines))
    reviews = ReviewFile(tmp_path / "r.csv")
    assert len(list(reviews)) == 2
    assert reviews.notes[0].startswith("Lines 2 to 5 of r.csv are one row")


@pytest.mark.parametrize("header", ["id,review", "\ufeffid,review", '\ufeff"id","review"'])
def test_a_repeated_header_is_no_review(read, header):
    assert read(f"id,review\n1,{PROSE}\n{header}\n2,Good\n") == [Review(1, None, PROSE), Review(2, None, "Good")]


def test_a_backslash_may_escape_a_quote_mark(read):
    content = 'id,review,site\n1,"He said \\"wow\\"\nand left, happy",A\n2,"Only 32\\"",B\n3,"Soft bed",C\n'
    assert [(review.text, review.group) for review in read(content, group_by="site")] == [
        ('He said "wow"\nand left, happy', "A"),
        ('Only 32"', "B"),
        ("Soft bed", "C"),
    ]


@pytest.mark.parametrize(
    "row, fault",
    [
        ('"002","A","The "best" bed ever","2024-01-02"', "a stray quote mark"),
        (f"2,{PROSE},2024-01-02", "3 cells under a header of 4"),
    ],
)
def test_a_broken_row_is_listed_once_and_spoils_no_other(read, row, fault):
    good = f"1,A,{PROSE},2024-01-01"
    assert read(f"id,site,review,date\n{good}\n{row}\n{good}\n") == [
        Review(1, None, PROSE),
        Review(2, None, row, skipped=fault),
        Review(3, None, PROSE),
    ]


@pytest.mark.parametrize("written, asked", [("cp1252", "cp1252"), ("utf-8", "UTF8"), ("utf-8", "utf-8-sig")])
def test_a_named_encoding_wins_over_utf_8s_mark_and_a_clash_is_noted(tmp_path, written, asked):
    (tmp_path / "r.csv").write_bytes(b"\xef\xbb\xbf" + table([["id", "text"], *ROWS]).encode(written))
    reviews = ReviewFile(tmp_path / "r.csv", "text", "id", encoding=asked)
    assert list(reviews) == CLEAN
    assert ["marked as UTF-8" in note for note in reviews.notes] == [True] * (asked == "cp1252")


def test_cp1252_that_shows_only_past_the_sample_is_refused_with_the_cure(read, monkeypatch):
    monkeypatch.setattr("hf_kgabsa.data.review_files.text_files._HEAD_BYTES", 100)
    with pytest.raises(InputError, match='`encoding="cp1252"`'):
        read("\n".join(["text", *[PROSE] * 9, "café"]).encode("cp1252"))


@pytest.mark.parametrize("ends", [[",York", "", ",Bath,late"], ["", "", ""], [",York"]])
def test_rows_whose_empty_last_cells_are_left_off_are_read_as_dictreader_does_with_a_note(tmp_path, ends):
    lines = ["id,review,site,note", *(f"{number},{PROSE}{end}" for number, end in enumerate(ends))]
    (tmp_path / "r.csv").write_text("\n".join(lines))
    reviews = ReviewFile(tmp_path / "r.csv", "review", group_by="site")
    expected = [(row["review"], row["site"], None) for row in csv.DictReader(lines, restval="")]
    assert [(review.text, review.group, review.skipped) for review in reviews] == expected
    assert "shorter than its header" in reviews.notes[0]


def test_short_rows_are_broken_in_a_file_that_writes_its_empty_last_cells(read):
    reviews = read(f"id,site,review,note\n1,York,{PROSE},\n2,{PROSE},late\n3,{PROSE},late\n", text_column="review")
    assert [review.skipped for review in reviews] == [None, *["3 cells under a header of 4"] * 2]


def test_excels_unicode_text_is_a_table_whatever_its_columns_are_called(read):
    assert read(table([["id", "Q1"], *ROWS], delimiter="\t").encode("utf-16"), "r.txt") == [
        Review(number, None, text) for number, (_, text) in enumerate(ROWS, start=1)
    ]


def test_an_overlong_review_is_skipped_and_an_endless_line_refused(read):
    reviews = read(f"id,text\n1,{'x' * 1_000_001}\n2,soft bed\n", text_column="text")
    assert [review.skipped for review in reviews] == ["longer than 1,000,000 characters", None]
    ten_gigabytes = gzip.compress(b"x" * 10**6) * 10**4
    with pytest.raises(InputError, match="a line of over 20,000,000 characters"):
        read(ten_gigabytes, "r.csv.gz")


def test_a_csv_file_needs_no_other_formats_library(tmp_path):
    (tmp_path / "r.csv").write_text("text\nbed\n")
    code = "import sys; from hf_kgabsa.data.review_files import ReviewFile as R; [*R(sys.argv[1])]; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code, tmp_path / "r.csv"], text=True).split()
    assert not {"openpyxl", "pyarrow", "datasets", "dateutil"}.intersection(modules)


def test_all_the_airline_reviews_are_found(data_dir):
    reviews = ReviewFile(data_dir / "reviews/british_airways.csv")
    assert reviews.text_column == "reviews"
    assert sum(not review.skipped for review in reviews) == 3454
