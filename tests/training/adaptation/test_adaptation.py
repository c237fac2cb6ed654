import json
import random
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch

from hf_kgabsa import Analyzer
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.loading import DEFAULT_MODEL, load_tagger
from hf_kgabsa.data.labels.labelled import LabelledReview
from hf_kgabsa.models.decoding import decode_spans
from hf_kgabsa.models.marking import TermMatcher
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.models.spans import Mention, Span
from hf_kgabsa.training.adaptation import rounds as adaptation
from hf_kgabsa.training.adaptation.calibration import calibrate, expected_aspects
from hf_kgabsa.training.adaptation.self_labels import self_labelled, without_subjects
from hf_kgabsa.training.tagger.augmentation import swapped
from hf_kgabsa.training.tagger.examples import make_examples, marked
from hf_kgabsa.training.tagger.stochastic_marks import StochasticMarks, measure_marks

TEXT = "the pad thai was good but the fan is bad"
MENTIONS = (Mention(Span(4, 12), "positive", (Span(17, 21),)), Mention(Span(30, 33), "negative", (Span(37, 40),)))


def bracketed(row):
    places = [(match.start() - 2 * n, match.end() - 2 * n - 2) for n, match in enumerate(re.finditer(r"\[.*?]", row))]
    return LabelledReview(re.sub(r"[][]", "", row), tuple(Mention(Span(*place)) for place in places))


@pytest.fixture
def example(tiny_tagger):
    return make_examples([LabelledReview(TEXT, MENTIONS)], tiny_tagger.processor)[0]


def test_a_swapped_term_takes_over_its_aspect_s_labels(example):
    rng, terms, seen = random.Random(0), [("bed",), ("best", "screen", "hinge")], set()
    for _ in range(50):
        new = swapped(example, terms, 0.7, rng)
        assert decode_spans(new.targets.aspect, 0.5) == list(new.aspects)
        for span, opinion, polarity in zip(new.aspects, ("good", "bad"), (0, 1), strict=True):
            seen.add(new.words[span.start : span.end])
            assert new.targets.polarity[span.start : span.end, polarity].all()
            assert {new.words[j] for _, j in np.argwhere(new.targets.pair[span.start : span.end] == 1)} == {opinion}
    assert seen == {*terms, ("pad", "thai"), ("fan",)}


def test_the_paper_s_marks_have_the_precision_and_recall_that_the_graph_has(example):
    assert measure_marks(marked([example], TermMatcher(["pad thai", "the"]))) == (2 / 4, 2 / 3)
    marker, rng = StochasticMarks([example], 0.5, 2 / 3, "words"), random.Random(0)
    drawn = [type(example)(example.words, example.aspects, example.targets, marker(example, rng)) for _ in range(2000)]
    assert measure_marks(drawn) == pytest.approx((0.5, 2 / 3), abs=0.02)


def test_self_labels_are_the_tagger_s_answers(engine):
    sentences = split_sentences("The soup was cold. We left.")
    soup, nothing = self_labelled(engine.tagger, sentences, TermMatcher(["soup"]))
    assert (soup.aspects, soup.marks, nothing.aspects) == ((Span(1, 2),), None, ())
    assert soup.targets.polarity[1:4].argmax(1).tolist() == [1] * 3 and not soup.targets.polarity[4].any()


def test_a_term_that_writers_often_point_at_is_unlabelled_in_every_sentence(tiny_tagger):
    rows = ["This [kettle] leaks", "this kettle broke", "the [kettles] have a [lid]", "this [spout] drips"]
    rows += ["this [lid] sticks"] * 2 + ["the [lid] fits"] * 7
    examples = make_examples(map(bracketed, rows), tiny_tagger.processor)
    # Pointed at: kettle in 2 of its 3 places, lid in 2 of 10, and spout only once.
    for share, left in ((0.7, {"kettle", "kettles", "lid", "spout"}), (0.25, {"lid", "spout"}), (0.2, {"spout"})):
        kept = without_subjects(examples, share)
        assert {e.words[span.start] for e in kept for span in e.aspects} == left
        assert all(decode_spans(e.targets.aspect, 0.5) == list(e.aspects) for e in kept)


