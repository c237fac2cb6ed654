"""Howard et al.'s figures 2, 3 and 5 and Table 5, from the predictions that `train.py` saved. Runs no model."""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import mean
from typing import Any

import numpy as np

from examples.benchmarks.common.figures import BLUE, ORANGE, plotting
from examples.benchmarks.common.grid import saved_runs
from examples.benchmarks.cross_domain_results.train import ANALYSED
from hf_kgabsa.data.labels.labelled import LabelledReview
from hf_kgabsa.data.labels.lookup import load_labelled
from hf_kgabsa.models.spans import Mention, Span
from hf_kgabsa.training.evaluation import write_record
from hf_kgabsa.training.evaluation.scores import count_spans, scores_of

Run = Mapping[str, Any]
Offsets = Sequence[Sequence[Sequence[int]]]


def f1_by_graph_share(runs: Sequence[Run], gold: Mapping[str, Sequence[LabelledReview]]) -> dict[str, float]:
    def f1(run: Run, offsets: Offsets) -> float:
        found = [[Mention(Span(*span)) for span in spans] for spans in offsets]
        return scores_of(count_spans(found, (review.mentions for review in gold[run["settings"]["data"]])))["aspect"][
            "f1"
        ]

    shares = runs[0]["by_graph_share"]
    by_share = {f"{float(share):.0%}": mean(f1(run, run["by_graph_share"][share]) for run in runs) for share in shares}
    return {**by_share, "+ COMET": mean(f1(run, run["predictions"]) for run in runs)}


def gold_words(reviews: Sequence[LabelledReview], offsets: Offsets) -> Iterator[tuple[str, bool]]:
    """Each word of a gold aspect, and whether it is in a predicted one."""
    for review, spans in zip(reviews, offsets, strict=True):
        for mention in review.mentions:
            start = mention.span.start
            for word in review.text[start : mention.span.end].split(" "):
                yield word.lower(), any(Span(*span).overlaps(Span(start, start + len(word))) for span in spans)
                start += len(word) + 1


def main(work: Path, record: Path, figures: Path, plain: str, marked: str) -> None:
    runs = {
        s: [run for name, run in saved_runs(work / s).items() if name.startswith(ANALYSED)] for s in (plain, marked)
    }
    gold = {data: load_labelled(data, "test") for data in {r["settings"]["data"] for its in runs.values() for r in its}}
    words = {
        system: Counter(pair for run in its for pair in gold_words(gold[run["settings"]["data"]], run["predictions"]))
        for system, its in runs.items()
    }
    hits, misses = (
        {
            system: [(word, n) for (word, hit), n in counts.most_common() if hit == wanted]
            for system, counts in words.items()
        }
        for wanted in (True, False)
    )
    new = [(word, count) for word, count in hits[marked] if not words[plain][word, True]]
    by_share, unmarked = f1_by_graph_share(runs[marked], gold), mean(run["test"]["f1"] for run in runs[plain])

    distances = {}
    with plotting(figures / "domain-overlap.png", 2) as panels:
        for axes, system in zip(panels, runs, strict=True):
            overlap = saved_runs(work / system)[f"{ANALYSED}_1-0"]["overlap"]
            distances[system] = overlap["nearest_distances"]
            axes.scatter(*np.transpose(overlap["source"]), s=7, color=BLUE, label="laptops")
            axes.scatter(*np.transpose(overlap["target"]), s=9, color=ORANGE, marker="^", label="restaurants")
            axes.set(title=system, xticks=[], yticks=[])
        panels[0].legend()
    with plotting(figures / "graph-size.png", 2) as (curve, bars):
        curve.plot(list(by_share), [100 * f1 for f1 in by_share.values()], "o-", color=BLUE, label=marked)
        curve.axhline(100 * unmarked, color=ORANGE, linestyle="--", label=plain)
        curve.set(xlabel="share of the graph's terms", ylabel="F1")
        curve.tick_params(labelsize=8)
        curve.legend()
        bars.barh([word for word, _ in new[:15]], [count for _, count in new[:15]], color=BLUE)
        bars.set(xlabel=f"times found by {marked}; never by {plain}")
        bars.invert_yaxis()

    result = {
        "command": f"make cross-domain-analyses ARGS='--plain {plain} --marked {marked}'",
        "pair": ANALYSED,
        "runs": {system: len(its) for system, its in runs.items()},
        "f1_by_graph_share": by_share,
        "f1_without_marks": unmarked,
        "nearest_distances": distances,
        "hits": {system: dict(its[:10]) for system, its in hits.items()},
        "misses": {system: dict(its[:10]) for system, its in misses.items()},
        "newly_found": {"words": len(new), "commonest": dict(new[:15])},
    }
    write_record(record, result)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("record", type=Path, help="the JSON file for the figures' numbers")
    parser.add_argument("figures", type=Path, help="the folder for the pictures")
    parser.add_argument("--plain", default="bert-cpu", help="the system without marks")
    parser.add_argument("--marked", default="bert-pt-cpu", help="the system with the authors' graph")
    main(**vars(parser.parse_args()))
