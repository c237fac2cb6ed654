"""KG-only span F1 of each kind of graph, on the 18 test splits of Howard et al. A finished domain is not run again."""

from __future__ import annotations

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mean
from typing import Any

from examples.benchmarks.graph_results.graph_bench import Bench, Split, describe_method
from hf_kgabsa import DomainGraph
from hf_kgabsa.data.public.authors_graphs import authors_graph
from hf_kgabsa.data.public.cross_domain import DOMAINS, PAIRS, PARTITIONS
from hf_kgabsa.knowledge.expansion.parsing import Parse
from hf_kgabsa.knowledge.graph_files import write_text
from hf_kgabsa.knowledge.sources import Source
from hf_kgabsa.training.evaluation import write_record


def our_graphs(bench: Bench, split: Split, conceptnet: Source, others: Sequence[Source]) -> dict[str, DomainGraph]:
    texts = split.text.texts
    guesses = {t[m.span.start : m.span.end] for t, found in zip(texts, bench.guess(texts), strict=True) for m in found}
    paper = bench.paper(split, [conceptnet])
    return {
        "seeds": bench.paper(split, []),
        "conceptnet_one_hop": bench.paper(split, [conceptnet], hops=1),
        "conceptnet_unpruned": bench.paper(split, [conceptnet], least=-1),
        "conceptnet": paper,
        **{source.name: bench.paper(split, [source]) for source in others},
        "guesses": DomainGraph(other_terms=tuple(guesses)),
        "text": bench.refined(split),
        "refined": bench.refined(split, paper),
    }


def run_domain(bench: Bench, conceptnet: Source, others: Sequence[Source], graphs: Path) -> dict[str, Any]:
    authors = authors_graph(bench.target)
    results: dict[str, Any] = {}
    for source, partition in ((s, p) for s, target in PAIRS if target == bench.target for p in PARTITIONS):
        split = bench.split(source, partition)
        ours = our_graphs(bench, split, conceptnet, others)
        if not results:
            write_text(graphs / f"{bench.target}.yaml", replace(ours["refined"], boilerplate=()).to_yaml())
        results[f"{source} {partition}"] = {
            "noun_phrases": split.score(Parse.compounds),
            "authors": split.score_graph(authors),
            "authors_by_suffix": split.score_graph(authors, "suffix"),
            **{name: split.score_graph(graph) for name, graph in ours.items()},
            "authors_reparsed": bench.reparsed(split).score_graph(authors),
            "refined_reparsed": bench.reparsed(split).score_graph(ours["refined"]),
        }
    return results


def summarise(splits: Sequence[dict[str, Any]]) -> dict[str, Any]:
    return {
        row: {
            **{
                key: mean(s[row][key] for s in splits) for key in ("precision", "recall", "f1", "terms") if key in first
            },
            "f1_by_split": [round(split[row]["f1"], 4) for split in splits],
        }
        for row, first in splits[0].items()
    }


def main(work: Path, record: Path, graphs: Path, conceptnet: Path, senticnet: Sequence[Path]) -> None:
    sources = [Source(path) for path in (conceptnet, *senticnet)]
    domains = {}
    for domain in DOMAINS:
        if not (saved := work / f"scores-{domain}.json").exists():
            write_text(saved, json.dumps(run_domain(Bench(domain, work), sources[0], sources[1:], graphs)))
        splits = json.loads(saved.read_bytes())
        domains[domain] = {"splits": list(splits), "rows": summarise(list(splits.values()))}
    means = {row: mean(d["rows"][row]["f1"] for d in domains.values()) for row in domains[DOMAINS[0]]["rows"]}
    result = {"command": "make graph-results", **describe_method(sources), "mean_f1": means, "domains": domains}
    write_record(record, result)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder for the taggers and each domain's scores")
    parser.add_argument("record", type=Path, help="the JSON file for the table")
    parser.add_argument("graphs", type=Path, help="the folder for each domain's refined graph, of its first split")
    parser.add_argument("--conceptnet", type=Path, required=True)
    parser.add_argument("--senticnet", type=Path, nargs="*", default=[], help="each file gets a row")
    main(**vars(parser.parse_args()))
