"""The bounded, seeded sample that a graph is induced from."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence

import numpy as np

SAMPLE_TEXTS = 5000
SAMPLE_CHARACTERS = 500_000
SAMPLE_TEXT_CHARACTERS = 20_000
# Key points take more of a large file, so that an issue in one review of 200 still comes up several times.
GROWN_SHARE = 0.08
GROWN_CHARACTERS = 3_000_000


def sample_texts(texts: Iterable[str], grown: bool = False) -> list[str]:
    """Taken in one pass. A small input is its own sample, and a grown sample begins with the plain one."""
    rng, total = random.Random(0), 0
    reservoir: list[str] = []
    for seen, text in enumerate(filter(str.strip, texts)):
        total += len(text)
        if seen < SAMPLE_TEXTS:
            reservoir.append(text[:SAMPLE_TEXT_CHARACTERS])
        elif (slot := rng.randrange(seen + 1)) < SAMPLE_TEXTS:
            reservoir[slot] = text[:SAMPLE_TEXT_CHARACTERS]
    rng.shuffle(reservoir)
    return first_of(reservoir, int(np.clip(grown * GROWN_SHARE * total, SAMPLE_CHARACTERS, GROWN_CHARACTERS)))


def first_of(texts: Sequence[str], characters: int = SAMPLE_CHARACTERS) -> list[str]:
    return list(texts[: (np.cumsum([len(text) for text in texts]) <= characters).sum()])
