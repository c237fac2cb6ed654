import json

import pytest

from hf_kgabsa.data.public.public_sets import UNSEEN_DOMAINS, load_public_set
from hf_kgabsa.training.default_model.statement_labels import parse_synthetic, read_keyed, read_synthetic
from hf_kgabsa.training.tagger.examples import make_examples

LINE = (
    "Bought in May. {- the [lid] <leaks> | leaks | lid leaks} so {! <make it tighter> | lid}, {+ <love> it | overall}"
)


def test_a_synthetic_line_gives_its_text_and_offsets():
    review = parse_synthetic(LINE)

    def at(span):
        return review.text[span.start : span.end]

    assert review.text == "Bought in May. the lid leaks so make it tighter, love it"
    assert [(at(s.span), s.polarity, s.request, s.overall, s.point) for s in review.statements] == [
        ("the lid leaks", "negative", False, False, "lid leaks"),
        ("make it tighter", "negative", True, False, ""),
        ("love it", "positive", False, True, ""),
    ]
    assert [(at(m.span), *map(at, m.opinions)) for m in review.mentions] == [("lid", "leaks")]


def test_statements_become_word_targets(tiny_tagger):
    plain, said = make_examples([parse_synthetic(LINE)], tiny_tagger.processor)
    assert plain.targets.statement.argmax(1).tolist() == [0, 0, 0, 0]
    assert said.targets.statement.argmax(1).tolist() == [1, 2, 2, 0, 1, 2, 2, 0, 1, 2]
    assert said.targets.traits[[0, 3, 4, 8]].tolist() == [[0, 0], [-1, -1], [1, 0], [0, 1]]


@pytest.mark.slow
def test_no_synthetic_review_is_a_measuring_sentence(root, hard_sentences):
    files = hard_sentences.parent.glob("*-sentences.jsonl")
    measuring = {json.loads(line)["text"].lower() for file in files for line in file.read_text("utf-8").splitlines()}
    texts = {review.text.lower() for review in read_synthetic(root / "examples/statement_labels/synthetic")}
    assert len(texts) > 9000
    assert not texts & measuring


def test_every_label_is_of_a_permitted_sentence_and_none_of_a_scored_one(root, data_dir):
    labelled = {r.text for r, _ in read_keyed(root / "examples/statement_labels/labels.jsonl") if r.statements}
    scored = {review.text for domain in UNSEEN_DOMAINS for review in load_public_set(domain, "test")}
    assert len(labelled) > 20_000
    assert not {text for text in labelled & scored if len(text.split()) > 6}
