"""What COMET's completions add to the laptops graph, on one test split."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

from examples.benchmarks.graph_results.graph_bench import Bench, describe_method
from hf_kgabsa.knowledge.sources import Source
from hf_kgabsa.knowledge.sources.edge_formats import Triple
from hf_kgabsa.training.comet import GPT, TRIPLES, Comet
from hf_kgabsa.training.evaluation import write_record

SOURCE, TARGET, PARTITION = "restaurants", "laptops", 1


def main(work: Path, record: Path, conceptnet: Path) -> None:
    bench, source = Bench(TARGET, work), Source(conceptnet)
    split = bench.split(SOURCE, PARTITION)
    run = {"language_model": GPT, "training_seed": 0}

    def complete(triples: Sequence[Triple], seeds: Sequence[str]) -> dict[str, list[str]]:
        completions = Comet.load(GPT).train_and_complete(triples, seeds, TRIPLES)
        run.update(triples=len(triples), trained_on=min(len(triples), TRIPLES), completions=completions)
        return completions

    graphs = {"without": bench.paper(split, [source]), "with": bench.paper(split, [source], complete=complete)}
    scores = {
        name: {"paper": split.score_graph(graph), "refined": split.score_graph(bench.refined(split, graph))}
        for name, graph in graphs.items()
    }
    pair = {"source": SOURCE, "target": TARGET, "partition": PARTITION}
    result = {"command": "make comet-results", **pair, **describe_method([source]), "scores": scores, **run}
    write_record(record, result)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder for the tagger")
    parser.add_argument("record", type=Path, help="the JSON file for the scores and the completions")
    parser.add_argument("--conceptnet", type=Path, required=True)
    main(**vars(parser.parse_args()))
