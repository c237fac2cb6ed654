import math

import pytest
import torch
from transformers import AutoModel, AutoProcessor, DebertaConfig, DebertaV2Config

from hf_kgabsa.models import KgDebertaForTokenClassification, KgPivotBertProcessor, Span
from hf_kgabsa.models.encoders import load_encoder
from hf_kgabsa.models.modified_attention import MarkedPositions
from hf_kgabsa.training.tagger.transplant import as_deberta

HEADS, D, REACH = 2, 4, 8
SIZES = {
    "vocab_size": 32,
    "hidden_size": HEADS * D,
    "num_hidden_layers": 2,
    "num_attention_heads": HEADS,
    "intermediate_size": 16,
    "relative_attention": True,
    "pos_att_type": ["c2p", "p2c"],
    "position_biased_input": False,
    "initializer_range": 0.5,
}
CONFIGS = {
    "v1": lambda: DebertaConfig(**SIZES, max_relative_positions=REACH),
    "v2": lambda: DebertaV2Config(**SIZES, max_relative_positions=REACH),
    "v3": lambda: DebertaV2Config(**SIZES, position_buckets=REACH, share_att_key=True, norm_rel_ebd="layer_norm"),
}
SENTENCES = [["the", "pad", "thais", "was", "good"], ["bad", "food"]]
MARKS = [[Span(1, 3)], []]


@pytest.fixture(params=CONFIGS)
def stock(request):
    torch.manual_seed(0)
    return AutoModel.from_config(CONFIGS[request.param]()).eval()


@pytest.fixture
def plain_processor(tiny_backbone):
    return KgPivotBertProcessor.from_backbone(tiny_backbone, pivot_tokens=False)


def tagger_on(encoder, modified):
    return KgDebertaForTokenClassification.from_encoder(encoder, modified_attention=modified).eval()


def projections(layer, hidden, table):
    """Qc, Kc, Vc, Qp and Kp, each as (rows, heads, d)."""
    if hasattr(layer, "in_proj"):
        q, k, v = layer.in_proj(hidden).view(-1, HEADS, 3, D).unbind(2)
        q, v = q + layer.q_bias.view(HEADS, D), v + layer.v_bias.view(HEADS, D)
        parts = q, k, v, layer.pos_q_proj(table), layer.pos_proj(table)
    else:
        shared = layer.share_att_key
        pos_query, pos_key = (
            (layer.query_proj, layer.key_proj) if shared else (layer.pos_query_proj, layer.pos_key_proj)
        )
        parts = (
            layer.query_proj(hidden),
            layer.key_proj(hidden),
            layer.value_proj(hidden),
            pos_query(table),
            pos_key(table),
        )
    return [part.reshape(-1, HEADS, D) for part in parts]


@torch.no_grad()
def test_modified_attention_is_equation_4(stock):
    model, marked = tagger_on(stock, True), torch.tensor([0, 1, 1, 0])
    layers, hidden = model.encoder.encoder, torch.randn(4, HEADS * D)
    layer, table = layers.layer[0].attention.self, layers.get_rel_embedding()
    qc, kc, vc, qp, kp = projections(layer, hidden, table)
    m = model.mark_embeddings.weight[marked]
    qm, km = layer.marks.query(m).view(-1, HEADS, D), layer.marks.key(m).view(-1, HEADS, D)
    expected = torch.empty(4, HEADS, D)
    for h in range(HEADS):
        for i in range(4):
            # DeBERTa's released code, and so its weights, use the distance i - j in both position terms.
            scores = [
                qc[i, h] @ kc[j, h]
                + qc[i, h] @ kp[i - j + REACH, h]
                + kc[j, h] @ qp[i - j + REACH, h]
                + qc[i, h] @ km[j, h]
                + qm[i, h] @ kc[j, h]
                for j in range(4)
            ]
            expected[i, h] = (torch.stack(scores) / math.sqrt(5 * D)).softmax(0) @ vc[:, h]

    positions = MarkedPositions(layers.get_rel_pos(hidden[None]), model.mark_embeddings.weight, marked[None])
    found, _ = layer(hidden[None], torch.ones(1, 1, 4, 4), relative_pos=positions, rel_embeddings=table)
    torch.testing.assert_close(found[0], expected.flatten(1), atol=1e-4, rtol=1e-4)


def test_without_modified_attention_the_encoder_is_transformers_own(stock, tiny_tagger):
    inputs = tiny_tagger.processor(SENTENCES)
    expected = stock(inputs["input_ids"], inputs["attention_mask"]).last_hidden_state
    assert tagger_on(stock, False).encode_words(**inputs)[0].equal(expected[0, [1, 2, 3, 5, 6]])


def test_marks_reach_every_piece_of_a_word_and_add_no_token(plain_processor):
    inputs = plain_processor(SENTENCES, MARKS)
    assert inputs["mark_ids"].tolist() == [[0, 0, 1, 1, 1, 0, 0, 0], [0] * 8]
    assert inputs["input_ids"].equal(plain_processor(SENTENCES)["input_ids"])


def test_a_mark_changes_its_own_sentence_and_padding_changes_nothing(stock, plain_processor):
    model = tagger_on(stock, True)
    marked, bare = (model(**plain_processor(SENTENCES, marks)).logits for marks in (MARKS, None))
    assert not torch.allclose(marked[0], bare[0], atol=1e-3)
    torch.testing.assert_close(marked[1, :2], model(**plain_processor(SENTENCES[1:])).logits[0])


@pytest.mark.parametrize("modified", [False, True])
def test_it_runs_in_bfloat16(stock, tiny_backbone, modified):
    inputs = KgPivotBertProcessor.from_backbone(tiny_backbone, pivot_tokens=not modified)(SENTENCES)
    with torch.autocast("cpu", torch.bfloat16):
        assert tagger_on(stock, modified)(**inputs).logits.isfinite().all()


def test_a_saved_model_gives_the_same_answers(stock, plain_processor, tmp_path):
    model = tagger_on(stock, True)
    model.save_pretrained(tmp_path)
    plain_processor.save_pretrained(tmp_path)
    loaded, info = AutoModel.from_pretrained(tmp_path, output_loading_info=True)
    assert not info["missing_keys"] and not info["unexpected_keys"]
    inputs = AutoProcessor.from_pretrained(tmp_path)(SENTENCES, MARKS)
    torch.testing.assert_close(loaded(**inputs).logits, model(**plain_processor(SENTENCES, MARKS)).logits)


@pytest.mark.parametrize("modified", [False, True])
def test_a_transplanted_bert_starts_out_answering_as_bert(tiny_backbone, plain_processor, modified):
    bert = load_encoder(tiny_backbone, None)
    for layer in bert.encoder.layer:
        layer.attention.self.query.weight.data *= 300  # Or attention is all but uniform, whatever its scale.
    model = tagger_on(as_deberta(bert, modified), modified)
    if modified:
        model.mark_embeddings.weight.data.zero_()
    inputs = plain_processor(SENTENCES[1:])
    expected = bert(inputs["input_ids"]).last_hidden_state[:, 1:3]
    torch.testing.assert_close(model.encode_words(**inputs), expected, atol=1e-4, rtol=1e-4)


def test_a_checkpoint_that_is_no_deberta_is_refused(tiny_backbone):
    with pytest.raises(ValueError, match="its type is bert"):
        KgDebertaForTokenClassification.from_backbone(tiny_backbone)
