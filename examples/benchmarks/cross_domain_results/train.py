"""
Howard et al.'s grid: each system on six pairs of domains, three splits and three seeds. It can be stopped and resumed.

    python -m examples.benchmarks.cross_domain_results.train WORK --jobs 15
"""

from __future__ import annotations

import argparse
import itertools
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch

from examples.benchmarks.common.grid import CONFIGS, add_grid_flags, run_grid, settings_of
from examples.benchmarks.cross_domain_results.overlap import domain_overlap
from examples.benchmarks.cross_domain_results.recipe_options import RecipeSettings, train_recipe
from hf_kgabsa import DomainGraph
from hf_kgabsa.data.labels.labelled import LabelledReview
from hf_kgabsa.data.public.authors_graphs import authors_graph
from hf_kgabsa.data.public.cross_domain import PAIR_NAMES, PAIRS, PARTITIONS
from hf_kgabsa.models.marking import Marker
from hf_kgabsa.models.spans import Mention
from hf_kgabsa.training.evaluation.scores import count_spans, scores_of
from hf_kgabsa.training.tagger.examples import make_examples
from hf_kgabsa.training.tagger.run import TaggerRun, TaggerSettings
from hf_kgabsa.training.trainer import mixed_precision

PAPER_SYSTEMS = (
    *("bert", "bert-pt", "deberta", "deberta-pt", "deberta-ma"),
    *("bert-pt-deterministic", "deberta-pt-deterministic", "deberta-ma-deterministic"),
)
# The paper's analyses are all of this pair.
ANALYSED = "laptops_to_restaurants"
GRAPH_SHARES = (0.0, 0.1, 0.25, 0.5, 0.75, 1.0)
VECTORS_EACH = 500


def system_settings(system: str, *changes: str) -> TaggerSettings:
    """A file among the benchmarks' own configs may use the recipe's options."""
    has_options = (CONFIGS[1] / f"{system}.yaml").exists()
    return settings_of(system, *changes, kind=RecipeSettings if has_options else None)


def run_system(settings: TaggerSettings, path: Path) -> dict[str, Any]:
    run = TaggerRun(settings)
    found = {}
    if isinstance(settings, RecipeSettings):
        train_recipe(run, run.corpus.unlabelled)
    else:
        found = run.train()
    with mixed_precision(run.model, settings.precision):
        return {**found, **_tested(run)}


def _tested(run: TaggerRun) -> dict[str, Any]:
    settings = run.settings
    test, texts = run.corpus.test, [review.text for review in run.corpus.test]
    predicted = run.tagger(texts, run.marker(test))
    scores = scores_of(count_spans(predicted, (review.mentions for review in test)))["aspect"]
    result: dict[str, Any] = {"test": scores, "predictions": _offsets(predicted)}
    if settings.data.startswith(ANALYSED) and settings.kg == "authors":
        graphs = _smaller_graphs("restaurants", random.Random(settings.seed))
        result["by_graph_share"] = {s: _offsets(run.tagger(texts, run.marker_of(g, texts))) for s, g in graphs.items()}
    if settings.data == f"{ANALYSED}_1" and settings.seed == 0:
        source = run.corpus.train
        own = run.marker_of(authors_graph("laptops"), [r.text for r in source]) if settings.kg == "authors" else None
        vectors = _aspect_vectors(run, source, own), _aspect_vectors(run, test, run.marker(test))
        result["overlap"] = domain_overlap(*vectors)
    return result


def _offsets(predicted: Sequence[Sequence[Mention]]) -> list[list[tuple[int, int]]]:
    return [[(mention.span.start, mention.span.end) for mention in mentions] for mentions in predicted]


def _smaller_graphs(domain: str, rng: random.Random) -> dict[float, DomainGraph]:
    """Random shares of the authors' graph less COMET's completions, each within the next."""
    terms = authors_graph(domain, with_comet=False).terms
    rng.shuffle(terms)
    return {share: DomainGraph(other_terms=tuple(terms[: round(share * len(terms))])) for share in GRAPH_SHARES}


def _aspect_vectors(run: TaggerRun, reviews: Sequence[LabelledReview], marker: Marker | None) -> np.ndarray:
    """The encoder's last state for the first word of each of a fixed sample of gold aspects."""
    model, processor = run.model, run.tagger.processor
    aspects = [(example, span) for example in make_examples(reviews, processor) for span in example.aspects]
    sample = random.Random(0).sample(aspects, VECTORS_EACH)
    marks = [list(marker.graded(example.words)) if marker else [] for example, _ in sample]
    inputs = processor([example.words for example, _ in sample], marks).to(model.device)
    with torch.inference_mode():
        words = model.encode_words(**inputs)
    return words[range(len(sample)), [span.start for _, span in sample]].float().cpu().numpy()


def main(arguments: argparse.Namespace) -> None:
    grid = {}
    for seed, split, system, pair in itertools.product(
        arguments.seeds, arguments.splits, arguments.systems, arguments.pairs
    ):
        data = f"{pair}_{split}"
        if arguments.devices == "v1" and f"{data}_v1" in PAIR_NAMES:
            data += "_v1"
        settings = system_settings(system, *arguments.set, f"data={data}", f"seed={seed}")
        grid[arguments.work / system / f"{data}-{seed}.json"] = settings
    run_grid(run_system, grid, arguments.jobs)


if __name__ == "__main__":
    pairs = [f"{source}_to_{target}" for source, target in PAIRS]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add_grid_flags(parser, seeds=(0, 1, 2))
    parser.add_argument("--systems", nargs="+", default=PAPER_SYSTEMS, help="names of settings files")
    parser.add_argument("--pairs", nargs="+", choices=pairs, default=pairs)
    parser.add_argument("--splits", nargs="+", type=int, choices=PARTITIONS, default=PARTITIONS)
    parser.add_argument("--devices", choices=["v1", "v2"], default="v2", help="its original labels, or the improved")
    main(parser.parse_args())
