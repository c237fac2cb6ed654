import json

import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.results import Result, read_results, result_line
from hf_kgabsa.data.review_files import Review
from hf_kgabsa.models.categorising import Verdict, WeighedWord
from hf_kgabsa.models.spans import Mention, Span


def test_any_text_survives_as_one_line(tmp_path, odd_texts):
    verdict = Verdict("negative", 0.75, Span(0, 5), (WeighedWord(Span(2, 4), 0.5, 0.25),))
    results = [
        Result(
            Review(row, "007", "😍 " + text + " bed", "a", date=[None, "", "2024-02-29"][row % 3]),
            [Mention(Span(0, 1), "neutral", (Span(2, 4),), 0.5)],
            {"sleep": verdict, "price": None},
        )
        for row, text in enumerate(odd_texts, start=1)
    ]
    path = tmp_path / "reviews.jsonl"
    path.write_bytes(b"".join(result_line(result) for result in results))
    assert len(path.read_text(encoding="utf-8").splitlines()) == len(results)
    assert list(read_results(path)) == results


def corrected(tmp_path, mention):
    path = tmp_path / "reviews.jsonl"
    path.write_text("\n" + json.dumps({"text": "bed by bed, soft rug", "mentions": [mention]}))
    return next(read_results(path))[1]


def test_words_that_occur_once_need_no_offsets(tmp_path):
    mention = {"aspect": "rug", "polarity": "Positive", "opinions": [{"text": "soft"}]}
    assert corrected(tmp_path, mention) == [Mention(Span(17, 20), "positive", (Span(12, 16),))]


@pytest.mark.parametrize(
    "mention, cause",
    [
        ({"aspect": "bed"}, "2 times"),
        ({"aspect": "rug", "start": 0, "end": 3}, 'hold "bed", not "rug"'),
        ({"aspect": "rug", "start": 17, "end": 99}, "not a range"),
        ({"aspect": "rug", "polarity": "good"}, '"good" is not one of'),
        ("rug", '"mentions"'),
    ],
)
def test_a_faulty_correction_is_named_with_its_line(tmp_path, mention, cause):
    with pytest.raises(InputError, match=f"ine 2 .*{cause}"):
        corrected(tmp_path, mention)


def test_a_correction_needs_no_offsets_for_a_word_that_is_also_inside_another(tmp_path):
    mention = {"aspect": "bed", "polarity": "negative", "opinions": ["hard"]}
    (tmp_path / "r.jsonl").write_text(json.dumps({"text": "bedroom bed hard", "mentions": [mention]}))
    ((_, mentions, *_),) = read_results(tmp_path / "r.jsonl")
    assert mentions == [Mention(Span(8, 11), "negative", (Span(12, 16),))]


@pytest.mark.parametrize("day", ["2023-02-29", "5/1/2024", "2024-01", 7, ["2024-01-05"]])
def test_a_faulty_date_is_named_with_its_line(tmp_path, day):
    (tmp_path / "r.jsonl").write_text(json.dumps({"text": "bed", "date": day, "mentions": []}))
    with pytest.raises(InputError, match=r"line 1 .* the date .*YYYY-MM-DD"):
        list(read_results(tmp_path / "r.jsonl"))
