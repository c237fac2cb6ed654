"""The order in which the shipped taggers are trained. A stage whose result is in the work folder is not run again."""

from __future__ import annotations

import json
from collections.abc import Callable
from copy import deepcopy
from dataclasses import asdict, dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.delta import save_delta
from hf_kgabsa.analysis.engine.loading import load_tagger
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.default_model import recipe, statement_recipe, students, teacher
from hf_kgabsa.training.default_model.statement_recipe import Lessons
from hf_kgabsa.training.evaluation import write_record
from hf_kgabsa.training.tagger.examples import Example
from hf_kgabsa.training.tagger.recipe import Recipe


def stage(folder: Path, train: Callable[[], Tagger]) -> Tagger:
    """The tagger saved in `folder`, trained first if it is not there."""
    if not folder.exists():
        unfinished = folder.with_suffix(".partial")
        save_delta(train().model, unfinished)
        unfinished.rename(folder)
    return load_tagger(folder)


def train_aspects(work: Path, show_marks: bool = True) -> Tagger:
    """The first stage. Without `show_marks`, the control that a graph's gain is measured against."""
    name = "run" if show_marks else "control"
    tagger = recipe.first_start()
    for seeds, rate in recipe.ROUNDS:
        recipes = [replace(recipe.RECIPE, seed=seed, learning_rate=rate, show_marks=show_marks) for seed in seeds]
        runs = [stage(work / f"{name}-{r.seed}", partial(recipe.train_run, tagger, r)) for r in recipes]
        tagger = recipe.averaged(runs)
    return tagger


@dataclass(frozen=True)
class Stages:
    work: Path
    labels: Path

    def statements(self) -> Tagger:
        tagger = statement_recipe.with_statement_heads(stage(self.work / "aspects", partial(train_aspects, self.work)))
        for seed, (rate, rival_weight) in enumerate(statement_recipe.ROUNDS):
            schedule = replace(statement_recipe.RECIPE, seed=seed, learning_rate=rate)
            tagger = self._round(f"statements-{seed}", tagger, schedule, rival_weight)
        return tagger

    def base(self) -> Tagger:
        def train(start: Tagger | None, part: Recipe) -> Tagger:
            self._describe(f"base-{part.seed}", part, rival_weight=teacher.RIVAL_WEIGHT)
            return teacher.train_part(start or teacher.untrained(self.lessons), self.lessons, part)

        tagger = stage(self.work / "base-0", partial(train, None, teacher.PARTS[0]))
        for part in teacher.PARTS[1:]:
            tagger = stage(self.work / f"base-{part.seed}", partial(train, tagger, part))
        return tagger

    def default(self) -> Tagger:
        """Its weights are averaged twice. On dev data, each mean scores higher than the later of its two models."""
        mean = recipe.averaged([self._student("default", self.statements()), load_tagger(self.work / "default-0")])

        def train() -> Tagger:
            facts = {"drilled": students.DRILLED, "other_reviews": students.DRILL_OTHERS}
            self._describe("default-2", students.DRILL, rival_weight=students.RIVAL_WEIGHT, **facts)
            drill = students.drill(self.lessons, self.labels / "synthetic")
            return statement_recipe.train_round(deepcopy(mean), drill, students.DRILL, students.RIVAL_WEIGHT)

        return recipe.averaged([stage(self.work / "default-2", train), mean])

    def fast(self) -> Tagger:
        return self._student("fast", students.thinned(self.statements()))

    def rounds(self, name: str) -> list[dict[str, Any]]:
        """The settings and data of each round of a stage, as they were when it ran."""
        return [json.loads(path.read_bytes()) for path in sorted(self.work.glob(f"{name}-*.json"))]

    @cached_property
    def lessons(self) -> Lessons:
        return Lessons.read(self.labels)

    @cached_property
    def answers(self) -> list[Example]:
        self.base()
        engine = Engine.load(str(self.work / f"base-{teacher.PARTS[-1].seed}"), "auto")
        return students.teachers_answers(engine, self.lessons)

    def _student(self, name: str, start: Tagger) -> Tagger:
        first, second = students.ROUNDS[name]
        tagger = self._round(f"{name}-0", start, first, students.RIVAL_WEIGHT)

        def train() -> Tagger:
            facts = {"teacher_labelled_sentences": students.TAUGHT_SENTENCES, "label_share": students.LABEL_SHARE}
            self._describe(f"{name}-1", second, rival_weight=students.RIVAL_WEIGHT, **facts)
            return students.train_on_answers(tagger, self.lessons, self.answers, second)

        return stage(self.work / f"{name}-1", train)

    def _round(self, name: str, start: Tagger, schedule: Recipe, rival_weight: float) -> Tagger:
        def train() -> Tagger:
            self._describe(name, schedule, rival_weight=rival_weight)
            return statement_recipe.train_round(start, self.lessons, schedule, rival_weight)

        return stage(self.work / name, train)

    def _describe(self, name: str, schedule: Recipe, **facts: Any) -> None:
        labelled = sum(len(split_sentences(r.text)) for r, _ in self.lessons.reviews if r.statements is not None)
        write_record(self.work / f"{name}.json", {**asdict(schedule), "model_labelled_sentences": labelled, **facts})
