"""The order in which the shipped taggers are trained. A stage whose result is in the work folder is not run again."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from copy import deepcopy
from dataclasses import asdict, dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import Any

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.delta import save_delta
from hf_kgabsa.analysis.engine.loading import load_tagger
from hf_kgabsa.models import KgPivotBertProcessor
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


@dataclass(frozen=True)
class Stages:
    """Without `show_marks`, they train the control that a graph's gain is measured against. Its teacher is the same."""

    work: Path
    labels: Path
    show_marks: bool = True

    def aspects(self) -> Tagger:
        tagger = recipe.first_start()
        for seeds, rate in recipe.ROUNDS:
            runs = []
            for seed in seeds:
                schedule = replace(recipe.RECIPE, seed=seed, learning_rate=rate, show_marks=self.show_marks)
                runs.append(stage(self._folder(f"run-{seed}"), partial(recipe.train_run, tagger, schedule)))
            tagger = recipe.averaged(runs)
        return tagger

    def statements(self) -> Tagger:
        tagger = statement_recipe.with_statement_heads(stage(self._folder("aspects"), self.aspects))
        for seed, (rate, rival_weight) in enumerate(statement_recipe.ROUNDS):
            schedule = replace(statement_recipe.RECIPE, seed=seed, learning_rate=rate)
            tagger = self._round(f"statements-{seed}", tagger, schedule, rival_weight)
        return tagger

    def base(self) -> Tagger:
        tagger = teacher.untrained(self.lessons)
        for number, schedule in enumerate(teacher.PARTS):
            examples = partial(teacher.part, self.lessons, number=number)
            tagger = self._round(
                f"base-{number}", tagger, schedule, teacher.RIVAL_WEIGHT, examples, within=teacher.adapters
            )
        return tagger

    def default(self) -> Tagger:
        """Its weights are averaged twice. On dev data, each mean finds aspects better than the later of its models."""
        first, second = self._student("default", self.statements())
        mean, schedule = recipe.averaged([second, first]), students.DRILL

        def drill(processor: KgPivotBertProcessor) -> list[Example]:
            return students.drill(self.lessons, self.labels / "synthetic").examples(processor, Random(schedule.seed))

        facts = {"drilled": students.DRILLED, "other_reviews": students.DRILL_OTHERS}
        drilled = self._round("default-2", mean, schedule, students.RIVAL_WEIGHT, drill, facts)
        return recipe.averaged([drilled, mean])

    def fast(self) -> Tagger:
        return self._student("fast", students.thinned(self.statements()))[-1]

    def rounds(self, name: str) -> list[dict[str, Any]]:
        """The settings and data of each round of a stage, as they were when it ran."""
        return [json.loads(path.read_bytes()) for path in sorted(self._folder(name).parent.glob(f"{name}-*.json"))]

    @cached_property
    def lessons(self) -> Lessons:
        return Lessons.read(self.labels)

    @cached_property
    def answers(self) -> list[Example]:
        last = self.work / f"base-{len(teacher.PARTS) - 1}"
        if not last.exists():
            replace(self, show_marks=True).base()
        return students.teachers_answers(Engine.load(str(last), "auto"), self.lessons)

    def _student(self, name: str, start: Tagger) -> tuple[Tagger, Tagger]:
        """After each of its two rounds."""
        (one, two), weight = students.ROUNDS[name], students.RIVAL_WEIGHT
        first = self._round(f"{name}-0", start, one, weight)

        def examples(processor: KgPivotBertProcessor) -> list[Example]:
            return students.some_labels(self.lessons, processor, Random(two.seed)) + self.answers

        facts = {"teacher_labelled_sentences": students.TAUGHT_SENTENCES, "label_share": students.LABEL_SHARE}
        return first, self._round(f"{name}-1", first, two, weight, examples, facts)

    def _round(
        self,
        name: str,
        start: Tagger,
        schedule: Recipe,
        rival_weight: float,
        examples: Callable[[KgPivotBertProcessor], list[Example]] | None = None,
        facts: Mapping[str, object] | None = None,
        within: Callable[[Tagger], AbstractContextManager[object]] = nullcontext,
    ) -> Tagger:
        """A trained copy of `start`. With no `examples`, the schedule's seed draws them from all the labels."""
        folder, schedule = self._folder(name), replace(schedule, show_marks=self.show_marks)
        draw = examples or partial(self.lessons.examples, rng=Random(schedule.seed))

        def train() -> Tagger:
            labelled = sum(len(split_sentences(r.text)) for r, _ in self.lessons.reviews if r.statements is not None)
            record = {**asdict(schedule), "model_labelled_sentences": labelled, "rival_weight": rival_weight}
            write_record(folder.with_suffix(".json"), {**record, **(facts or {})})
            tagger = deepcopy(start)
            with within(tagger):
                self.lessons.teach(tagger, draw(tagger.processor), schedule, rival_weight)
            return tagger

        return stage(folder, train)

    def _folder(self, name: str) -> Path:
        return self.work / name if self.show_marks else self.work / "control" / name
