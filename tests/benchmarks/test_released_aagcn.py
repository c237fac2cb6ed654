import random
from math import log
from pathlib import Path

import numpy as np
import pytest
import torch

from examples.benchmarks.category_results import released
from examples.benchmarks.category_results.released import ReleasedRun, ReleasedSettings, Scoring, both_ways, polar_f1
from examples.benchmarks.category_results.released_graph import (
    MutualInformation,
    read_word_lists,
    released_adjacency,
    restaurant_lists,
)
from examples.benchmarks.common.grid import settings_of
from hf_kgabsa.training.aagcn.run import CategoryCorpus, CategoryExample, Prepared

LISTS = {"meals": {"food": 1 / 2}, "kit": {"screen": 1 / 2, "fan": 1 / 3}, "quality": {"good": 1 / 2}}


def test_the_released_graph_matches_an_example_worked_by_hand():
    words = ("Food", "was", "tasty", "!")
    information = MutualInformation([words, ("food", "tasty"), ("was", "it"), ("it", "was", "!")])
    # Of 4 sentences: food and tasty are in the same 2, so log(2 * 4 / (2 * 2)). Each meets "was" less than by chance.
    edges = released_adjacency(np.array([1, 0, 1 / 2, 0]), [1, 1, 1, 1], information(words))
    expected = [
        [1, 1 * (1 / 2 + 1), 1.5 * log(2), 1 / 3],
        [1.5, 0, 0.5 * (1 / 2 + 1), 0],
        [1.5 * log(2), 0.75, 0.5, 0.5 * 1 / 1],
        [1 / 3, 0, 0.5, 0],
    ]
    assert edges == pytest.approx(np.array(expected))
    assert released_adjacency(np.array([1, 0]), [1, 1], information(("food", "tasty")))[0, 1] == log(2) + 1
    assert not information(("food", "Food")).any()


def test_a_listed_word_weighs_by_its_nearest_hop(tmp_path):
    (tmp_path / "lists.csv").write_text("entity,d1,d2\nhard_disc,\"['drive']\",\"['car', 'drive', 'hard_disc']\"\n")
    assert read_word_lists(tmp_path / "lists.csv") == {"hard disc": {"hard_disc": 1, "drive": 1 / 2, "car": 1 / 3}}


@pytest.mark.parametrize("data", ["rest15", "rest16", "mams"])
def test_the_authors_lists_have_every_category(data_dir, data):
    for category in {example.category for example in CategoryCorpus.load(data).examples}:
        assert all(
            name in restaurant_lists(role)
            for role, name in zip(released.ROLES, released.category_parts(category), strict=False)
        )


def curve(*epochs):
    return [
        Scoring(epoch, {"accuracy": dev}, dict.fromkeys(("accuracy", "macro_f1", "polar_f1"), test))
        for epoch, (dev, test) in enumerate(epochs)
    ]


def test_the_pick_on_dev_ignores_epochs_that_only_the_test_score_kept_going():
    found = both_ways(curve((0.5, 0.1), (0.7, 0.2), (0.6, 0.3), (0.6, 0.4), (0.9, 0.5)), patience=2)
    assert (found["epoch_picked_on_dev"], found["picked_on_dev"]["accuracy"]) == (2, 0.2)
    assert found["picked_on_test"]["accuracy"] == 0.5


def test_the_pick_on_test_ignores_epochs_that_only_the_dev_score_kept_going():
    found = both_ways(curve((0.1, 0.6), (0.2, 0.5), (0.3, 0.5), (0.4, 0.9)), patience=2)
    assert (found["picked_on_test"]["accuracy"], found["picked_on_dev"]["accuracy"]) == (0.6, 0.9)


def test_the_authors_macro_f1_leaves_out_neutral():
    assert polar_f1(np.array([[3, 1, 0], [0, 2, 0], [1, 1, 0]])) == pytest.approx((6 / 8 + 4 / 6) / 2)


