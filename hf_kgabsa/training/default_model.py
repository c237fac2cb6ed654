"""Rebuilds the shipped model: `make default-model`. A stage whose result is in the work folder is not run again."""

from __future__ import annotations

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path

from hf_kgabsa.analysis.delta import save_delta
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.loading import DEFAULT_MODEL, load_tagger
from hf_kgabsa.data.public_sets import UNSEEN_DOMAINS, load_public_set
from hf_kgabsa.knowledge.vectors import MINILM
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training import default_recipe as recipe
from hf_kgabsa.training.evaluation import describe_machine, mean_f1, score
from hf_kgabsa.training.trainer import precision_arguments

ASPECT_THRESHOLDS = (0.35, 0.4, 0.45, 0.5, 0.55, 0.6)


def stage(folder: Path, train: Callable[[], Tagger]) -> Tagger:
    """The tagger saved in `folder`, trained first if it is not there."""
    if not folder.exists():
        tagger, unfinished = train(), folder.with_suffix(".partial")
        tagger.model.save_pretrained(unfinished)
        tagger.processor.save_pretrained(unfinished)
        unfinished.rename(folder)
    return load_tagger(folder)


def train(work: Path, show_marks: bool = True) -> Tagger:
    """Without `show_marks`, the control that a graph's gain is measured against."""
    name = "run" if show_marks else "control"
    runs = (stage(work / f"{name}-{seed}", partial(recipe.train_run, seed, show_marks)) for seed in recipe.SEEDS)
    return recipe.averaged(list(runs))


def _dev_scores(tagger: Tagger, threshold: float) -> dict[str, float]:
    tagger.model.config.aspect_threshold = threshold
    engine = Engine(tagger, "default")
    scores = mean_f1({domain: score(engine, load_public_set(domain, "dev")) for domain in UNSEEN_DOMAINS})
    print(f"Aspect threshold {threshold}: {scores}", flush=True)
    return scores


def rebuild(work: Path, record: Path) -> None:
    work.mkdir(parents=True, exist_ok=True)
    tagger = train(work)
    dev = {threshold: _dev_scores(tagger, threshold) for threshold in ASPECT_THRESHOLDS}
    best = max(dev, key=lambda threshold: dev[threshold]["aspect_polarity"])
    tagger.model.config.aspect_threshold = best
    save_delta(tagger.model, DEFAULT_MODEL)
    method = {
        "command": "make default-model",
        "backbone": MINILM,
        "training_data": {**{domain: ["train", "dev"] for domain in recipe.DMASTE_DOMAINS}, "mams": ["train"]},
        "recipe": asdict(recipe.RECIPE),
        "seeds": recipe.SEEDS,
        "mams_sentences": recipe.MAMS_SENTENCES,
        "share_without_aspect": recipe.SHARE_WITHOUT_ASPECT,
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
