import pytest

from hf_kgabsa.models.segmentation import split_sentences, split_windows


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
