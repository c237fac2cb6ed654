from datetime import UTC, datetime

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.review_files import Review, ReviewFile


def saved(folder, **columns):
    pq.write_table(pa.table(columns), folder / "r.parquet")
    return folder / "r.parquet"


def test_typed_columns_read_as_text(tmp_path):
    path = saved(
        tmp_path,
        id=[7.0, float("nan"), None],
        review=["Soft café bed".encode(), None, None],
        shop=[{"open": True}, None, None],
        at=pa.array([datetime(2024, 12, 31, 23, 30, tzinfo=UTC), None, None], pa.timestamp("us", "+01:00")),
        photo=[b"\xff\xd8", b"JFIF", None],
    )
    assert list(ReviewFile(path, id_column="id", group_by="shop.open", date_column="at")) == [
        Review(1, "7", "Soft café bed", "true", date="2025-01-01"),
        Review(2, None, "", "", "no text", ""),
    ]


def test_a_float32_is_spelt_as_it_was_typed(tmp_path):
    path = saved(tmp_path, review=["Soft bed"] * 3, stars=pa.array([4.1, 5, None], pa.float32()))
    assert [review.group for review in ReviewFile(path, group_by="stars")] == ["4.1", "5", ""]


def test_a_time_that_python_cannot_hold_matters_only_in_a_column_that_is_used(tmp_path):
    far, zoned = pa.array([0, 2**62], pa.timestamp("us")), pa.array([1, 2], pa.timestamp("ms", "Mars/Olympus"))
    path = saved(tmp_path, review=["Soft bed", None], far=far, zoned=zoned)
    assert [review.skipped for review in ReviewFile(path)] == [None, "no text"]
    assert [review.date for review in ReviewFile(path, date_column="far")] == ["1970-01-01", ""]
    with pytest.raises(InputError, match="unreadable timestamp"):
        ReviewFile(path, date_column="zoned")


def test_bytes_in_another_encoding_are_refused(tmp_path):
    with pytest.raises(InputError, match="encoding"):
        list(ReviewFile(saved(tmp_path, review=["café".encode("cp1252")])))


def test_a_file_with_no_rows_is_empty(tmp_path):
    with pytest.raises(InputError, match="is empty"):
        ReviewFile(saved(tmp_path, review=pa.array([], pa.string())))
