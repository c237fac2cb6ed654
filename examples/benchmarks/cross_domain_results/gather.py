"""Gathers the runs of `train.py` into one result file. Systems that the work folder lacks stay as they are."""

from __future__ import annotations

import argparse
import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from statistics import mean
from typing import Any

from examples.benchmarks.common.grid import method_of, saved_runs, spread
from examples.benchmarks.cross_domain_results.cut_at_marks import cut_f1
from hf_kgabsa.data.labels.labelled import characters
from hf_kgabsa.data.public.authors_graphs import authors_graph
from hf_kgabsa.data.public.cross_domain import DOMAINS, PAIR_NAMES, PAIRS, load_pair
from hf_kgabsa.knowledge.expansion.kg_only import mark
from hf_kgabsa.models.segmentation import Sentence
from hf_kgabsa.models.spans import Span
from hf_kgabsa.training.evaluation import write_record

cached_graph = cache(authors_graph)
# Test F1, by the name of the data and the seed.
Runs = Mapping[tuple[str, int], float]


@cache
def marked_test(data: str) -> tuple[list[Sentence], list[Sequence[Span]], list[Sequence[Span]]]:
    """Each test sentence, its aspects, and the marks of the authors' graph."""
    source, target, partition, original = PAIR_NAMES[data]
    test, graph = load_pair(source, target, partition, "test", original), cached_graph(target)
    words = [s.parse.words for s in test]
    sentences = [Sentence(tuple(w), tuple(characters(w, i, i + 1) for i in range(len(w)))) for w in words]
    return sentences, [s.aspects for s in test], [mark(s.parse, graph) for s in test]


def kg_only(data: str, cut: bool) -> float:
    _, gold, marks = marked_test(data)
    return cut_f1(marks, gold, marks if cut else [()] * len(gold))


def cut_score(run: Mapping[str, Any]) -> float:
    sentences, gold, marks = marked_test(run["settings"]["data"])
    found = zip(sentences, run["predictions"], strict=True)
    return cut_f1([[sentence.words_in(Span(*span)) for span in spans] for sentence, spans in found], gold, marks)


def summarise(runs: Runs, original_devices: bool) -> dict[str, Any]:
    """Means over several pairs are of those splits and seeds that ran on all six, and None if there is none."""
    f1: defaultdict[tuple[str, str], dict[tuple[int, int], float]] = defaultdict(dict)
    for (name, seed), score in runs.items():
        source, target, partition, original = PAIR_NAMES[name]
        if original == original_devices or "devices" not in (source, target):
            f1[source, target][partition, seed] = score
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
    whole, cut = ({(data, 0): kg_only(data, cut) for data in PAIR_NAMES} for cut in (False, True))
    systems["kg-only"] = {**tables(whole), "cut_at_marks": tables(cut)}
    for folder in sorted(work.glob("*/")):
        if saved := list(saved_runs(folder).values()):
            runs = {(run["settings"]["data"], run["settings"]["seed"]): run for run in saved}
            systems[folder.name] = {
                **method_of(saved, note),
                **tables({key: run["test"]["f1"] for key, run in runs.items()}),
                "cut_at_marks": tables({key: cut_score(run) for key, run in runs.items()}),
            }
    write_record(record, {"split": "test", "systems": systems})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("record", type=Path, help="the JSON file for the table")
    parser.add_argument("--note", help="anything about these runs that their settings do not say")
    main(**vars(parser.parse_args()))
