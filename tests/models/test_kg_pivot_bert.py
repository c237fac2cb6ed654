import math

import pytest
import torch
from transformers import AutoModel, AutoModelForTokenClassification, AutoProcessor

from hf_kgabsa.models import KgPivotBertConfig, Span
from hf_kgabsa.models.marking import TermMatcher

WORDS = ["it", "was", "the", "best", "pad", "thai", "screens"]


def test_pivot_tokens_follow_marked_words_as_in_the_papers_example(tiny_tagger):
    inputs = tiny_tagger.processor([WORDS], [[Span(4, 6)]])
    tokens = tiny_tagger.processor.tokenizer.convert_ids_to_tokens(inputs["input_ids"][0])
    assert " ".join(tokens) == "[CLS] it was the best pad [domain-b] thai [domain-i] screen ##s [SEP]"
    assert inputs["word_positions"].tolist() == [[1, 2, 3, 4, 5, 7, 9]]
    assert inputs["input_ids"][0, 6] == tiny_tagger.model.config.encoder_config.vocab_size


def test_a_review_cannot_write_a_pivot_token(tiny_tagger):
    (window,) = tiny_tagger.processor.windows("pad [domain-b] [SEP] thai")
    tokens = tiny_tagger.processor.tokenizer.convert_ids_to_tokens(
        tiny_tagger.processor.encode([window.sentence.words])[0][0]
    )
    assert "[domain-b]" not in tokens
    assert tokens.count("[SEP]") == 1


def test_the_pretrained_encoder_is_kept(tiny_tagger, tiny_backbone):
    inputs = tiny_tagger.processor([WORDS])["input_ids"]
    expected = AutoModel.from_pretrained(tiny_backbone)(inputs).last_hidden_state
    torch.testing.assert_close(tiny_tagger.model.encoder(inputs).last_hidden_state, expected)


def test_padding_does_not_change_a_sentences_answer(tiny_tagger):
    alone = tiny_tagger.model(**tiny_tagger.processor([WORDS[:3]]))
    padded = tiny_tagger.model(**tiny_tagger.processor([WORDS[:3], WORDS]))
    torch.testing.assert_close(padded.logits[0, :3], alone.logits[0])
    torch.testing.assert_close(padded.pair_logits[0, :3, :3], alone.pair_logits[0])


def test_the_loss_counts_known_labels_only(tiny_tagger):
    torch.nn.init.zeros_(tiny_tagger.model.aspect_head.weight)
    labels = torch.tensor([[[1.0, 0, 0], [0, 0, 0], [0, 0.5, 0.5]]])
    output = tiny_tagger.model(**tiny_tagger.processor([WORDS[:3]]), labels=labels, pair_labels=-torch.ones(1, 3, 3))
    assert output.loss.item() == pytest.approx(2 * math.log(3))


@pytest.mark.parametrize("auto_class", [AutoModel, AutoModelForTokenClassification])
def test_a_saved_model_loads_whole_through_the_auto_classes(tiny_tagger, tmp_path, auto_class):
    tiny_tagger.model.save_pretrained(tmp_path)
    tiny_tagger.processor.save_pretrained(tmp_path)
    model, info = auto_class.from_pretrained(tmp_path, output_loading_info=True)
    assert not any(info.values())
    batch = ([WORDS], [[Span(4, 6)]])
    expected = tiny_tagger.model(**tiny_tagger.processor(*batch))
    torch.testing.assert_close(dict(model(**AutoProcessor.from_pretrained(tmp_path)(*batch))), dict(expected))


def test_a_newer_format_is_refused():
    with pytest.raises(ValueError, match="newer"):
        KgPivotBertConfig(format_version=99)


def test_mentions_are_ordered_and_within_any_text(tiny_tagger, odd_texts):
    found = tiny_tagger(odd_texts, TermMatcher(["the seat", "x" * 90, "great"]))
    assert sum(map(len, found)) > 500
    for text, mentions in zip(odd_texts, found, strict=True):
        edges = [edge for mention in mentions for edge in (mention.span.start, mention.span.end)]
        assert edges == sorted(edges)
        for span in (span for mention in mentions for span in (mention.span, *mention.opinions)):
            assert 0 <= span.start < span.end <= len(text)
            assert text[span.start : span.end] == text[span.start : span.end].strip()