@pytest.fixture
def make_run(tmp_path, monkeypatch, own_cache):
    rng, rows = random.Random(0), []
    for _ in range(80):
        parts = rng.sample([("meals", "food"), ("kit", rng.choice(["screen", "fan"]))], 2)
        labels = rng.sample([0, 1], 2)
        first, second = ((noun, ("good", "bad")[label]) for (_, noun), label in zip(parts, labels, strict=True))
        words = (*first, "but", "the", "thais", *second)
        rows += [CategoryExample(words, kind, label) for (kind, _), label in zip(parts, labels, strict=True)]
    corpus = CategoryCorpus(rows[:128], rows[128:144], rows[144:], [])
    monkeypatch.setattr(CategoryCorpus, "load", lambda *_: corpus)
    monkeypatch.setattr(released, "restaurant_lists", lambda role: LISTS)
    lines = (" ".join([word, *(f"{rng.gauss(0, 2):.2f}" for _ in range(8))]) for word in sorted(corpus.vocabulary))
    (tmp_path / "vectors.txt").write_text("\n".join(lines))

    def made(system, *changes):
        settings = settings_of(system, f"vectors={tmp_path / 'vectors.txt'}", *changes, kind=ReleasedSettings)
        weights = LISTS if settings.graph == "paper" else {}
        return ReleasedRun(settings, Prepared(weights, [[1, 1, 1, 4, 5, 6, 1]] * len(corpus.sentences)))

    return made


@pytest.mark.slow
def test_the_bilstm_learns_the_category_from_the_released_graph_and_keeps_its_vectors(make_run):
    run = make_run("aagcn-released", "epochs=4", "score_every=4", "blocks=1")
    scorings = list(run.scorings())
    assert [scoring.epoch for scoring in scorings[:4]] == [0, 0, 1, 1]
    # Each sentence has one label of each polarity, so a model that is blind to the category scores a half.
    assert scorings[-1].test["accuracy"] > 0.85
    word, *values = Path(run.settings.vectors).read_text().splitlines()[0].split()
    row = run.model.encoder.embeddings.weight[run.processor.tokenizer.convert_tokens_to_ids(word)]
    assert row.tolist() == pytest.approx(list(map(float, values)), abs=0.01)


@pytest.mark.parametrize("changes, edge", [((), 0.5 + 1), (("use_weights=false",), 1)])
def test_the_paper_s_graph_can_take_the_released_one_s_place(make_run, changes, edge):
    run = make_run("aagcn-released", "graph=paper", *changes)
    example = next(e for e in run.corpus.train if e.category == "meals" and e.words[0] == "food")
    ((inputs, _),) = run.batches([example], MutualInformation([]))
    assert inputs["graphs"][0, 0, 0, :2].tolist() == [1, edge]


@torch.no_grad()
def test_bert_attends_to_every_piece_and_its_graph_joins_first_pieces(make_run, tiny_backbone):
    run = make_run("aagcn-bert-released-cpu", f"backbone={tiny_backbone}", "blocks=1")
    model, examples = run.model.eval(), run.corpus.train[:1]
    ((inputs, _),) = run.batches(examples, MutualInformation([examples[0].words]))
    h = model.encode(inputs["input_ids"], inputs["attention_mask"], inputs["token_type_ids"])[0]
    firsts, edges = torch.tensor([1, 2, 3, 4, 5, 7, 8]), torch.zeros(len(h), len(h))  # "thais" has two pieces.
    edges[firsts[:, None], firsts] = inputs["graphs"][0, 0]
    nodes = model.entity_layers[0].linear(edges @ h / (edges.sum(1, keepdim=True) + 1)).relu()
    expected = model.classifier((nodes @ h.T).sum(0).softmax(0) @ h)
    torch.testing.assert_close(model(**inputs).logits[0], expected, atol=1e-4, rtol=1e-3)


@pytest.mark.parametrize("blocks", [0, 2])
def test_every_layer_of_bert_learns(make_run, tiny_backbone, blocks):
    run = make_run("aagcn-bert-released-cpu", f"backbone={tiny_backbone}", f"blocks={blocks}", "epochs=1")
    before = {name: weight.clone() for name, weight in run.model.encoder.named_parameters() if weight.ndim > 1}
    assert len(list(run.scorings())) == 1
    assert not any(weight.equal(run.model.encoder.get_parameter(name)) for name, weight in before.items())
