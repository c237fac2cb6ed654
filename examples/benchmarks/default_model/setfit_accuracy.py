"""Trains SetFit's ABSA on the default model's data, and scores it on the four unseen domains."""

from __future__ import annotations

import argparse
import json
import shlex
import subprocess
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from hf_kgabsa.data.labels.labelled import LabelledReview
from hf_kgabsa.data.public.public_sets import UNSEEN_DOMAINS, load_public_set
from hf_kgabsa.models.spans import Mention
from hf_kgabsa.training.default_model.__main__ import describe_recipe
from hf_kgabsa.training.evaluation import describe_machine, mean_f1, write_record
from hf_kgabsa.training.evaluation.scores import Scores, count_spans, scores_of

PEER = Path(__file__).with_name("setfit_peer.py")
THRESHOLDS = tuple(step / 20 for step in range(1, 17))

Predictions = dict[str, list[tuple[LabelledReview, list[Mention]]]]


def training_rows(sets: Mapping[str, list[str]]) -> Iterator[dict[str, Any]]:
    """As for the default model, it stays open whether a mention that MAMS calls neutral is an aspect."""
    for name, splits in sets.items():
        undecided = "neutral" if name == "mams" else None
        for review in (review for split in splits for review in load_public_set(name, split)):
            aspects = [
                {"start": m.span.start, "end": m.span.end, "polarity": None if m.polarity == undecided else m.polarity}
                for m in review.mentions
            ]
            yield {"text": review.text, "aspects": aspects}


def write_lines(path: Path, rows: Iterable[Mapping[str, Any]]) -> None:
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def predict(python: Path, work: Path, split: str, *options: str) -> Predictions:
    """Each domain's reviews, with the mentions that the peer finds in them."""
    gold = {domain: load_public_set(domain, split) for domain in UNSEEN_DOMAINS}
    texts, out = work / f"{split}-texts.jsonl", work / f"{split}-predicted.jsonl"
    write_lines(texts, ({"text": review.text} for reviews in gold.values() for review in reviews))
    subprocess.run([python, PEER, "predict", work / "model", texts, out, *options], check=True)
    rows = map(json.loads, out.read_bytes().splitlines())
    return {
        domain: [
            (review, [Mention.from_dict(aspect, review.text) for aspect in row["aspects"]])
            for review, row in zip(reviews, islice(rows, len(reviews)), strict=True)
        ]
        for domain, reviews in gold.items()
    }


def score(predictions: Predictions, threshold: float = 0.0) -> dict[str, Scores]:
    """SetFit finds no opinion words, so it has no score for triples."""
    scores = {}
    for domain, pairs in predictions.items():
        found = ([mention for mention in mentions if mention.score >= threshold] for _, mentions in pairs)
        scores[domain] = {**scores_of(count_spans(found, (review.mentions for review, _ in pairs))), "triple": None}
    return scores


def tune_threshold(python: Path, work: Path) -> dict[str, Any]:
    """Stores the best value with the model, and returns a record."""
    candidates = predict(python, work, "dev", "--threshold", "0")
    f1 = {value: mean_f1(score(candidates, value))["aspect_polarity"] for value in THRESHOLDS}
    chosen = max(f1, key=f1.__getitem__)
    (work / "model" / "threshold.json").write_text(f"{chosen}\n", encoding="utf-8")
    recall = {domain: its["aspect"]["recall"] for domain, its in score(candidates).items()}
    return {"chosen": chosen, "level": "aspect_polarity", "mean_dev_f1": f1, "dev_recall_of_candidates": recall}


def main(work: Path, record: Path, python: Path) -> None:
    sets, model = describe_recipe()["training_data"], work / "model"
    if not model.exists():
        work.mkdir(parents=True, exist_ok=True)
        write_lines(work / "train.jsonl", training_rows(sets))
        subprocess.run([python, PEER, "train", work / "train.jsonl", model], check=True)
    threshold = tune_threshold(python, work)
    scores = score(predict(python, work, "test"))
    arguments = shlex.join(map(str, (work, record, "--python", python)))
    result = {
        "command": f"python -m examples.benchmarks.default_model.setfit_accuracy {arguments}",
        "model": json.loads((model / "training.json").read_bytes()),
        "training_data": sets,
        "tuned_on": {domain: ["dev"] for domain in UNSEEN_DOMAINS},
        "aspect_threshold": threshold,
        "split": "test",
        "machine": describe_machine(),
        "scores": scores,
        "mean_f1": mean_f1(scores),
    }
    write_record(record, result)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder for the peer's data, model and predictions")
    parser.add_argument("record", type=Path, help="the JSON file for the scores")
    parser.add_argument("--python", type=Path, required=True, help="the interpreter of SetFit's environment")
    main(**vars(parser.parse_args()))
