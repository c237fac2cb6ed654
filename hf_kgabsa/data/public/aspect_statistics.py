"""How varied a set's aspects are, and how consistently they are labelled (Howard et al. 2022, Table 2)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from hf_kgabsa.errors import InputError


@dataclass(frozen=True)
class AspectStatistics:
    """
    Args:
        cardinality: The number of distinct tokens that are ever tagged as part of an aspect.
        consistency: The mean, over those tokens, of the share of their occurrences that are so tagged.
    """

    cardinality: int
    consistency: float


def aspect_statistics(sentences: Iterable[tuple[Sequence[str], Sequence[str]]]) -> AspectStatistics:
    """Each sentence is its tokens and their tags, by name. Case counts."""
    seen: Counter[str] = Counter()
    tagged: Counter[str] = Counter()
    for number, (tokens, tags) in enumerate(sentences, start=1):
        if len(tokens) != len(tags):
            raise InputError(f"Sentence {number} has {len(tokens)} tokens and {len(tags)} tags; give each token a tag.")
        seen.update(tokens)
        tagged.update(token for token, tag in zip(tokens, tags, strict=True) if tag in ("B-ASP", "I-ASP"))
    if not tagged:
        raise InputError('No token is tagged as an aspect; pass the tags by name, as "B-ASP" and "I-ASP".')
    return AspectStatistics(len(tagged), fmean(count / seen[token] for token, count in tagged.items()))
