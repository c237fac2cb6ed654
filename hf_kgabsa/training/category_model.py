"""Rebuilds the shipped category model: `make category-model`. A finished stage in the work folder is not run again."""

from __future__ import annotations

import argparse
import json
import zlib
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np
from scipy.special import softmax

from hf_kgabsa.analysis.delta import save_delta
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.loading import CATEGORY_MODEL
from hf_kgabsa.data.named_categories import NAMES
from hf_kgabsa.knowledge.downloads import whole_or_nothing
from hf_kgabsa.knowledge.graph_files import write_text
from hf_kgabsa.knowledge.vectors import MINILM
from hf_kgabsa.training.category_lessons import make_lessons
from hf_kgabsa.training.category_scores import tune_mentions
from hf_kgabsa.training.category_student import FROZEN_LAYERS, train_student
from hf_kgabsa.training.category_teacher import TEACHER, Question, Teacher, make_questions
from hf_kgabsa.training.evaluation import describe_machine, write_record
from hf_kgabsa.training.fitting import Schedule

HYPOTHESES = {"about": "This is about the {}.", "good": "The {} was good.", "bad": "The {} was bad."}
SCHEDULE = Schedule(
    epochs=2, batch_size=64, learning_rate=1e-4, head_learning_rate=2e-3, max_grad_norm=1.0, group_by_length=False
)
# What the teacher finds neither good nor bad is neutral, but it doubts too readily for that to count in full.
NEUTRAL_WEIGHT = 0.3


def questions_in(work: Path) -> list[Question]:
    if not (path := work / "questions.json").exists():
        work.mkdir(parents=True, exist_ok=True)
        write_text(path, json.dumps([(question.text, question.name) for question in make_questions()]))
    return [Question(*pair) for pair in json.loads(path.read_bytes())]


def teacher_logits(work: Path, questions: Sequence[Question], hypothesis: str) -> np.ndarray:
    if not (path := work / f"logits-{zlib.crc32(hypothesis.encode()):x}.npy").exists():
        logits = Teacher()(questions, hypothesis).astype(np.float16)
        with whole_or_nothing(path) as partial, partial.open("wb") as file:
            np.save(file, logits, allow_pickle=False)
    return np.load(path).astype(np.float32)


def targets(about: np.ndarray, good: np.ndarray, bad: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """From the teacher's logits, the probability of a mention, and of a mention with each polarity."""
    topical, positive, negative = (softmax(logits, 1)[:, 2] for logits in (about, good, bad))
    voiced = np.maximum(positive, negative)
    mention = (topical + voiced) / 2
    sides = np.stack([positive, negative, NEUTRAL_WEIGHT * (1 - voiced)], 1)
    return mention, sides / sides.sum(1, keepdims=True) * mention[:, None]


def rebuild(work: Path, record: Path, note: str | None) -> None:
    questions = questions_in(work)
    logits = {name: teacher_logits(work, questions, hypothesis) for name, hypothesis in HYPOTHESES.items()}
    lessons = make_lessons(questions, *targets(**logits))
    save_delta(train_student(lessons, SCHEDULE).model, CATEGORY_MODEL)
    engine = Engine.load()
    tuning = tune_mentions(engine)
    engine.categoriser.model.config.save_pretrained(CATEGORY_MODEL)
    method = {
        "command": "make category-model",
        "note": note,
        "backbone": MINILM,
        "frozen_layers": FROZEN_LAYERS,
        "teacher": TEACHER,
        "hypotheses": HYPOTHESES,
        "training_data": {"dmaste": ["train", "dev"], "mams": ["train"], "devices": ["train"]},
        "sentences": len(lessons),
        "names": len({question.name for question in questions}),
        "questions": len(questions),
        "schedule": asdict(SCHEDULE),
        "tuned_on": {domain: ["dev"] for domain in NAMES},
    }
    write_record(record, {**method, **tuning, "machine": describe_machine()})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder for the teacher's answers")
    parser.add_argument("record", type=Path, help="the JSON file for the method and the dev scores")
    parser.add_argument("--note", help="anything about this run that its settings do not say")
    rebuild(**vars(parser.parse_args()))
