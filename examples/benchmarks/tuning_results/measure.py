"""How far `kgabsa train` moves the default model on its own unchanged analysis, and what 50 labelled reviews add."""

from __future__ import annotations

import argparse
import json
import random
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from hf_kgabsa import TaggerSettings, analyze, train
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.data.public.public_sets import UNSEEN_DOMAINS, load_public_set
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.models.spans import Reading
from hf_kgabsa.training.evaluation import describe_machine, score, write_record

SAMPLE = Path("examples/sample_reviews.csv")
TRAINED, COMPARED, MOST_SCORED = 50, 100, 300
SETTINGS: dict[str, dict[str, Any]] = {"default": {}, "gentle": {"learning_rate": 1e-6, "epochs": 1}}


def trained(data: Path, out: Path, **settings: Any) -> dict[str, Any]:
    """With no trial, which does not change the saved model."""
    return train(TaggerSettings(data=str(data), use_dev=False, **settings), out) or {}


def changed(before: Sequence[Reading], after: Sequence[Reading]) -> dict[str, float]:
    """Of the answers that either model gives, the share that only one does."""

    def answers(readings: Sequence[Reading]) -> list[set[tuple[Any, ...]]]:
        mentions = {(i, m.span, m.polarity) for i, reading in enumerate(readings) for m in reading.mentions}
        statements = {(i, s.span, s.polarity, s.request) for i, r in enumerate(readings) for s in r.statements}
        return [mentions, statements, {(i, s.point) for i, r in enumerate(readings) for s in r.statements if s.point}]

    sides = zip(("mentions", "statements", "key_points"), answers(before), answers(after), strict=True)
    return {name: len(old ^ new) / len(old | new) for name, old, new in sides}


def unchanged_analysis(start: Engine, work: Path) -> dict[str, Any]:
    """It is compared on reviews that were not trained on, with the analysis's graph."""
    texts = [review.text for review in ReviewFile(SAMPLE) if not review.skipped]
    analysis, others = analyze(texts[:TRAINED]), texts[TRAINED : TRAINED + COMPARED]
    analysis.save(work / "analysis")
    before, runs = list(start.read(others, analysis.graph)), {}
    for name, settings in SETTINGS.items():
        record = trained(work / "analysis", work / name, **settings)
        runs[name] = {
            **{key: record["settings"][key] for key in ("learning_rate", "epochs")},
            "corrected_sentences": record["corrected_sentences"],
            "changed": changed(before, list(Engine.load(str(work / name)).read(others, analysis.graph))),
        }
    return {"compared": len(others), "runs": runs}


def corrected_reviews(start: Engine, domain: str, work: Path) -> dict[str, Any]:
    """People's labels stand in for corrections. Each model induces its own graph, as in `kgabsa evaluate`."""
    reviews = list({review.text: review for review in load_public_set(domain, "dev")}.values())
    random.Random(0).shuffle(reviews)
    lines = ({"text": r.text, "mentions": [m.to_dict(r.text) for m in r.mentions]} for r in reviews[:TRAINED])
    (labels := work / f"{domain}.jsonl").write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
    trained(labels, work / domain)
    others, engines = reviews[TRAINED:][:MOST_SCORED], (start, Engine.load(str(work / domain), "auto"))
    before, after = (
        {level: its["f1"] for level, its in score(e, others, e.induce_terms(r.text for r in others)).items()}
        for e in engines
    )
    words = sum(len(review.text.split()) for review in reviews[:TRAINED])
    return {"words": words, "scored": len(others), "before": before, "after": after}


def main(record: Path) -> None:
    with tempfile.TemporaryDirectory() as work:
        unchanged, start = unchanged_analysis(Engine.load(), Path(work)), Engine.load(runtime="auto")
        domains = {domain: corrected_reviews(start, domain, Path(work)) for domain in UNSEEN_DOMAINS}
    means = {
        side: {level: mean(its[side][level] for its in domains.values()) for level in domains[UNSEEN_DOMAINS[0]][side]}
        for side in ("before", "after")
    }
    method = {"command": "make tuning-results", "model": start.describe(), "machine": describe_machine()}
    write_record(record, {**method, "reviews": TRAINED, "unchanged": unchanged, "domains": domains, "mean": means})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("record", type=Path, help="the JSON file for the figures")
    main(**vars(parser.parse_args()))
