"""Follows our recipe's dev score round by round, on the only target that it may be tuned on."""

from __future__ import annotations

import argparse

from grid import settings_of

from hf_kgabsa.data.cross_domain import unlabelled_target
from hf_kgabsa.data.named_data import load_labelled
from hf_kgabsa.models.marking import Marker
from hf_kgabsa.training.adaptation import adapt
from hf_kgabsa.training.examples import make_examples
from hf_kgabsa.training.scores import count_spans, scores_of
from hf_kgabsa.training.tagger_run import TaggerRun, TaggerSettings
from hf_kgabsa.training.trainer import train_tagger


def main(source: str, system: str, changes: list[str]) -> None:
    settings = settings_of(system, *changes, f"data={source}_to_laptops_1")
    assert isinstance(settings, TaggerSettings)
    run, dev = TaggerRun(settings), load_labelled(settings.data, "dev")

    def show(marker: Marker) -> None:
        found = run.tagger([review.text for review in dev], marker)
        print(scores_of(count_spans(found, (review.mentions for review in dev)))["aspect"], flush=True)

    examples = make_examples(run.corpus.train, run.tagger.processor)
    train_tagger(run.tagger, examples, settings)
    # The dev sentences are among the unlabelled ones, and a graph drawn from them would flatter the score.
    texts = unlabelled_target(source, "laptops", 1, held_out=("test", "dev"))
    adapt(run.tagger, texts, settings, examples, after_round=show)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", choices=["restaurants", "devices"])
    parser.add_argument("--system", default="minilm-adapted", help="the name of a file in examples/configs")
    parser.add_argument("--set", dest="changes", nargs="+", default=[], metavar="NAME=VALUE")
    main(**vars(parser.parse_args()))
