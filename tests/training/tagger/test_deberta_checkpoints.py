"""Tiny random checkpoints with the files that Microsoft's DeBERTa repos have: no safetensors and no tokenizer.json."""

import io
import json
from pathlib import Path

import pytest
import sentencepiece
import torch
from tokenizers import ByteLevelBPETokenizer
from transformers import AutoModel, DebertaConfig, DebertaV2Config

from hf_kgabsa import InputError
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.training.jobs import train_model
from hf_kgabsa.training.settings import read_settings

pytestmark = pytest.mark.slow

NOUNS = ["screen", "hinge", "food", "staff"]
TEXTS = [f"the {noun} was {opinion}" for noun in NOUNS for opinion in ("good", "bad")] * 8
SIZES = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
SIZES |= {"relative_attention": True, "pos_att_type": "c2p|p2c", "position_biased_input": False, "type_vocab_size": 0}


def version_1(folder):
    pieces = ByteLevelBPETokenizer()
    pieces.train_from_iterator(
        TEXTS, show_progress=False, special_tokens=["[PAD]", "[CLS]", "[SEP]", "[UNK]", "[MASK]"]
    )
    pieces.save_model(str(folder))
    (folder / "tokenizer_config.json").write_text(json.dumps({"do_lower_case": False, "vocab_type": "gpt2"}))
    return DebertaConfig(vocab_size=pieces.get_vocab_size(), **SIZES)


def version_3(folder):
    specials = {"pad": "[PAD]", "bos": "[CLS]", "eos": "[SEP]", "unk": "[UNK]"}
    options = {f"{role}_piece": piece for role, piece in specials.items()}
    options |= {f"{role}_id": index for index, role in enumerate(specials)}
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(TEXTS),
        model_writer=(model := io.BytesIO()),
        vocab_size=30,
        hard_vocab_limit=False,
        minloglevel=2,
        **options,
    )
    (folder / "spm.model").write_bytes(model.getvalue())
    (folder / "tokenizer_config.json").write_text(json.dumps({"do_lower_case": False, "vocab_type": "spm"}))
    return DebertaV2Config(vocab_size=40, position_buckets=16, share_att_key=True, norm_rel_ebd="layer_norm", **SIZES)


@pytest.fixture(params=[version_1, version_3])
def flags(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (folder := Path("backbone")).mkdir()
    config = request.param(folder)
    config.save_pretrained(folder)
    torch.manual_seed(0)
    weights = AutoModel.from_config(config).state_dict(prefix="deberta.")
    torch.save({**weights, "lm_predictions.lm_head.bias": torch.zeros(config.vocab_size)}, folder / "pytorch_model.bin")
    Path("train.conll").write_text("\n".join("{} O\n{} B\n{} O\n{} O\n".format(*text.split()) for text in TEXTS))
    return "train.conll --backbone backbone --architecture deberta --modified-attention --precision fp32 --out model"


def test_it_trains_and_reloads(flags):
    train_model(*read_settings(f"{flags} --epochs 15 --learning-rate 5e-3 --head-learning-rate 5e-3".split()))
    tagger = Engine.load("model").tagger
    tokenizer = tagger.processor.tokenizer
    assert not list(Path("model").glob("*.bin"))
    (masked,) = tagger.processor.encode([["the", tokenizer.mask_token, "was"]])
    assert masked.ids[masked.positions[1] : masked.positions[2]] == [tokenizer.mask_token_id]
    assert tokenizer.unk_token_id not in masked.ids
    (mentions,) = tagger(["the hinge was bad"])
    assert [(mention.span.start, mention.span.end) for mention in mentions] == [(4, 9)]


def test_a_pickle_that_holds_more_than_weights_is_refused(flags):
    torch.save({"made": Path("anywhere")}, "backbone/pytorch_model.bin")
    with pytest.raises(InputError, match="holds more than weights"):
        train_model(*read_settings(flags.split()))
