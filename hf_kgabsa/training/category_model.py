"""Rebuilds the shipped category model: `make category-model`. A finished stage in the work folder is not run again."""

from __future__ import annotations

import argparse
import json
import shutil
import zlib
from collections.abc import Sequence
from dataclasses import asdict, astuple
from pathlib import Path

import numpy as np
from scipy.special import expit, logsumexp, softmax

from hf_kgabsa.analysis.delta import DELTA_FILE, save_delta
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

HYPOTHESES = {"about": "This review is about the {}.", "good": "The {} was good."}
# The log-odds of a mention. Together the two find categories far better than either. Fitted on the dev splits.
BLEND = {"entailment": 0.67, "likeness": 7.0, "bias": -0.4}
# Below this the teacher is not asked for a polarity.
LEAST_MENTION = 0.25
SCHEDULE = Schedule(
    epochs=2, batch_size=32, learning_rate=1e-4, head_learning_rate=2e-3, max_grad_norm=1.0, group_by_length=False
)


def questions_in(work: Path) -> list[Question]:
    if not (path := work / "questions.json").exists():
        work.mkdir(parents=True, exist_ok=True)
        write_text(path, json.dumps(list(map(astuple, make_questions()))))
    return [Question(*fields) for fields in json.loads(path.read_bytes())]


def teacher_logits(work: Path, questions: Sequence[Question], hypothesis: str) -> np.ndarray:
    if not (path := work / f"logits-{zlib.crc32(hypothesis.encode()):x}.npy").exists():
        logits = Teacher()(questions, hypothesis).astype(np.float16)
        with whole_or_nothing(path) as partial, partial.open("wb") as file:
            np.save(file, logits, allow_pickle=False)
    return np.load(path).astype(np.float32)


def targets(work: Path, questions: Sequence[Question]) -> tuple[np.ndarray, np.ndarray]:
    """The probability of a mention, and of a mention with each polarity. Only the sets' own labels say neutral."""
    about = teacher_logits(work, questions, HYPOTHESES["about"])
    likeness, entailed = np.array([q.likeness for q in questions]), about[:, 2] - logsumexp(about[:, :2], 1)
    mention = expit(BLEND["entailment"] * entailed + BLEND["likeness"] * likeness + BLEND["bias"])
    likely, sides = np.flatnonzero(mention >= LEAST_MENTION).tolist(), np.zeros((len(questions), 3))
    good = teacher_logits(work, [questions[index] for index in likely], HYPOTHESES["good"])
    sides[likely, :2] = softmax(good[:, [2, 0]], 1)
    return mention, sides * mention[:, None]


def rebuild(work: Path, record: Path, note: str | None) -> None:
    questions = questions_in(work)
    lessons = make_lessons(questions, *targets(work, questions))
    if not (work / "student" / DELTA_FILE).exists():
        save_delta(train_student(lessons, SCHEDULE).model, work / "student")
    shutil.copytree(work / "student", CATEGORY_MODEL, copy_function=shutil.copyfile, dirs_exist_ok=True)
    engine = Engine.load(runtime="auto")
    tuning = tune_mentions(engine)
    engine.categoriser.model.config.save_pretrained(CATEGORY_MODEL)
    method = {
        "command": "make category-model",
        "note": note,
        "backbone": MINILM,
        "frozen_layers": FROZEN_LAYERS,
        "teacher": TEACHER,
        "hypotheses": HYPOTHESES,
        "blend": BLEND,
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
    parser.add_argument("work", type=Path, help="the folder for the teacher's answers and the student")
    parser.add_argument("record", type=Path, help="the JSON file for the method and the dev scores")
    parser.add_argument("--note", help="anything about this run that its settings do not say")
    rebuild(**vars(parser.parse_args()))
