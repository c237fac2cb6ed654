import pytest
import torch
from transformers import AutoTokenizer, GPT2Config, GPT2LMHeadModel

from hf_kgabsa import InputError
from hf_kgabsa.training.comet import Comet, prompt

TRIPLES = [
    ("food", "RelatedTo", "pad thai"),
    ("food", "RelatedTo", "staff"),
    ("food", "IsA", "hinge"),
    ("bed", "RelatedTo", "fan"),
]


@pytest.fixture
def comet(tiny_backbone, tmp_path):
    tokenizer = AutoTokenizer.from_pretrained(tiny_backbone)
    tokenizer.save_pretrained(tmp_path)
    torch.manual_seed(0)
    config = GPT2Config(vocab_size=len(tokenizer), n_embd=64, n_layer=2, n_head=2, bos_token_id=2, eos_token_id=3)
    GPT2LMHeadModel(config).save_pretrained(tmp_path)
    return Comet.load(str(tmp_path))


def test_only_the_tail_is_learnt(comet):
    assert prompt("hot tub", "AtLocation") == "hot tub at location :"
    example = comet.example(TRIPLES[0])
    assert comet.tokenizer.convert_ids_to_tokens([i for i in example["labels"] if i != -100]) == ["pad", "thai", "."]
    assert example["labels"][-3:] == example["input_ids"][-3:]


@pytest.mark.slow
def test_a_tuned_model_completes_a_seed_with_its_related_terms(comet):
    comet.train(TRIPLES * 32, limit=1000, epochs=25, learning_rate=3e-3)
    assert set(comet.complete("Food", 8)[:2]) == {"pad thai", "staff"}
    assert comet.complete("bed", 8)[0] == "fan"


def test_a_folder_with_no_model_is_refused(tmp_path):
    with pytest.raises(InputError, match="not a causal language model"):
        Comet.load(str(tmp_path))
