"""Measures the released files as Howard et al.'s Table 2 and Liang et al.'s Table 1 do."""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean
from typing import Any

from hf_kgabsa.data.labels.labelled import read_categories
from hf_kgabsa.data.public.aspect_statistics import AspectStatistics, aspect_statistics
from hf_kgabsa.data.public.cross_domain import DOMAINS, PARTITIONS, TaggedSentence, load_domain, load_pair
from hf_kgabsa.data.public.public_sets import CATEGORY_SETS
from hf_kgabsa.data.public.upstream import fetch
from hf_kgabsa.models.spans import POLARITIES
from hf_kgabsa.training.evaluation import write_record

# As printed in the paper, whose devices row has the original labels.
PAPER = {
    "restaurants": {"cardinality": 1321, "consistency": 0.78},
    "laptops": {"cardinality": 847, "consistency": 0.77},
    "devices_v1": {"cardinality": 516, "consistency": 0.49},
}
METHOD = {
    "one_test_split": "the mean over the six test splits that have the domain as their target",
    "pooled_test_splits": "a pair's three test splits taken together; the mean over the domain's two pairs",
    "whole_set": "a pair's train split and the reverse pair's test split",
}


def mean_statistics(groups: Iterable[Iterable[TaggedSentence]]) -> dict[str, float]:
    found: list[AspectStatistics] = [aspect_statistics((s.tokens, s.tags) for s in group) for group in groups]
    return {
        "cardinality": round(fmean(each.cardinality for each in found)),
        "consistency": round(fmean(each.consistency for each in found), 4),
    }


def measure(domain: str, original_devices: bool = False) -> dict[str, Any]:
    sources = [source for source in DOMAINS if source != domain]
    pairs = [[load_pair(source, domain, n, "test", original_devices) for n in PARTITIONS] for source in sources]
    splits = load_domain(domain, original_devices)
    whole, trained = splits["train"] + splits["test"], {sentence.text for sentence in splits["train"]}
    return {
        "sentences": len(whole),
        "train": len(splits["train"]),
        "test": len(splits["test"]),
        "test_also_in_train": sum(sentence.text in trained for sentence in splits["test"]),
        "distinct_sentences": len({sentence.text for sentence in whole}),
        "with_aspect": round(fmean(bool(sentence.aspects) for sentence in whole), 4),
        "one_test_split": mean_statistics(split for pair in pairs for split in pair),
        "pooled_test_splits": mean_statistics([s for split in pair for s in split] for pair in pairs),
        "whole_set": mean_statistics([whole]),
    }


def polarity_counts(file: str) -> dict[str, int]:
    counts = Counter(label.polarity for label in read_categories(fetch(file)))
    return {polarity: counts[polarity] for polarity in POLARITIES}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the JSON file to write")
    out = parser.parse_args().out
    result = {
        "command": f"python examples/benchmarks/dataset_statistics.py {out}",
        "method": METHOD,
        "measured": {
            "restaurants": measure("restaurants"),
            "laptops": measure("laptops"),
            "devices_v1": measure("devices", original_devices=True),
            "devices_v2": measure("devices"),
        },
        "paper": PAPER,
        "aagcn": {
            name: {split: polarity_counts(file) for split, file in public_set.files.items()}
            for name, public_set in CATEGORY_SETS.items()
        },
    }
    write_record(out, result)
