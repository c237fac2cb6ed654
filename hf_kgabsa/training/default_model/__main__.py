"""Rebuilds the shipped taggers, and chooses their thresholds: `make default-model`. It resumes."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.delta import save_delta
from hf_kgabsa.analysis.engine.loading import SHIPPED_TAGGERS
from hf_kgabsa.data.public.public_sets import UNSEEN_DOMAINS
from hf_kgabsa.knowledge.sources.vectors import MINILM
from hf_kgabsa.training.default_model import recipe, statement_recipe, students, teacher
from hf_kgabsa.training.default_model.stages import Stages
from hf_kgabsa.training.default_model.thresholds import tune_thresholds
from hf_kgabsa.training.evaluation import describe_machine, write_record
from hf_kgabsa.training.trainer import precision_arguments


def describe_recipe(show_marks: bool = True) -> dict[str, Any]:
    """Of the default model's first stage."""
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


def describe(name: str, stages: Stages) -> dict[str, Any]:
    if name == "base":
        adapters = {"rank": teacher.RANK, "shipped_rank": teacher.SHIPPED_RANK, "frozen_layers": teacher.FROZEN_LAYERS}
        return {"backbone": teacher.MPNET, **adapters, "rounds": stages.rounds(name)}
    if name == "fast":
        return {"backbone": MINILM, "layers": students.FAST_LAYERS, "rounds": stages.rounds(name)}
    second = {"kept_share": statement_recipe.KEPT_SHARE, "rounds": stages.rounds("statements")}
    return {**describe_recipe(stages.show_marks), "statements": second, "taught": stages.rounds(name)}


def rebuild(labels: Path, work: Path, results: Path, models: Sequence[str]) -> None:
    stages = Stages(work, labels)
    for name in models:
        folder = SHIPPED_TAGGERS[name]
        save_delta(getattr(stages, name)().model, folder, teacher.SHIPPED_RANK if name == "base" else None)
        engine = Engine.load(str(folder), "auto")
        thresholds = tune_thresholds(engine)
        engine.tagger.model.config.save_pretrained(folder)
        record = {"command": "make default-model", **describe(name, stages), "thresholds": thresholds}
        write_record(results / f"{name}_model_training.json", {**record, "machine": describe_machine()})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path, help="the folder of statement labels")
    parser.add_argument("work", type=Path, help="the folder for each stage's result")
    parser.add_argument("results", type=Path, help="the folder for each model's record: its method and dev scores")
    parser.add_argument("--models", nargs="+", choices=SHIPPED_TAGGERS, default=list(SHIPPED_TAGGERS))
    rebuild(**vars(parser.parse_args()))
