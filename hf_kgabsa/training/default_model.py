"""Rebuilds the shipped model: `make default-model`. A stage whose result is in the work folder is not run again."""

from __future__ import annotations

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from hf_kgabsa.analysis.delta import save_delta
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.loading import DEFAULT_MODEL, load_tagger
from hf_kgabsa.data.public_sets import UNSEEN_DOMAINS, load_public_set
from hf_kgabsa.knowledge.vectors import MINILM
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training import student, teacher
from hf_kgabsa.training.distillation import blend_with_saved_scores, save_scores
from hf_kgabsa.training.evaluation import describe_machine, mean_f1, score
from hf_kgabsa.training.trainer import precision_arguments

ASPECT_THRESHOLDS = (0.35, 0.4, 0.45, 0.5, 0.55, 0.6)


def stage(folder: Path, train: Callable[[], Tagger]) -> Tagger:
    """The tagger saved in `folder`, trained first if it is not there."""
    if not folder.exists():
        tagger, partial = train(), folder.with_suffix(".partial")
        tagger.model.save_pretrained(partial)
        tagger.processor.save_pretrained(partial)
        partial.rename(folder)
    return load_tagger(folder)


def train_student(work: Path, show_marks: bool = True) -> Tagger:
    """Without `show_marks`, the control that a graph's gain is measured against."""
    suffix = "" if show_marks else "-no-marks"
    return stage(work / f"second{suffix}", lambda: _distil(work, f"first{suffix}", show_marks))


def _distil(work: Path, first: str, show_marks: bool) -> Tagger:
    taught_by = stage(work / "teacher", teacher.train_teacher)
    tagger = stage(work / first, lambda: student.train_on_labels(show_marks))
    blended = []
    for name, load in teacher.TRAINING_SETS.items():
        examples, scores = load(tagger.processor), work / f"{name}.safetensors"
        if not scores.exists():
            save_scores(taught_by, examples, scores)
        blended += blend_with_saved_scores(examples, scores)
    student.train_on_teacher(tagger, blended, show_marks)
    return tagger


def _dev_scores(tagger: Tagger, threshold: float) -> dict[str, float]:
    tagger.model.config.aspect_threshold = threshold
    engine = Engine(tagger, "default")
    scores = mean_f1({domain: score(engine, load_public_set(domain, "dev")) for domain in UNSEEN_DOMAINS})
    print(f"Aspect threshold {threshold}: {scores}", flush=True)
    return scores


def rebuild(work: Path, record: Path) -> None:
    work.mkdir(parents=True, exist_ok=True)
    tagger = train_student(work)
    dev = {threshold: _dev_scores(tagger, threshold) for threshold in ASPECT_THRESHOLDS}
    best = max(dev, key=lambda threshold: dev[threshold]["aspect_polarity"])
    tagger.model.config.aspect_threshold = best
    save_delta(tagger.model, DEFAULT_MODEL)
    method = {
        "command": "make default-model",
        "backbone": MINILM,
        "teacher": teacher.TEACHER_BACKBONE,
        "training_data": {
            **{domain: ["train", "dev"] for domain in teacher.DMASTE_DOMAINS},
            "mams": ["train"],
            "devices": ["train"],
        },
        "recipes": {
            "teacher": asdict(teacher.TEACHER_RECIPE),
            "first": asdict(student.FIRST_RECIPE),
            "second": asdict(student.SECOND_RECIPE),
        },
        "bfloat16": precision_arguments().get("bf16", False),
        "tuned_on": {domain: ["dev"] for domain in UNSEEN_DOMAINS},
        "mean_dev_f1_by_aspect_threshold": dev,
        "aspect_threshold": best,
        "machine": describe_machine(),
    }
    record.write_text(json.dumps(method, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder for each stage's result")
    parser.add_argument("record", type=Path, help="the JSON file for the method and the dev scores")
    rebuild(**vars(parser.parse_args()))
