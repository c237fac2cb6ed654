"""Scoring a model on labelled reviews, through the path that `kgabsa analyze` takes."""

from __future__ import annotations

import json
import os
import platform
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from statistics import mean
from typing import Any

import torch
import transformers

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.data.labels.labelled import LabelledReview
from hf_kgabsa.knowledge.graph_files import write_text
from hf_kgabsa.knowledge.progress import Progress, no_progress
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.tagging import chunks
from hf_kgabsa.training.evaluation.scores import LEVELS, count_readings, reading_scores


def score(
    engine: Engine,
    reviews: Sequence[LabelledReview],
    graph: DomainGraph | None = None,
    marks: bool = True,
    progress: Progress = no_progress,
) -> dict[str, Any]:
    """Of mentions, and of any labelled statements. Without a graph, one is induced from the reviews' text alone."""
    texts = [review.text for review in reviews]
    graph = graph or engine.induce_graph(texts, progress)
    read = engine.reading(replace(graph, themes=(), other_terms=tuple(graph.terms)), marks)  # No key point is scored.
    parts = engine.runtime.map(
        lambda part: read([review.text for review in part], [review.columns for review in part]),
        chunks(reviews, lambda review: len(review.text)),
    )
    readings = list(progress(chain.from_iterable(parts), desc="Reading reviews", total=len(texts)))
    return reading_scores(count_readings(readings, reviews), reviews)


def mean_f1(scores: Mapping[str, Mapping[str, Any]]) -> dict[str, float]:
    """The mean over data sets, at each level that all of them label."""
    labelled = (level for level in LEVELS if all(result[level] for result in scores.values()))
    return {level: mean(result[level]["f1"] for result in scores.values()) for level in labelled}


def write_record(path: Path, record: Mapping[str, Any]) -> None:
    """A benchmark's result file, whole or not at all."""
    write_text(path, json.dumps(record, indent=2) + "\n")


def describe_machine() -> dict[str, Any]:
    return {
        "processor": platform.machine(),
        "instructions": torch.backends.cpu.get_cpu_capability(),
        "cores": os.cpu_count(),
        "gpu": torch.cuda.get_device_name() if torch.cuda.is_available() else None,
        "python": platform.python_version(),
        "torch": torch.__version__,
        "transformers": transformers.__version__,
    }
