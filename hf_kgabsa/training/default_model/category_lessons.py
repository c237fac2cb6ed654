"""What the shipped category model learns from: model-made labels on the text that shipped weights may use."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from hf_kgabsa.data.labels.category_files import load_category_splits
from hf_kgabsa.data.public.public_sets import load_public_set
from hf_kgabsa.models.processing_aagcn import words_of
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.training.default_model.recipe import DMASTE_DOMAINS

SIGNS = {"+": "positive", "-": "negative", "=": "neutral"}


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
