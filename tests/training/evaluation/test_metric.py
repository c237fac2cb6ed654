import doctest
import random
import runpy

import datasets
import evaluate
import pytest
from seqeval.metrics import f1_score, precision_score, recall_score
from seqeval.scheme import IOB2

from hf_kgabsa import AbsaMetric


def mention(start, end, polarity, *opinions):
    return {"start": start, "end": end, "polarity": polarity, "opinions": [{"start": a, "end": b} for a, b in opinions]}


def test_aspect_scores_are_strict_seqevals():
    rng = random.Random(0)

    def review():
        starts = sorted(rng.sample(range(0, 12, 3), rng.randrange(4)))
        return [mention(start, start + rng.choice([1, 2]), rng.choice(["positive", "negative"])) for start in starts]

    def tags(mentions, typed):
        row = ["O"] * 12
        for m in mentions:
            for index in range(m["start"], m["end"]):
                row[index] = ("B-" if index == m["start"] else "I-") + (m["polarity"] if typed else "aspect")
        return row

    predictions, references = [review() for _ in range(80)], [review() for _ in range(80)]
    assert isinstance(AbsaMetric(), evaluate.Metric)
    scores = AbsaMetric().compute(predictions=predictions, references=references)
    for level, typed in (("aspect", False), ("aspect_polarity", True)):
        rows = [[tags(mentions, typed) for mentions in side] for side in (references, predictions)]
        for name, reference in (("precision", precision_score), ("recall", recall_score), ("f1", f1_score)):
            assert scores[level][name] == pytest.approx(reference(*rows, mode="strict", scheme=IOB2))
    assert scores["triple"] is None


def test_a_triple_needs_its_aspect_opinion_and_polarity():
    references = [[mention(0, 3, "positive", (4, 8), (9, 12)), mention(20, 23, "negative", (24, 28))], []]
    predictions = [
        [mention(0, 3, "positive", (4, 8), (9, 13)), mention(20, 23, "neutral", (24, 28))],
        [mention(0, 3, "positive", (4, 8))],
    ]
    triple = AbsaMetric().compute(predictions=predictions, references=references)["triple"]
    assert triple == pytest.approx(
        {"precision": 1 / 4, "recall": 1 / 3, "f1": 2 / 7, "correct": 1, "predicted": 4, "gold": 3}
    )


def test_the_docstrings_example_is_true():
    (example,) = doctest.DocTestFinder(recurse=False).find(AbsaMetric)
    assert doctest.DocTestRunner().run(example) == (0, 4)


@pytest.mark.slow
def test_the_trainer_example_learns_and_counts_every_gold_span_once(root, tiny_backbone, tmp_path):
    rows = [
        {"tokens": ["the", "pad", "thai", "was", "great"], "tags": [0, 1, 2, 0, 3]},
        {"tokens": ["bad", "bed"], "tags": [3, 1]},
        {"tokens": ["it", "is", "good"], "tags": [0, 0, 3]},
    ]
    data = {"train": datasets.Dataset.from_list(rows * 8), "test": datasets.Dataset.from_list(rows)}
    make_trainer = runpy.run_path(str(root / "examples/train_with_trainer.py"))["make_trainer"]
    settings = {"learning_rate": 3e-3, "num_train_epochs": 15, "per_device_eval_batch_size": 2, "use_cpu": True}
    trainer = make_trainer(tiny_backbone, data, str(tmp_path), **settings)
    trainer.train()
    scores = trainer.evaluate()
    assert (scores["eval_gold"], scores["eval_f1"]) == (2, 1.0)
