"""Rough core-minutes for a run, on one AVX2 core of about 85 GFLOPS in float32. They are for planning, not results."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from math import ceil

from examples.benchmarks.category_results.released import ReleasedSettings
from examples.benchmarks.category_results.train import corpus_of
from examples.benchmarks.cross_domain_results.recipe_options import RecipeSettings
from examples.benchmarks.cross_domain_results.train import ANALYSED, GRAPH_SHARES
from hf_kgabsa.data.public.cross_domain import PAIR_NAMES, load_pair
from hf_kgabsa.training.adaptation.calibration import SAMPLE_SENTENCES
from hf_kgabsa.training.tagger.run import TaggerSettings

# Milliseconds for a word piece, to train on it and to read it. The BiLSTM's are for a word.
BASE, HALF_FROZEN, MINILM, BILSTM = (8.0, 2.2), (5.5, 2.2), (1.2, 0.35), (0.25, 0.08)
PIECES_A_WORD = 1.1
# What pivot tokens add to a marked text, and the output layer to masked-language training.
MARKED, LANGUAGE_HEAD = 1.13, 1.25
# A guess at where early stopping ends a BiLSTM's run.
BILSTM_EPOCHS = 12


def tagger_minutes(settings: TaggerSettings) -> float:
    source, target, partition, _ = PAIR_NAMES[settings.data]
    labelled, _ = _size(source, target, partition, "train")
    dev, test = (_size(source, target, partition, split)[0] for split in ("dev", "test"))
    trained, read = settings.epochs * labelled, settings.use_dev * settings.epochs * dev + test
    rates = MINILM if "MiniLM" in settings.backbone else HALF_FROZEN if settings.frozen_layers else BASE
    if isinstance(settings, RecipeSettings):
        text, sentences = _size(target, source, partition, "train")
        trained += settings.rounds * (text + settings.source_share * labelled)
        trained += settings.language_epochs * LANGUAGE_HEAD * text
        # A round reads the text for its graph and for its labels, and twice a sample for the bias.
        sample = text * SAMPLE_SENTENCES / sentences
        read += sample + settings.rounds * 2 * (text + sample)
    elif settings.kg == "authors" and settings.data.startswith(ANALYSED):
        read += len(GRAPH_SHARES) * test
    return (MARKED if settings.kg == "authors" else 1) * _minutes(trained, read, rates)


def category_minutes(settings: ReleasedSettings) -> float:
    corpus = corpus_of(settings.data)
    epochs = settings.epochs if settings.backbone else min(settings.epochs, BILSTM_EPOCHS)
    steps = ceil(len(corpus.train) / settings.batch_size)
    trained, read = (
        _pieces(len(example.words) + 4 * settings.reads_category for example in examples)
        for examples in (corpus.train, [*corpus.dev, *corpus.test])
    )
    scorings = steps / (settings.score_every or steps)
    return epochs * _minutes(trained, scorings * read, BASE if settings.backbone else BILSTM)


@cache
def _size(source: str, target: str, partition: int, split: str) -> tuple[float, int]:
    """Word pieces, and sentences."""
    sentences = load_pair(source, target, partition, split)
    return _pieces(len(sentence.tokens) for sentence in sentences), len(sentences)


def _pieces(lengths: Iterable[int]) -> float:
    return sum(PIECES_A_WORD * words + 2 for words in lengths)


def _minutes(trained: float, read: float, rates: tuple[float, float]) -> float:
    return (trained * rates[0] + read * rates[1]) / 60_000
