import csv
import threading
import time

import numpy as np
import pytest
import torch
from transformers import AutoConfig, AutoModel, DistilBertConfig

from hf_kgabsa import Analyzer, InputError
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.onnx_encoder import OnnxEncoder
from hf_kgabsa.analysis.engine.runtime import Runtime
from hf_kgabsa.models import KgPivotBert, KgPivotBertConfig, Span
from hf_kgabsa.models.graph import DomainGraph


@pytest.fixture(scope="module")
def texts(root):
    with (root / "examples/sample_reviews.csv").open(encoding="utf-8", newline="") as file:
        return [row["review"] for row in csv.DictReader(file)][:60]


def found(engine, texts):
    tagged = engine.tag(texts, DomainGraph(other_terms=("tent", "staff", "showers")))
    return {(row, mention.span, mention.polarity) for row, mentions in enumerate(tagged) for mention in mentions}


def test_int8_finds_nearly_what_float32_does(engine, fast, texts):
    exact, rounded = found(engine, texts), found(fast, texts)
    assert len(exact) > 50
    assert len(exact & rounded) > 0.9 * max(len(exact), len(rounded))


def test_half_precision_finds_nearly_what_float32_does(engine, texts):
    """The GPU's path, on the CPU."""
    half = Engine(engine.tagger, "", Runtime("float16"))
    exact, rounded = found(engine, texts[:8]), found(half, texts[:8])
    assert len(exact & rounded) > 0.9 * max(len(exact), len(rounded))
    assert list(half.runtime.map(lambda x: (x @ x).dtype, [torch.eye(2)])) == [torch.float16]


@pytest.mark.parametrize("kind", ["bert", "roberta", "mpnet"])
def test_the_exported_layers_give_transformers_own_states_whatever_the_padding(tiny_tagger, own_cache, kind):
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4, "intermediate_size": 96}
    encoder = AutoModel.from_config(AutoConfig.for_model(kind, vocab_size=40, **sizes))
    with torch.no_grad():
        for weight in encoder.eval().encoder.parameters():  # Fresh weights hardly change their input.
            weight += 0.1 * torch.randn_like(weight)
        if kind == "mpnet":
            encoder.encoder.relative_attention_bias.weight.normal_(std=2)
        ids, mask = torch.randint(2, 25, (3, 12)), (torch.arange(12) < torch.tensor([[12], [7], [2]])).long()
        expected = encoder(ids, attention_mask=mask).last_hidden_state
        states = OnnxEncoder(encoder, tiny_tagger.processor.tokenizer)(ids, attention_mask=mask).last_hidden_state
    assert torch.cosine_similarity(states, expected, -1)[mask > 0].min() > 0.995


def test_a_tagger_on_mpnet_scores_words_in_int8_as_in_torch(tiny_tagger, own_cache):
    torch.manual_seed(0)
    processor, sizes = tiny_tagger.processor, {"hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4}
    encoder = AutoConfig.for_model("mpnet", vocab_size=len(processor.tokenizer) - 2, intermediate_size=96, **sizes)
    model = KgPivotBert(KgPivotBertConfig(encoder, vector_size=16)).eval()
    inputs = processor([["the", "food", "was", "great"], ["bad", "service"]], [[Span(1, 2)], []])
    with torch.no_grad():
        expected = model(**inputs).word_states
        (runtime := Runtime.choose("auto", model)).prepare(model, processor.tokenizer)
        states = model(**inputs).word_states
    assert runtime.precision == "int8"
    assert torch.cosine_similarity(states, expected, -1)[inputs["word_positions"] > 0].min() > 0.999


def test_a_model_is_exported_once_and_again_when_its_weights_change(tiny_tagger, own_cache):
    def exports():
        OnnxEncoder(tiny_tagger.model.encoder, tiny_tagger.processor.tokenizer)
        return {path: path.stat().st_mtime_ns for path in own_cache.rglob("*.onnx")}

    first = exports()
    assert (len(first), exports()) == (1, first)
    tiny_tagger.model.encoder.encoder.layer[1].output.dense.bias.data[0] += 1
    assert len(exports()) == 2


@pytest.mark.parametrize("damage", [lambda data: data[:999], lambda data: b"", lambda data: data[:-99] + bytes(99)])
def test_a_damaged_export_is_made_again(tiny_tagger, own_cache, damage):
    OnnxEncoder(tiny_tagger.model.encoder, tiny_tagger.processor.tokenizer)
    (path,) = own_cache.rglob("*.onnx")
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    OnnxEncoder(tiny_tagger.model.encoder, tiny_tagger.processor.tokenizer)
    assert path.read_bytes() == whole


def test_a_models_digest_follows_its_weights_and_thresholds(tiny_tagger, tmp_path):
    def digest(name):
        tiny_tagger.model.save_pretrained(tmp_path / name)
        return Engine.load(str(tmp_path / name)).digest

    first, copy = digest("first"), digest("copy")
    tiny_tagger.model.aspect_head.bias.data[0] += 1
    retrained = digest("first")
    tiny_tagger.model.config.aspect_threshold = 0.1
    assert first == copy
    assert len({first, retrained, digest("first")}) == 3


def test_an_encoder_of_another_build_runs_in_torch_unless_onnx_is_demanded():
    model = KgPivotBert(KgPivotBertConfig(DistilBertConfig(vocab_size=9, dim=8, n_layers=1, n_heads=1, hidden_dim=8)))
    assert Runtime.choose("auto", model).precision == "float32"
    for name, cause in (("onnx", "distilbert"), ("tensorrt", "auto, torch, onnx")):
        with pytest.raises(InputError, match=cause):
            Runtime.choose(name, model)


def test_threads_keep_the_order_and_read_only_a_little_ahead():
    read, workers, cores = [], set(), torch.get_num_threads()

    def work(number):
        workers.add(threading.get_ident())
        time.sleep(0.003 * (number % 3))
        return number

    for expected, result in enumerate(Runtime(threads=3).map(work, (read.append(n) or n for n in range(40)))):
        assert result == expected
        assert len(read) <= expected + 7
    assert (len(read), len(workers), torch.get_num_threads()) == (40, 3, cores)


def test_the_result_does_not_depend_on_the_number_of_threads(fast, texts, monkeypatch):
    monkeypatch.setattr("hf_kgabsa.models.tagging.CHUNK_TEXTS", 5)
    one, four = (Engine(fast.tagger, "", Runtime("int8", threads=threads)) for threads in (1, 4))
    assert list(one.tag(texts)) == list(four.tag(texts))


def test_offsets_are_exact_amid_arbitrary_unicode(fast):
    rng = np.random.default_rng(0)

    def noise():
        highest = rng.choice([0x80, 0x3000, 0x110000], rng.integers(0, 30))
        return "".join(map(chr, rng.integers(0, highest)))

    parts = [(noise(), noise()) for _ in range(200)]
    texts = [f"{before}\nThe bed was wonderful.\n{after}" for before, after in parts]
    for (before, _), text, mentions in zip(parts, texts, Analyzer(fast)(texts), strict=True):
        start = len(before) + len("\nThe ")
        (bed,) = (mention for mention in mentions if mention["start"] == start)
        assert (bed["aspect"], bed["end"]) == ("bed", start + 3)
        assert bed["opinions"] == [{"text": "wonderful", "start": start + 8, "end": start + 17}]
        assert all(0 <= mention["start"] < mention["end"] <= len(text) for mention in mentions)
