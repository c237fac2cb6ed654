import numpy as np
import pytest

from hf_kgabsa.models import KgPivotBertConfig, Span
from hf_kgabsa.models.decoding import WordScores, decode_mentions, decode_spans, whole_words
from hf_kgabsa.models.segmentation import split_sentences


def tags(letters):
    return np.eye(3)[["OBI".index(letter) for letter in letters]]


def test_neighbouring_spans_stay_apart_and_a_stray_inside_begins_one():
    assert decode_spans(tags("BIBOI"), 0.5) == [Span(0, 2), Span(2, 3), Span(4, 5)]


def test_spans_take_whole_hyphenated_words_and_no_loose_punctuation():
    (sentence,) = split_sentences("check-in, food - meh")
    assert whole_words([Span(0, 1), Span(2, 4), Span(4, 6)], sentence) == [Span(0, 3), Span(4, 5)]


def test_no_span_holds_half_a_contraction():
    (sentence,) = split_sentences("didn’t work , wasn't")
    assert whole_words([Span(1, 3), Span(4, 5)], sentence) == [Span(0, 3), Span(4, 6)]


def test_a_possessive_and_an_ampersand_stay_with_their_word():
    (sentence,) = split_sentences("children's menu, q&a, fish & chips")
    assert whole_words([Span(1, 3), Span(4, 5), Span(8, 9)], sentence) == [Span(0, 3), Span(4, 7), Span(8, 9)]


@pytest.mark.parametrize("case", [str, str.upper, str.title])
def test_no_aspect_ends_in_a_dangling_word(case):
    (sentence,) = split_sentences(case("quality of the food and check in , vitamin A"))
    scores = WordScores(tags("BIIBBBIOBI"), tags("O" * 10), tags("O" * 10), np.eye(10))
    spans = [mention.span for mention in decode_mentions(scores, sentence, KgPivotBertConfig())]
    assert spans == [Span(0, 1), Span(3, 4), Span(5, 7), Span(8, 10)]


def test_each_aspect_gets_its_own_polarity_and_opinion():
    (sentence,) = split_sentences("sharp screen loose hinge")
    pair = np.zeros((4, 4))
    pair[1, 0] = pair[3, 2] = 1
    polarity = np.array([[0, 0, 1], [0.8, 0.1, 0.1], [0, 0, 1], [0.2, 0.7, 0.1]])
    mentions = decode_mentions(WordScores(tags("OBOB"), tags("BOBO"), polarity, pair), sentence, KgPivotBertConfig())
    assert [(m.span, m.polarity, m.opinions, m.score) for m in mentions] == [
        (Span(1, 2), "positive", (Span(0, 1),), pytest.approx(0.8)),
        (Span(3, 4), "negative", (Span(2, 3),), pytest.approx(0.7)),
    ]


def test_an_opinion_goes_to_its_likeliest_aspect_and_to_those_nearly_as_likely():
    (sentence,) = split_sentences("great food wine parking")
    pair = np.zeros((4, 4))
    pair[1:, 0] = [0.9, 0.85, 0.6]
    mentions = decode_mentions(
        WordScores(tags("OBBB"), tags("BOOO"), tags("OOOO"), pair), sentence, KgPivotBertConfig()
    )
    assert [len(mention.opinions) for mention in mentions] == [1, 1, 0]


def test_a_marked_word_has_a_threshold_of_its_own():
    (sentence,) = split_sentences("screen hinge lid")
    scores = WordScores(np.array([[0.5, 0.5, 0], [0.5, 0.5, 0], [0.2, 0.8, 0]]), tags("OOO"), tags("OOO"), np.eye(3))
    config = KgPivotBertConfig(aspect_threshold=0.3, marked_threshold=0.7)
    assert [m.span.start for m in decode_mentions(scores, sentence, config, {Span(1, 3): 0.5})] == [0, 2]
    assert [m.span.start for m in decode_mentions(scores, sentence, config, {Span(1, 2): 0.9, Span(2, 3): 0.3})] == [
        0,
        1,
    ]
    assert [m.span.start for m in decode_mentions(scores, sentence, config, threshold=0.6)] == [2]


def test_a_term_that_a_person_added_never_has_a_higher_threshold_than_an_unmarked_word():
    (sentence,) = split_sentences("lid")
    scores = WordScores(np.array([[0.5, 0.5, 0]]), tags("O"), tags("O"), np.eye(1))
    for unmarked, marked, found in ((0.3, 0.7, 1), (0.7, 0.3, 1), (0.6, 0.7, 0)):
        config = KgPivotBertConfig(aspect_threshold=unmarked, marked_threshold=marked)
        assert len(decode_mentions(scores, sentence, config, {Span(0, 1): None})) == found
