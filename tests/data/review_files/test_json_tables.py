import gzip
import json

import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.review_files import Review, ReviewFile


@pytest.fixture
def saved(tmp_path):
    def saved(content, **options):
        (tmp_path / "r.json").write_text(content, options.get("encoding", "utf-8"))
        return ReviewFile(tmp_path / "r.json", **options)

    return saved


def test_an_array_keeps_values_as_typed_and_odd_items_as_rows(saved):
    content = r'[{"id": 1.50, "text": "Fine \ud83d"}, {}, null, 5, {"id": NaN, "text": "NA"}]'
    assert list(saved("\ufeff" + content, id_column="id")) == [
        Review(1, "1.50", "Fine \ud83d"),
        Review(2, None, "5", skipped="not a JSON object"),
        Review(3, None, "NA"),
    ]


@pytest.mark.parametrize(
    "content, part",
    [
        ('["Soft café bed"]', None),
        ('{"text": "Soft café bed"}', None),
        ('{"tags": ["a"], "reviews": ["Soft café bed"]}', "reviews"),
        ('{"result": {"items": [{"review": {"stars": 5, "text": "Soft café bed"}}]}}', "result.items"),
        ('{"shops": [{"name": "Inn"}], "reviews": [{"text": "Soft café bed", "tags": []}]}', "reviews"),
    ],
)
def test_the_reviews_are_found_in_each_usual_shape(saved, content, part):
    reviews = saved(content, encoding="utf-16")
    assert (list(reviews), reviews.part) == ([Review(1, None, "Soft café bed")], part)


def test_one_of_several_arrays_is_chosen_by_its_key(saved):
    content = '{"May": [{"text": "a"}], "June": [{"text": "b"}]}'
    with pytest.raises(InputError, match='"May", "June" with `part`'):
        saved(content)
    assert [review.text for review in saved(content, part="june")] == ["b"]


@pytest.mark.parametrize(
    "content, cause",
    [
        (" ", "is empty"),
        ("[]", "is empty"),
        ('[{"hotel": "A", "reviews": [{"text": "Soft bed"}]}]', '"reviews" of r.json holds a list'),
        ('{"hotels": [{"hotel": "A", "reviews": ["Soft bed"]}]}', '"reviews" of r.json holds a list'),
        ("[[1, 2]]", "no named columns"),
        ('{"text": {"0": "a", "1": "b"}}', 'orient="records"'),
        ('[\n{"text": "a"},\n{"text": oops}]', "not JSON at line 3"),
        ('[{"text": "a"} {"text": "b"}]', "not JSON at line 1"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_document_that_cannot_be_read_says_why(saved, content, cause):
    with pytest.raises(InputError, match=cause):
        list(saved(content))


def test_a_list_among_texts_is_skipped(saved):
    reviews = saved('[{"text": "[1]"}, {"text": ["b"]}, {"text": "c"}]')
    assert [review.skipped for review in reviews] == [None, "a list, not text", None]


def test_keys_that_vary_from_record_to_record_make_no_wide_table(saved):
    records = [{"text": "Soft bed", "votes": {f"user{n}-{m}": 1 for m in range(20)}} for n in range(1100)]
    reviews = saved(json.dumps([*records, {"text": "Thin walls", "Site": "York"}]), group_by="site")
    assert len(reviews.columns) <= 201
    assert [review.group for review in reviews] == [""] * 1100 + ["York"]


def test_an_endless_string_is_refused(tmp_path):
    (tmp_path / "r.json.gz").write_bytes(gzip.compress(b'[{"text": "') + gzip.compress(b"x" * 10**6) * 10**4)
    with pytest.raises(InputError, match="over 20,000,000 characters"):
        ReviewFile(tmp_path / "r.json.gz")
