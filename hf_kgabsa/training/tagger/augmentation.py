"""New examples from old: ones that look like hurried writing, and ones with another domain's aspects."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from hf_kgabsa.models.decoding import WordScores
from hf_kgabsa.models.segmentation import MAX_WINDOW_WORDS
from hf_kgabsa.models.spans import Span
from hf_kgabsa.training.tagger.examples import Example, tags_of, unknown_statements


def swapped(example: Example, terms: Sequence[tuple[str, ...]], share: float, rng: random.Random) -> Example:
    """Each aspect gives way, with the probability `share`, to one of `terms`, which takes over its labels."""
    words, origins, aspects = list(example.words), list(range(len(example.words))), []
    for span in example.aspects:
        start = span.start + len(words) - len(example.words)
        place = slice(start, start + span.end - span.start)
        term = rng.choice(terms) if terms and rng.random() < share else words[place]
        words[place], origins[place] = term, [span.start] * len(term)
        aspects.append(Span(start, start + len(term)))
    if tuple(words) == example.words or len(words) > MAX_WINDOW_WORDS or _overlap(example.aspects):
        return example
    old = example.targets
    tags = tags_of(aspects, len(words)) * old.aspect[origins].sum(1, keepdims=True)
    # A statement that is now about something else has no known vectors.
    return Example(tuple(words), tuple(aspects), replace(old.of_words(origins), aspect=tags))


def _overlap(spans: Sequence[Span]) -> bool:
    return any(first.overlaps(second) for first, second in pairwise(spans))


def run_ons(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    """Every example once, less its full stop, and joined to a random other where the two fit one window."""
    bare = [without_full_stop(example) for example in rng.sample(examples, len(examples))]
    joined = []
    while bare:
        example = bare.pop()
        if bare and rng.random() < 0.7 and len(example.words) + len(bare[-1].words) <= MAX_WINDOW_WORDS:
            example = join(example, bare.pop())
        joined.append(example)
    return joined


def without_full_stop(example: Example) -> Example:
    count, floor = len(example.words), max([1, *(span.end for span in (*example.aspects, *example.vectors))])
    while count > floor and example.words[count - 1] in ".!":
        count -= 1
    return replace(example, words=example.words[:count], targets=example.targets.of_words(slice(count)))


def headed(example: Example, heading: tuple[str, ...]) -> Example:
    """The example under a heading, whose own words are no aspect, opinion or statement."""
    count = len(heading)
    outside, (polarity, traits) = tags_of((), count), unknown_statements(count)
    pair = np.full((count, count), -1, np.float32)
    return join(Example(heading, (), WordScores(outside, outside, polarity, pair, outside, traits)), example)


def join(first: Example, second: Example) -> Example:
    a, b, shift = first.targets, second.targets, len(first.words)
    # A word whose links are known has none to the other sentence.
    pair = np.block(
        [
            [a.pair, a.pair[:, :1].clip(max=0).repeat(len(second.words), 1)],
            [b.pair[:, :1].clip(max=0).repeat(shift, 1), b.pair],
        ]
    )
    rows = (name for name, array in vars(a).items() if name != "pair" and array is not None)
    targets = WordScores(pair=pair, **{name: np.vstack([getattr(a, name), getattr(b, name)]) for name in rows})

    def shifted(span: Span) -> Span:
        return Span(span.start + shift, span.end + shift)

    vectors = {**first.vectors, **{shifted(span): its for span, its in second.vectors.items()}}
    return Example(first.words + second.words, (*first.aspects, *map(shifted, second.aspects)), targets, None, vectors)
