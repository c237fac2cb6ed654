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


def test_bytes_in_another_encoding_are_refused(tmp_path):
    with pytest.raises(InputError, match="encoding"):
        list(ReviewFile(saved(tmp_path, review=["café".encode("cp1252")])))


def test_a_file_with_no_rows_is_empty(tmp_path):
    with pytest.raises(InputError, match="is empty"):
        ReviewFile(saved(tmp_path, review=pa.array([], pa.string())))