def test_aspects_are_expected_in_the_source_s_proportion_to_opinions(engine, example):
    one_aspect = replace(example, aspects=example.aspects[:1])
    sentences = split_sentences("The soup was delicious. The waiter was rude. We went home by bus after that.")
    words = sum(len(sentence.words) for sentence in sentences)
    assert expected_aspects(engine.tagger, [example], sentences) == pytest.approx(2 / words, rel=0.15)
    assert expected_aspects(engine.tagger, [one_aspect], sentences) == pytest.approx(1 / words, rel=0.15)


def test_the_anchor_s_share_of_the_first_weights_is_mixed_back_in(tiny_tagger, monkeypatch):
    bias = tiny_tagger.model.polarity_head.bias
    start = bias.detach().clone()
    monkeypatch.setattr(adaptation, "train_tagger", lambda *_, **__: bias.data.add_(1))
    adaptation.adapt(tiny_tagger, [TEXT], adaptation.Adaptation(rounds=2, anchor_share=0.25))
    torch.testing.assert_close(bias.detach(), start + 1.5)


def test_a_held_out_sentence_is_known_however_it_was_tokenised():
    kept = adaptation.sentences_of(
        ["The bed isn't good. Wi-Fi can't cope! The fan hums."], ["the bed is n't good .", "Wi - Fi ca n't cope"]
    )
    assert [sentence.words for sentence in kept] == [("The", "fan", "hums", ".")]


@pytest.mark.parametrize("rate", [0.05, 0.15])
def test_calibration_brings_the_tagger_to_the_rate_asked_for(tiny_tagger, rate):
    rng = random.Random(0)
    texts = [" ".join(rng.choices(TEXT.split(), k=10)) for _ in range(200)]
    tiny_tagger.model.aspect_head.weight.data *= 10
    tiny_tagger.model.aspect_head.bias.data[2] = -9
    calibrate(tiny_tagger, [split_sentences(text)[0] for text in texts], TermMatcher([]), rate)
    assert sum(len(found) for found in tiny_tagger(texts)) / 2000 == pytest.approx(rate, rel=0.3)


def test_adapt_saves_a_model_with_its_card_and_does_not_learn_from_the_labelled_rows(kgabsa, root, monkeypatch):
    lines = (root / "examples/sample_reviews.csv").read_text().splitlines()[:60]
    Path("reviews.csv").write_text("\n".join(lines))
    kgabsa("analyze reviews.csv --out first")
    labelled = Path("first/reviews.jsonl").read_text().splitlines()[:5]
    Path("labels.jsonl").write_text("\n".join(labelled))
    train, learnt = adaptation.train_tagger, set()

    def watched(tagger, examples, *more, **options):
        learnt.update(example.words for example in examples)
        return train(tagger, examples[:32], *more, **options)

    monkeypatch.setattr(adaptation, "train_tagger", watched)
    # Not the engine that the tests share, which adapting would change.
    monkeypatch.setattr(Engine, "load", lambda model, *_: Engine(load_tagger(model or DEFAULT_MODEL), "default"))
    said = kgabsa("adapt reviews.csv --out model --labels labels.jsonl", 0)
    held_out = {sentence.words for line in labelled for sentence in split_sentences(json.loads(line)["text"])}
    assert len(learnt) > 50 and not learnt & held_out
    assert "before" in said and "after" in said and "model-labelled" in Path("model/README.md").read_text()
    adapted = Analyzer.from_pretrained("model")
    assert adapted(lines[1:9]) != Analyzer.from_pretrained()(lines[1:9]) and not Path("model/graph.yaml").exists()


def test_adapt_refuses_a_file_with_next_to_no_text(kgabsa):
    assert "adapting needs 1,000" in kgabsa("adapt reviews.csv --out model", 2)
    text = " ".join(f"Bed {number} is soft." for number in range(400))
    Path("all.jsonl").write_text(json.dumps({"text": text, "mentions": [{"start": 0, "end": 3}]}))
    assert "not in --labels have 0 words" in kgabsa("adapt all.jsonl --labels all.jsonl --out model", 2)
