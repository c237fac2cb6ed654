"""Rebuilds the shipped model: `make default-model`. A stage whose result is in the work folder is not run again."""

from __future__ import annotations

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.delta import save_delta
from hf_kgabsa.analysis.engine.loading import DEFAULT_MODEL, load_tagger
from hf_kgabsa.data.public.public_sets import UNSEEN_DOMAINS
from hf_kgabsa.knowledge.sources.vectors import MINILM
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.default_model import recipe, statement_recipe
from hf_kgabsa.training.default_model.thresholds import tune_statement_threshold, tune_thresholds
from hf_kgabsa.training.evaluation import describe_machine, write_record
from hf_kgabsa.training.trainer import precision_arguments


def stage(folder: Path, train: Callable[[], Tagger]) -> Tagger:
    """The tagger saved in `folder`, trained first if it is not there."""
    if not folder.exists():
        unfinished = folder.with_suffix(".partial")
        save_delta(train().model, unfinished)
        unfinished.rename(folder)
    return load_tagger(folder)


def train(work: Path, labels: Path) -> Tagger:
    tagger = statement_recipe.with_statement_heads(stage(work / "aspects", partial(train_aspects, work)))
    lessons = cache(partial(statement_recipe.Lessons.read, labels))

    def train_round(start: Tagger, seed: int, rate: float, rival_weight: float) -> Tagger:
        schedule = replace(statement_recipe.RECIPE, seed=seed, learning_rate=rate)
        labelled = sum(len(split_sentences(r.text)) for r, _ in lessons().reviews if r.statements is not None)
        write_record(work / f"statements-{seed}.json", {**asdict(schedule), "model_labelled_sentences": labelled})
        return statement_recipe.train_round(start, lessons(), schedule, rival_weight)

    for seed, settings in enumerate(statement_recipe.ROUNDS):
        tagger = stage(work / f"statements-{seed}", partial(train_round, tagger, seed, *settings))
    return tagger


def train_aspects(work: Path, show_marks: bool = True) -> Tagger:
    """The first stage. Without `show_marks`, the control that a graph's gain is measured against."""
    name = "run" if show_marks else "control"
    tagger = recipe.first_start()
    for seeds, rate in recipe.ROUNDS:
        recipes = [replace(recipe.RECIPE, seed=seed, learning_rate=rate, show_marks=show_marks) for seed in seeds]
        runs = [stage(work / f"{name}-{r.seed}", partial(recipe.train_run, tagger, r)) for r in recipes]
        tagger = recipe.averaged(runs)
    return tagger


def describe_recipe(show_marks: bool = True) -> dict[str, Any]:
    settings = asdict(replace(recipe.RECIPE, show_marks=show_marks))
    return {
        "backbone": MINILM,
        "training_data": {**{domain: ["train", "dev"] for domain in recipe.DMASTE_DOMAINS}, "mams": ["train"]},
        "recipe": {name: value for name, value in settings.items() if name != "learning_rate"},
        "rounds": [{"seeds": seeds, "learning_rate": rate} for seeds, rate in recipe.ROUNDS],
        "mams_sentences": recipe.MAMS_SENTENCES,
        "share_without_aspect": recipe.SHARE_WITHOUT_ASPECT,
        "bfloat16": precision_arguments()["bf16"],
        "tuned_on": {domain: ["dev"] for domain in UNSEEN_DOMAINS},
    }


def rebuild(labels: Path, work: Path, record: Path) -> None:
    tagger = train(work, labels)
    engine = Engine(tagger, "default")
    thresholds = {"statement_threshold": tune_statement_threshold(engine), **tune_thresholds(engine)}
    save_delta(tagger.model, DEFAULT_MODEL)
    rounds = [
        {**json.loads((work / f"statements-{seed}.json").read_bytes()), "rival_weight": rival_weight}
        for seed, (_, rival_weight) in enumerate(statement_recipe.ROUNDS)
    ]
    second = {"kept_share": statement_recipe.KEPT_SHARE, "rounds": rounds, "tuned_on": {"apps": ["dev"]}}
    method = {"command": "make default-model", **describe_recipe(), "statements": second, "thresholds": thresholds}
    write_record(record, {**method, "machine": describe_machine()})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path, help="the folder of statement labels")
    parser.add_argument("work", type=Path, help="the folder for each stage's result")
    parser.add_argument("record", type=Path, help="the JSON file for the method and the dev scores")
    rebuild(**vars(parser.parse_args()))
