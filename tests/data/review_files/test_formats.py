import contextlib
import csv
import gzip
import json
import random
import sys

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.review_files import Review, ReviewFile

HEADER = ["id", "site", "review"]
PIECES = ["007", "NA", "null", "1e3", " ", "\n", "\t", ",", ";", '"', "\\", "{", "]", "<b>", "&amp;", "\u2028", "\x85"]
PLANES = [(0x20, 0x7E), (0xA0, 0xD7FF), (0xE000, 0xFFFD), (0x10000, 0x10FFFF)]


def records(rows):
    return [dict(zip(HEADER, row, strict=True)) for row in rows]


def write_csv(path, rows):
    with (gzip.open if path.suffix == ".gz" else open)(path, "wt", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter="\t" if ".tsv" in path.suffixes else ";").writerows([HEADER, *rows])


def write_workbook(path, rows):
    book = openpyxl.Workbook()
    for row in [HEADER, *rows]:
        book.active.append(row)
        for cell in book.active[book.active.max_row]:
            cell.data_type = "s"
    book.save(path)


def write_text(text_of):
    def write(path, rows):
        content = text_of(records(rows)).encode()
        path.write_bytes(gzip.compress(content) if path.suffix == ".gz" else content)

    return write


def json_lines(items):
    return "\r\n".join(json.dumps(item, ensure_ascii=False) for item in items)


WRITERS = {
    "r.csv": write_csv,
    "r.tsv.gz": write_csv,
    "r.xlsx": write_workbook,
    "r.parquet": lambda path, rows: pq.write_table(pa.Table.from_pylist(records(rows)), path, row_group_size=7),
    "r.jsonl.gz": write_text(json_lines),
    "lines.json": write_text(json_lines),
    "array.json.gz": write_text(json.dumps),
    "wrapped.json": write_text(lambda items: json.dumps({"count": 1.5e-9, "data": items}, indent=1)),
    "one_after_another.json": write_text(lambda items: "\n".join(json.dumps(item, indent=1) for item in items)),
}


def random_rows(rng, count):
    def cell():
        parts = [rng.choice([rng.choice(PIECES), chr(rng.randint(*rng.choice(PLANES)))]) for _ in range(6)]
        return "".join(parts[: rng.choice([0, 1, 1, 3, 6, 6])])

    return [[cell() for _ in HEADER] for _ in range(count)]


@pytest.mark.parametrize("name", WRITERS)
def test_any_cells_survive_each_formats_own_writer(tmp_path, monkeypatch, name):
    rng = random.Random(name)
    for _ in range(6):
        monkeypatch.setattr("hf_kgabsa.data.review_files.formats.json_streams._CHUNK", rng.randint(1, 40))
        rows = [["007", "x", "NA"], *random_rows(rng, 30)]
        WRITERS[name](tmp_path / name, rows)
        filled = [row for row in rows if "".join(row).strip()]
        expected = [
            Review(number, identifier or None, text, site, None if text.strip() else "no text")
            for number, (identifier, site, text) in enumerate(filled, start=1)
        ]
        reviews = ReviewFile(tmp_path / name, "review", "id", "site")
        assert list(zip(reviews, reviews, strict=True)) == list(zip(expected, expected, strict=True))


@pytest.mark.parametrize("name", ["r.tsv.gz", "r.xlsx", "r.parquet", "array.json.gz", "wrapped.json"])
def test_a_file_that_is_cut_short_is_refused_and_a_damaged_one_never_crashes(tmp_path, name):
    rng, path = random.Random(0), tmp_path / name
    WRITERS[name](path, random_rows(rng, 30))
    whole = path.read_bytes()
    for at in rng.sample(range(10, len(whole) - 10), 8):
        path.write_bytes(whole[:at])
        with pytest.raises(InputError, match="cut short"):
            list(ReviewFile(path, "review"))
        path.write_bytes(whole[:at] + rng.randbytes(8) + whole[at + 8 :])
        with contextlib.suppress(InputError):
            list(ReviewFile(path, "review"))


@pytest.mark.parametrize("source", ["absent.csv", "dta/reviews.xlsx", "data/reviews", "./dta/reviews", "a/b/c", "x"])
def test_a_mistyped_path_is_not_looked_for_on_the_hub(tmp_path, monkeypatch, source):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "hf_kgabsa.data.review_files.formats.hub_tables", None)
    (tmp_path / "data").mkdir()
    with pytest.raises(InputError, match="does not exist; check its name"):
        ReviewFile(source)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="is a folder"):
        ReviewFile(tmp_path)
