"""What the category scorer and the shipped AAGCN learn from: model-made labels on permitted text."""

from __future__ import annotations

import hashlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse

from hf_kgabsa.data.labels.category_files import load_category_splits
from hf_kgabsa.data.public.public_sets import load_public_set
from hf_kgabsa.models.processing_aagcn import words_of
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.training.default_model.recipe import DMASTE_DOMAINS

SIGNS = {"+": "positive", "-": "negative", "=": "neutral"}
# A name may stand in for another if its cosine to it, plus this much of their overlap, reaches the least.
OVERLAP_WEIGHT, LEAST_LIKENESS = 0.3, 0.65


@dataclass(frozen=True)
class Lesson:
    """A sentence, and its polarity towards each category that it mentions."""

    words: tuple[str, ...]
    polarities: dict[str, str]
    domain: str = ""


def read_lessons(labels: Path) -> list[Lesson]:
    """A line is a sentence's `sentence_key`, and then its names, such as `+strap,-price`."""
    texts, lessons = {sentence_key(text): (domain, text) for domain, text in _permitted_sentences()}, []
    for line in labels.read_text("utf-8").splitlines():
        key, _, names = line.partition(" ")
        (domain, text), polarities = texts[key], {name[1:]: SIGNS[name[0]] for name in names.split(",") if name}
        lessons.append(Lesson(words_of(text), polarities, domain))
    return lessons


def read_headings(file: Path) -> dict[str, list[str]]:
    """A line is a topic, and then the headings that it also comes under, such as `legroom: comfort, seats`."""
    lines = (line.split(": ") for line in file.read_text("utf-8").splitlines())
    return {topic: headings.split(", ") for topic, headings in lines}


class Synonyms:
    """
    Which names may stand in for each other. No labeller lists them all, so the lack of one says little.

    Args:
        labels: The names that each sentence was given.
        vectors: A unit vector for each of `names`.
    """

    def __init__(self, labels: Sequence[Collection[str]], names: Sequence[str], vectors: np.ndarray) -> None:
        self._index, self._vectors = {name: index for index, name in enumerate(names)}, vectors
        cells = [(self._index[name], row) for row, its in enumerate(labels) for name in set(its)]
        self._sentences = sparse.csr_array((np.ones(len(cells)), tuple(np.transpose(cells))))

    def __call__(self, names: Sequence[str]) -> np.ndarray:
        """True or False for each two of `names`."""
        rows = [self._index[name] for name in names]
        together = (self._sentences[rows] @ self._sentences[rows].T).toarray()
        overlap = together / (np.minimum.outer(together.diagonal(), together.diagonal()) + 1)
        return self._vectors[rows] @ self._vectors[rows].T + OVERLAP_WEIGHT * overlap >= LEAST_LIKENESS


def sentence_key(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def _permitted_sentences() -> Iterator[tuple[str, str]]:
    dmaste = [(domain, split) for domain in DMASTE_DOMAINS for split in ("train", "dev")]
    for domain, split in [*dmaste, ("mams", "train"), ("devices", "train")]:
        for review in load_public_set(domain, split):
            yield from (
                (domain, review.text[s.span.start : s.span.end]) for s in split_sentences(review.text, emoji=False)
            )
    yield from (("mams", label.text) for label in load_category_splits("mams")["train"])
