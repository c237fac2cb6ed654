"""Fits a tagger's category scorer, chooses its threshold on dev splits, and saves it in the tagger's folder."""

from __future__ import annotations

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits
from transformers import set_seed

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.delta import DELTA_FILE
from hf_kgabsa.analysis.engine.loading import DEFAULT_MODEL, load_sentence_encoder
from hf_kgabsa.errors import InputError
from hf_kgabsa.models.carried_files import SCORER_FILE
from hf_kgabsa.models.category_filing import name_vectors, stacked_vectors
from hf_kgabsa.models.category_scorer import CategoryScorer
from hf_kgabsa.models.graph import OVERALL
from hf_kgabsa.training.default_model.category_lessons import Synonyms, read_headings, read_lessons
from hf_kgabsa.training.default_model.statement_labels import read_keyed, read_synthetic
from hf_kgabsa.training.evaluation import describe_machine, write_record
from hf_kgabsa.training.evaluation.category_scores import tune_scorer

EPOCHS, BATCH_SIZE, LEARNING_RATE, COSINE_LEARNING_RATE, WEIGHT_DECAY = 4, 64, 3e-3, 0.05, 0.1
# So that the commonest topics do not crowd out the rest.
MOST_PER_TOPIC = 50


@dataclass(frozen=True)
class Bag:
    """The vectors of some statements, and the names that at least one of them belongs under."""

    vectors: torch.Tensor
    names: Sequence[str]
    domain: str


def sentence_bags(engine: Engine, labels: Path) -> Iterator[Bag]:
    """The sentences with category labels, less those in which the tagger finds no statement."""
    lessons = read_lessons(labels)
    for lesson, reading in zip(lessons, engine.read(" ".join(lesson.words) for lesson in lessons), strict=True):
        if reading.statements:
            yield Bag(stacked_vectors(reading.statements), list(lesson.polarities), lesson.domain)


def statement_bags(engine: Engine, labels: Path, headings: dict[str, list[str]]) -> Iterator[Bag]:
    """Labelled statements of many more domains, each under its topic, that topic's headings, and its point."""
    by_topic = defaultdict(list)
    for review in (*read_synthetic(labels / "synthetic"), *(r for r, _ in read_keyed(labels / "labels.jsonl"))):
        for s in review.statements or ():
            by_topic[s.topic].append((review.text[s.span.start : s.span.end], s.topic, s.point))
    rng, topics = random.Random(0), (by_topic[topic] for topic in (*engine.tagger.model.config.topics, OVERALL))
    chosen = [each for its in topics for each in rng.sample(its, min(len(its), MOST_PER_TOPIC))]
    points = Counter(point for *_, point in chosen)
    for (_, topic, point), read in zip(chosen, engine.read_whole([quote for quote, *_ in chosen]), strict=True):
        shared = [point] if point and points[point] > 1 else []
        yield Bag(stacked_vectors([read]), [topic, *headings.get(topic, ()), *shared], "statements")


def fit_scorer(bags: Sequence[Bag], names: Sequence[str], vectors: torch.Tensor, seed: int = 0) -> CategoryScorer:
    """Each bag is judged against all the names of its batch. `vectors` are the `name_vectors` of `names`."""
    set_seed(seed)
    scorer, index = CategoryScorer(vectors.shape[-1]), {name: number for number, name in enumerate(names)}
    synonyms, batches = Synonyms([bag.names for bag in bags], names, vectors[:, 0].numpy()), _batches(bags, seed)
    groups: list[dict[str, Any]] = [
        {"params": [scorer.cosines, scorer.bias], "lr": COSINE_LEARNING_RATE, "weight_decay": 0},
        {"params": [*scorer.statements.parameters(), *scorer.names.parameters()]},
    ]
    optimizer = torch.optim.AdamW(groups, LEARNING_RATE, weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, len(batches))
    for batch in batches:
        rivals = sorted({name for bag in batch for name in bag.names})
        named = np.array([[name in bag.names for name in rivals] for bag in batch], np.float32)
        is_known = torch.from_numpy((named > 0) | (named @ synonyms(rivals) == 0))
        odds = scorer(torch.cat([bag.vectors for bag in batch]), vectors[[index[name] for name in rivals]])
        odds = torch.stack([part.amax(0) for part in odds.split([len(bag.vectors) for bag in batch])])
        optimizer.zero_grad()
        binary_cross_entropy_with_logits(odds[is_known], torch.from_numpy(named)[is_known]).backward()
        optimizer.step()
        schedule.step()
    return scorer.eval()


def _batches(bags: Sequence[Bag], seed: int) -> list[list[Bag]]:
    """Each is of one domain. Against another domain's statements, a name would only have to be on topic."""
    rng, batches = random.Random(seed), []
    domains = [[bag for bag in bags if bag.domain == domain] for domain in sorted({bag.domain for bag in bags})]
    for _ in range(EPOCHS):
        shuffled = [rng.sample(its, len(its)) for its in domains]
        epoch = [its[start : start + BATCH_SIZE] for its in shuffled for start in range(0, len(its), BATCH_SIZE)]
        batches += rng.sample(epoch, len(epoch))
    return [batch for batch in batches if any(bag.names for bag in batch)]


def rebuild(examples: Path, record: Path, model: Path) -> None:
    engine, labels = Engine.load(str(model), "auto"), examples / "category_labels"
    if not engine.tagger.finds_statements:
        raise InputError(f"{model} has no statement heads, so it can have no category scorer; name another tagger.")
    sentences = list(sentence_bags(engine, labels / "labels.txt"))
    statements = list(statement_bags(engine, examples / "statement_labels", read_headings(labels / "headings.txt")))
    names = sorted({name for bag in (*sentences, *statements) for name in bag.names})
    vectors = name_vectors(names, engine.read_whole, load_sentence_encoder())
    scorer = engine.tagger.processor.category_scorer = fit_scorer([*sentences, *statements], names, vectors)
    tuning = tune_scorer(engine)
    if (model / DELTA_FILE).is_file():
        (model / SCORER_FILE).write_bytes(scorer.to_bytes())
    else:
        engine.tagger.processor.save_pretrained(model)
    method = {
        "command": "make category-scorer",
        "model": model.name,
        "precision": engine.runtime.precision,
        "sentences": len(sentences),
        "statements": len(statements),
        "names": len(names),
        "epochs": EPOCHS,
    }
    write_record(record, {**method, **tuning, "machine": describe_machine()})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path, help="the folder that holds category_labels and statement_labels")
    parser.add_argument("record", type=Path, help="the JSON file for the method and the dev scores")
    parser.add_argument("--model", type=Path, default=DEFAULT_MODEL, help="the tagger's folder")
    rebuild(**vars(parser.parse_args()))
