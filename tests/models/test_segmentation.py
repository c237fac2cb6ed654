import random
import textwrap

import pytest

from hf_kgabsa.models.segmentation import split_sentences, split_windows, unwrapped


@pytest.mark.parametrize(
    "text, expected",
    [
        ("Great bed. Bad food!! Why?", ["Great bed.", "Bad food!!", "Why?"]),
        ("nice pool\r\nrude staff<br />thin walls<BR>ok", ["nice pool", "rude staff", "thin walls", "ok"]),
        ("Paid $4.50 at shop.example to Dr. Who, e.g. twice.", ["Paid $4.50 at shop.example to Dr. Who, e.g. twice."]),
        ('He said "no." We left.', ['He said "no."', "We left."]),
        ("It was fine... mostly. Slow.The end", ["It was fine... mostly.", "Slow.", "The end"]),
        ("✅ Checked | Good seat", ["✅ Checked", "Good seat"]),
        ("😍 \n\u200d", ["😍"]),
    ],
)
def test_sentences_end_where_a_reader_would_end_them(text, expected):
    assert [text[s.span.start : s.span.end] for s in split_sentences(text)] == expected


PROSE = (
    "The kettle boiled well for the first month, but then the lid began to stick and the handle worked loose. I wrote "
    "to the shop twice and heard nothing back, so it went to the tip with all of the other things that they sold me. "
    "Nobody there seems to care whether their goods last, and the next one that we buy will come from somewhere else."
)


@pytest.mark.parametrize("width", [32, 40, 60, 72, 80])
@pytest.mark.parametrize("line_end", ["\n", " \r", "\r\n"])
def test_text_that_was_wrapped_at_a_width_keeps_its_sentences(width, line_end):
    text = line_end.join(textwrap.wrap(PROSE, width))
    assert [s.words for s in split_sentences(unwrapped(text))] == [s.words for s in split_sentences(PROSE)]


@pytest.mark.parametrize(
    "text",
    [
        "nice pool\nrude staff\nthin walls\ngood food",
        "- the pool was warm and very clean\n" * 5,
        "The pool was warm and very clean\n" * 5,
        "the pool was warm and very clean\n\n" * 5,
        "the pool was warm and very clean\nthe staff on the front desk were rude to us every day\n" * 3,
    ],
)
def test_the_lines_of_a_list_stay_apart(text):
    assert unwrapped(text) == text


def test_a_wrapped_cell_does_not_run_into_the_next():
    pros = "the pool was warm and very clean\n" * 4
    assert unwrapped(pros + "noise", [("pros", 0), ("cons", len(pros))]).splitlines()[1:] == ["noise"]


def test_unwrapping_moves_no_character(odd_texts):
    rng = random.Random(0)
    for text in odd_texts:
        text = rng.choice("\n\r\x85").join(textwrap.wrap(f"{PROSE} {text} {PROSE}", rng.randrange(20, 90)))
        assert all(new == old or (new == " " and old.isspace()) for new, old in zip(unwrapped(text), text, strict=True))


def test_the_model_reads_plain_words_whatever_the_markup():
    (sentence,) = split_sentences("The <b>cafe\u0301</b> wasn&#39;t “B&amp;B”, it’s 😍 fine")
    assert sentence.words == ("The", "cafe\u0301", "wasn", "'t", '"', "B", "&", "B", '"', ",", "it", "'s", "😍", "fine")


def test_words_are_in_order_and_stand_at_their_offsets(odd_texts):
    for text in odd_texts:
        end = 0
        for sentence in split_sentences(text):
            for word, offset in zip(sentence.words, sentence.offsets, strict=True):
                assert end <= offset.start < offset.end
                assert word == text[offset.start : offset.end] or not word.isalnum()
                end = offset.end


@pytest.mark.parametrize("count", [1, 15, 16, 17, 24, 25, 200])
def test_the_cores_of_windows_hold_every_word_once(count):
    (sentence,) = split_sentences(" ".join(f"w{i}" for i in range(count)))
    windows = list(split_windows(sentence, 16))
    assert all(len(window.sentence.words) <= 16 for window in windows)
    assert tuple(word for w in windows for word in w.sentence.words[w.core.start : w.core.end]) == sentence.words
