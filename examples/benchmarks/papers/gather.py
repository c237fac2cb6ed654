"""Gathers the queue's choices and its runs of the released AAGCN into one result file. Trains nothing."""

from __future__ import annotations

import argparse
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from examples.benchmarks.category_results.train import corpus_of
from examples.benchmarks.common.grid import method_of, saved_runs, settings_of, spread
from examples.benchmarks.cross_domain_results.recipe_options import MOST_AGAINST_THE_RULE, share_on_subjects
from examples.benchmarks.papers.plan import MARGIN, RELEASED, Plan
from hf_kgabsa.data.labels.lookup import load_labelled
from hf_kgabsa.data.public.cross_domain import PAIR_NAMES, PAIRS
from hf_kgabsa.models import KgPivotBertProcessor
from hf_kgabsa.training.aagcn.run import CategoryExample
from hf_kgabsa.training.evaluation import write_record
from hf_kgabsa.training.tagger.examples import make_examples


def blind_ceiling(examples: Sequence[CategoryExample]) -> float:
    """The best accuracy of any model that gives all of a sentence's categories one answer."""
    labels: defaultdict[tuple[str, ...], Counter[int]] = defaultdict(Counter)
    for example in examples:
        labels[example.words][example.label] += 1
    return sum(max(counts.values()) for counts in labels.values()) / len(examples)


def trial_results(plan: Plan) -> dict[str, Any]:
    """For each finished trial of our recipe, its dev F1 from each source: before the first round, and after each."""
    found = {}
    for name, batch in plan.trials().items():
        if runs := batch.results():
            by_round = {PAIR_NAMES[r["settings"]["data"]][0]: [its["f1"] for its in r["dev_by_round"]] for r in runs}
            found[name] = {**method_of(runs, None), "by_round": by_round}
    return found


def released_results(work: Path) -> dict[str, Any]:
    saved = {folder.name: list(saved_runs(folder).values()) for folder in sorted((work / RELEASED).glob("*/"))}
    return {name: {**method_of(runs, None), "sets": _by_set(runs)} for name, runs in saved.items() if runs}


def _by_set(runs: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    sets = defaultdict(list)
    for run in runs:
        sets[run["settings"]["data"]].append(run)
    return {
        data: {
            "runs": len(its),
            "epochs_picked_on_dev": [run["epoch_picked_on_dev"] for run in its],
            **{
                pick: {m: spread([run[pick][m] for run in its]) for m in ("accuracy", "macro_f1", "polar_f1")}
                for pick in ("picked_on_dev", "picked_on_test")
            },
        }
        for data, its in sets.items()
    }


def labels_on_subjects() -> dict[str, float]:
    """For each source domain, the share of its train split's aspects that the recipe's rule would remove."""
    recipe = settings_of("minilm-adapted")
    processor = KgPivotBertProcessor.from_backbone(recipe.backbone)
    trains = {source: load_labelled(f"{source}_to_{target}_1", "train") for source, target in dict(PAIRS).items()}
    return {
        name: share_on_subjects(make_examples(its, processor), recipe.subject_share) for name, its in trains.items()
    }


def main(work: Path, record: Path) -> None:
    plan = Plan(work)
    list(plan.bert_pt())  # Walking the stage settles its choice, if that has results.
    found = {
        "margin": MARGIN,
        "choices": plan.choices,
        "trials": trial_results(plan),
        "released": released_results(work),
    }
    subjects = {"labels_on_subjects": labels_on_subjects(), "most_against_the_rule": MOST_AGAINST_THE_RULE}
    write_record(record, {**found, **subjects, "mams_blind_ceiling": blind_ceiling(corpus_of("mams").test)})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("record", type=Path, help="the JSON file for the tables")
    main(**vars(parser.parse_args()))
