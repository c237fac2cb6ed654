"""Rebuilds the shipped category model: `make category-model`. The same labels and schedule are not trained twice."""

from __future__ import annotations

import argparse
import hashlib
import shutil
from dataclasses import asdict
from pathlib import Path

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.delta import DELTA_FILE, save_delta
from hf_kgabsa.analysis.engine.loading import CATEGORY_MODEL
from hf_kgabsa.data.public.bare_name_sets import NAMES
from hf_kgabsa.knowledge.sources.vectors import MINILM
from hf_kgabsa.training.default_model.category_lessons import read_lessons
from hf_kgabsa.training.default_model.category_student import FROZEN_LAYERS, train_student
from hf_kgabsa.training.evaluation import describe_machine, write_record
from hf_kgabsa.training.evaluation.category_scores import tune_mentions
from hf_kgabsa.training.trainer import Schedule

SCHEDULE = Schedule(epochs=2, batch_size=32, learning_rate=2e-4, head_learning_rate=2e-3, max_grad_norm=1.0)


def rebuild(labels: Path, work: Path, record: Path, note: str | None) -> None:
    lessons = read_lessons(labels)
    work /= hashlib.sha256(labels.read_bytes() + repr((SCHEDULE, FROZEN_LAYERS)).encode()).hexdigest()[:12]
    if not (work / DELTA_FILE).exists():
        save_delta(train_student(lessons, SCHEDULE).model, work)
    shutil.copytree(work, CATEGORY_MODEL, copy_function=shutil.copyfile, dirs_exist_ok=True)
    engine = Engine.load(runtime="auto")
    tuning = tune_mentions(engine)
    engine.categoriser.model.config.save_pretrained(CATEGORY_MODEL)
    method = {
        "command": "make category-model",
        "note": note,
        "backbone": MINILM,
        "frozen_layers": FROZEN_LAYERS,
        "labels": labels.as_posix(),
        "training_text": {"dmaste": ["train", "dev"], "mams": ["train"], "devices": ["train"]},
        "sentences": len(lessons),
        "names": len({name for lesson in lessons for name in lesson.polarities}),
        "schedule": asdict(SCHEDULE),
        "tuned_on": {domain: ["dev"] for domain in NAMES},
    }
    write_record(record, {**method, **tuning, "machine": describe_machine()})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path, help="the file of each sentence's categories")
    parser.add_argument("work", type=Path, help="the folder for the student")
    parser.add_argument("record", type=Path, help="the JSON file for the method and the dev scores")
    parser.add_argument("--note", help="anything about this run that its settings do not say")
    rebuild(**vars(parser.parse_args()))
