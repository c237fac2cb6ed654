"""Gathers the runs of `cross_domain.py` into one result file. Systems that the work folder lacks stay as they are."""

from __future__ import annotations

import argparse
import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from grid import method_of, saved_runs, spread

from hf_kgabsa.data.authors_graphs import authors_graph
from hf_kgabsa.data.cross_domain import DOMAINS, PAIR_NAMES, PAIRS, load_pair
from hf_kgabsa.knowledge.kg_only import mark
from hf_kgabsa.models.spans import Mention
from hf_kgabsa.training.evaluation import write_record
from hf_kgabsa.training.scores import count_spans, scores_of

# Test scores, by the name of the data and the seed.
Runs = Mapping[tuple[str, int], Mapping[str, Any]]


def kg_only() -> Runs:
    """It has nothing to train, and so one seed."""
    graphs, runs = {domain: authors_graph(domain) for domain in DOMAINS}, {}
    for name, (source, target, partition, original) in PAIR_NAMES.items():
        test = load_pair(source, target, partition, "test", original)
        sides = ([mark(s.parse, graphs[target]) for s in test], [s.aspects for s in test])
        runs[name, 0] = scores_of(count_spans(*([list(map(Mention, spans)) for spans in side] for side in sides)))[
            "aspect"
        ]
    return runs


def summarise(runs: Runs, original_devices: bool) -> dict[str, Any]:
    """Means over several pairs are of those splits and seeds that ran on all six, and None if there is none."""
    f1: defaultdict[tuple[str, str], dict[tuple[int, int], float]] = defaultdict(dict)
    for (name, seed), scores in runs.items():
        source, target, partition, original = PAIR_NAMES[name]
        if original == original_devices or "devices" not in (source, target):
            f1[source, target][partition, seed] = scores["f1"]
    whole = sorted(set.intersection(*(set(f1[pair]) for pair in PAIRS)))

    def over(pairs: Sequence[tuple[str, str]]) -> dict[str, Any] | None:
        return spread([mean(f1[pair][run] for pair in pairs) for run in whole]) if whole else None

    return {
        "runs": sum(map(len, f1.values())),
        "splits_and_seeds": whole,
        "pairs": {f"{source}_to_{target}": spread(list(its.values())) for (source, target), its in f1.items() if its},
        "targets": {target: over([pair for pair in PAIRS if pair[1] == target]) for target in DOMAINS},
        "all": over(PAIRS),
    }


def main(work: Path, record: Path, note: str | None) -> None:
    def tables(runs: Runs) -> dict[str, Any]:
        return {"v2": summarise(runs, False), "v1": summarise(runs, True)}

    systems = json.loads(record.read_bytes())["systems"] if record.exists() else {}
    systems["kg-only"] = tables(kg_only())
    for folder in sorted(work.glob("*/")):
        if saved := list(saved_runs(folder).values()):
            runs = {(run["settings"]["data"], run["settings"]["seed"]): run["test"] for run in saved}
            systems[folder.name] = {**method_of(saved, note), **tables(runs)}
    write_record(record, {"split": "test", "systems": systems})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("record", type=Path, help="the JSON file for the table")
    parser.add_argument("--note", help="anything about these runs that their settings do not say")
    main(**vars(parser.parse_args()))
