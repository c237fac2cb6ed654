"""Scores the default tagger's category scorer and the shipped AAGCN, given bare names, on three test splits."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path
from typing import Any

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.data.public.bare_name_sets import NAMES
from hf_kgabsa.training.evaluation import describe_machine, write_record
from hf_kgabsa.training.evaluation.category_scores import NamedSplit


def measured(splits: dict[str, NamedSplit], categorise: Any) -> dict[str, Any]:
    return {
        "scores": {domain: split.score(categorise) for domain, split in splits.items()},
        "without_graph": {
            d: replace(split, graph=None).score(categorise)["category_polarity"] for d, split in splits.items()
        },
    }


def main(record: Path) -> None:
    engine = Engine.load(runtime="auto")
    config, splits = (
        engine.categoriser.model.config,
        {domain: NamedSplit.load(engine, domain, "test") for domain in NAMES},
    )
    result = {
        "command": "make category-results",
        "backbone": [config.backbone, config.backbone_revision],
        "precision": engine.runtime.precision,
        "mention_threshold": config.mention_threshold,
        "graph_bonus": config.graph_bonus,
        "split": "test",
        "labels": NAMES,
        **measured(splits, engine.categorise_by_aagcn),
        "scorer": measured(splits, engine.categorise),
        "machine": describe_machine(),
    }
    write_record(record, result)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("record", type=Path, help="the JSON file for the scores")
    main(**vars(parser.parse_args()))
