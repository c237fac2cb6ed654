"""Trains the default model's recipe with no marks at all, and scores it. A graph's gain is measured against this."""

from __future__ import annotations

import argparse
from pathlib import Path

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.data.public.public_sets import UNSEEN_DOMAINS, load_public_set
from hf_kgabsa.training.default_model.__main__ import describe
from hf_kgabsa.training.default_model.stages import Stages
from hf_kgabsa.training.default_model.thresholds import tune_thresholds
from hf_kgabsa.training.evaluation import describe_machine, mean_f1, score, write_record


def main(labels: Path, work: Path, record: Path) -> None:
    stages = Stages(work, labels, show_marks=False)
    engine = Engine(stages.default(), "control")
    thresholds = tune_thresholds(engine, marks=False)
    scores = {domain: score(engine, load_public_set(domain, "test"), marks=False) for domain in UNSEEN_DOMAINS}
    result = {
        "command": "make control",
        **describe("default", stages),
        "thresholds": thresholds,
        "split": "test",
        "machine": describe_machine(),
        "scores": scores,
        "mean_f1": mean_f1(scores),
    }
    write_record(record, result)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path, help="the folder of statement labels")
    parser.add_argument("work", type=Path, help="the folder for each stage's result, the teacher's among them")
    parser.add_argument("record", type=Path, help="the JSON file for the scores")
    main(**vars(parser.parse_args()))
