import json
import re

import pytest
import torch

from hf_kgabsa import Analyzer, InputError
from hf_kgabsa.analysis.engine.delta import load_delta, save_delta
from hf_kgabsa.analysis.engine.loading import DEFAULT_MODEL


def gist(mentions):
    return [(m["aspect"], m["start"], m["polarity"], [opinion["text"] for opinion in m["opinions"]]) for m in mentions]


def test_each_mention_has_its_own_polarity_and_opinion(analyzer):
    assert gist(analyzer("😍 The room was lovely.<br />The room was dirty and the staff were friendly.")) == [
        ("room", 6, "positive", ["lovely"]),
        ("room", 32, "negative", ["dirty"]),
        ("staff", 55, "positive", ["friendly"]),
    ]


@pytest.mark.parametrize("filler", ["We went there on a Friday. ", "then we went there on a friday and "])
def test_a_long_review_is_read_to_its_end(analyzer, filler):
    text = filler * 300 + "the pizza was excellent"
    assert gist(analyzer(text))[-1] == ("pizza", len(text) - 19, "positive", ["excellent"])


def test_missing_values_have_no_mentions_and_other_types_are_refused(analyzer):
    assert analyzer([None, float("nan"), ""]) == [[], [], []]
    with pytest.raises(InputError, match="index 1"):
        analyzer(["fine", {"text": "fine"}])


def test_python_gives_what_the_command_wrote(sample_analysis):
    analyzer = Analyzer.from_pretrained()
    rows = [json.loads(line) for line in (sample_analysis / "reviews.jsonl").read_text("utf-8").splitlines()]
    texts = [row["text"] for row in rows]
    assert analyzer(texts, kg=analyzer.build_graph(texts)) == [row["mentions"] for row in rows]


def test_most_hard_sentences_are_right(analyzer, hard_sentences):
    cases = [json.loads(line) for line in hard_sentences.read_text("utf-8").splitlines()]
    texts = [case["text"] for case in cases]
    for graph in (None, analyzer.build_graph(texts)):
        met = []
        for case, mentions in zip(cases, analyzer(texts, graph), strict=True):
            met += [] if case["expect"] else [not mentions]
            for word, occurrence, polarity in case["expect"]:
                start, end = list(re.finditer(re.escape(word), case["text"]))[occurrence - 1].span()
                met.append(any(m["start"] <= start and end <= m["end"] and m["polarity"] == polarity for m in mentions))
        assert sum(met) / len(met) >= 0.85


def test_a_delta_restores_a_model_to_within_its_rounding(tiny_tagger, tmp_path):
    with torch.no_grad():
        for parameter in tiny_tagger.model.encoder.encoder.parameters():
            parameter += torch.empty_like(parameter).uniform_(-0.1, 0.1)
    save_delta(tiny_tagger.model, tmp_path)
    torch.testing.assert_close(
        load_delta(tmp_path).state_dict(), tiny_tagger.model.state_dict(), atol=0.1 / 250, rtol=0
    )


def test_all_shipped_weights_are_under_30_megabytes():
    sizes = [file.stat().st_size for file in DEFAULT_MODEL.parent.glob("*_model/*.safetensors")]
    assert len(sizes) == 5 and sum(sizes) < 30_000_000


def test_a_whole_checkpoint_gives_the_deltas_answers(engine, analyzer, tmp_path):
    engine.tagger.model.save_pretrained(tmp_path)
    engine.tagger.processor.save_pretrained(tmp_path)
    text = "The soup was cold, but what a view!"
    assert Analyzer.from_pretrained(tmp_path, runtime="torch")(text) == analyzer(text) != []


def test_a_checkpoint_of_another_kind_is_refused(tiny_backbone):
    with pytest.raises(InputError, match="its type is bert"):
        Analyzer.from_pretrained(tiny_backbone)
