import numpy as np
import pytest
import torch

from hf_kgabsa.models import KgPivotBert, KgPivotBertProcessor
from hf_kgabsa.models.decoding import WordScores, agreeing, borne_out, decode_statements
from hf_kgabsa.models.segmentation import headed_text, split_sentences, windows_of, with_headings
from hf_kgabsa.models.spans import Mention, Span, Statement
from hf_kgabsa.models.statement_heads import vector_loss, word_sums
from hf_kgabsa.models.tagging import Tagger


def test_a_words_state_is_the_sum_of_its_pieces_without_the_special_tokens():
    pieces = torch.tensor([[1000.0, 1, 2, 4, 8, 2000], [1000, 16, 32, 2000, 500, 500]])[..., None]
    mask, positions = torch.tensor([[1] * 6, [1] * 4 + [0] * 2]), torch.tensor([[1, 2, 4], [1, 0, 0]])
    assert word_sums(pieces, mask, positions)[..., 0].tolist() == [[1, 6, 8], [48, 0, 0]]


def test_a_vector_costs_nothing_on_its_target_or_with_an_unknown_one():
    names = torch.eye(3)
    assert vector_loss(names[:2], torch.stack([names[0], torch.zeros(3)]), names) == pytest.approx(0, abs=1e-6)
    assert vector_loss(names[:1], names[1:2], None) == 1


def test_a_sentence_is_cut_into_statements_with_their_own_polarity():
    (sentence,) = split_sentences("Well, great food but please stop the noise!")
    tags = np.eye(3)[[0, 0, 1, 2, 0, 1, 2, 0, 2, 2]] * 0.9 + 0.1 / 3  # "the" is missed, and "!" is taken in.
    polarity, traits = np.eye(3)[[2] * 2 + [0] * 2 + [1] * 6], np.array([[0, 0]] * 5 + [[1, 0]] * 5)
    scores = WordScores(tags, tags, polarity, np.zeros((10, 10)), tags, traits, np.ones((10, 4)))
    found = decode_statements(scores, sentence, 0.6)
    assert [(s.span, s.polarity, s.kind) for s in found] == [
        (Span(2, 4), "positive", "praise"),
        (Span(5, 9), "negative", "request"),
    ]
    assert [s.span for s in decode_statements(scores, sentence, 0.9)] == [Span(2, 4)]
    mentions = [Mention(Span(0, 1), "neutral"), Mention(Span(8, 9), "positive")]
    assert [mention.polarity for mention in agreeing(mentions, found)] == ["neutral", "negative"]


@pytest.mark.parametrize(
    "text, headed, overall, sure, kept",
    [
        ("nothing", True, 1, 0.7, False),
        ("Cons: nothing", False, 1, 0.7, False),
        ("everything", True, 1, 0.95, True),
        ("pay", True, 0, 0.7, True),
        ("meh", False, 1, 0.7, True),
        ("I would not go back", True, 1, 0.7, True),
    ],
)
def test_a_bare_answer_to_a_heading_is_a_verdict_on_the_whole_only_if_it_is_sure(text, headed, overall, sure, kept):
    (sentence,) = split_sentences(text)
    count, skip = len(sentence.words), 2 * (":" in text)
    tags = np.eye(3)[[0] * skip + [1] + [2] * (count - skip - 1)]
    polarity, traits = np.tile([1 - sure, sure, 0], (count, 1)), np.tile([0, overall], (count, 1))
    scores = WordScores(tags, tags, polarity, np.zeros((count, count)), tags, traits, np.ones((count, 4)))
    assert len(decode_statements(scores, sentence, 0.55, headed)) == kept


def test_a_doubtful_statement_needs_the_rest_of_its_text_on_its_side():
    praise, doubtful, sure = (
        Statement(Span(0, 1), *its) for its in [("positive",), ("negative", False, 0.6), ("negative", False, 0.95)]
    )
    wish = Statement(Span(0, 1), "negative", True, 0.6)
    # Against a lean of 2.4, it takes 0.5 + 0.4 * tanh(2.4 - 1) = 0.85.
    assert borne_out([praise] * 3 + [doubtful, wish], 0.5, 0.4) == [praise] * 3 + [
        Statement(Span(0, 1), "neutral", True, 0.6)
    ]
    assert borne_out([praise, doubtful], 0.59, 0.4) == [praise, doubtful]
    assert borne_out([praise] * 9 + [sure], 0.5, 0.4)[-1] == sure
    assert borne_out([praise, doubtful, sure], 0.5, 0.4) == [praise, doubtful, sure]


def test_a_heading_reaches_to_the_next_one_or_to_a_blank_line():
    text = "Pros:\n- price\n- size\nCons: weight. The strap\n\nI kept it."
    headings = [" ".join(window.heading) for window in with_headings(windows_of(text), text)]
    assert headings == ["", "Pros :", "Pros :", "", "Cons :", ""]


def test_a_columns_name_heads_its_cell():
    text, columns = "the pay\nlong hours.\n\nthe canteen", [("pros", 0), ("Negative_Review", 8)]
    headings = [" ".join(window.heading) for window in with_headings(windows_of(text), text, columns)]
    assert headings == ["pros :", "Negative Review :", "Negative Review :"]
    assert headed_text(text, columns) == "pros : the pay\nNegative Review : long hours.\n\nthe canteen"


def test_statements_of_any_text_are_in_order_apart_and_stored_whole(tiny_backbone, odd_texts):
    torch.manual_seed(0)
    model = KgPivotBert.from_backbone(tiny_backbone, vector_size=8, statement_threshold=0.1).eval()
    readings = Tagger(model, KgPivotBertProcessor.from_backbone(tiny_backbone)).read(odd_texts)
    assert sum(len(reading.statements) for reading in readings) > 100
    for text, (_, statements) in zip(odd_texts, readings, strict=True):
        bounds = [0, *(bound for s in statements for bound in (s.span.start, s.span.end)), len(text)]
        assert bounds == sorted(bounds)
        for statement in statements:
            assert np.linalg.norm(statement.vectors[:2], axis=1) == pytest.approx([1, 1], abs=1e-4)
            assert Statement.from_dict(statement.to_dict(text), text).to_dict(text) == statement.to_dict(text)


def test_without_statement_heads_mentions_stand_in(tiny_tagger):
    ((mentions, statements),) = tiny_tagger.read(["The screen is great but the hinge is bad."])
    assert [statement.aspect for statement in statements] == [mention.span for mention in mentions] != []
