"""A teacher's probabilities as training targets."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file
from tqdm import tqdm

from hf_kgabsa.models.decoding import OUTSIDE, WordScores, decode_spans
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.examples import Example

LABEL_WEIGHT = 0.35


def save_scores(teacher: Tagger, examples: Sequence[Example], path: Path) -> None:
    scored = tqdm(teacher.score([example.words for example in examples]), desc=path.stem, total=len(examples))
    arrays = {f"{index}.{name}": array.copy() for index, scores in scored for name, array in vars(scores).items()}
    save_file(arrays, path.with_suffix(".partial"))
    path.with_suffix(".partial").replace(path)


def blend_with_saved_scores(examples: Sequence[Example], path: Path) -> list[Example]:
    arrays = load_file(path)
    return [
        blend(example, WordScores(**{name: arrays[f"{index}.{name}"] for name in vars(example.targets)}))
        for index, example in enumerate(examples)
    ]


def blend(example: Example, teacher: WordScores) -> Example:
    """The teacher's word where there is no label, and a mix of the two where there is."""
    labels = example.targets

    def mixed(label: np.ndarray, taught: np.ndarray) -> np.ndarray:
        return LABEL_WEIGHT * label + (1 - LABEL_WEIGHT * label.sum(1, keepdims=True)) * taught

    aspect, opinion = mixed(labels.aspect, teacher.aspect), mixed(labels.opinion, teacher.opinion)
    # The teacher learnt polarities only for aspects and opinions, and links only for aspects. Elsewhere they are noise.
    in_aspect, in_opinion = 1 - aspect[:, [OUTSIDE]], 1 - opinion[:, [OUTSIDE]]
    polarity = mixed(labels.polarity, teacher.polarity) * np.maximum(in_aspect, in_opinion) ** 0.5
    pair = np.where(labels.pair >= 0, (labels.pair + teacher.pair) / 2, np.where(in_aspect > 0.3, teacher.pair, -1))
    # Marks are drawn for the aspects of the blend, so that no mark gives away a label that the text does not show.
    return Example(example.words, tuple(decode_spans(aspect, 0.5)), WordScores(aspect, opinion, polarity, pair))
