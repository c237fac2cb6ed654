"""Counts of reviews by polarity, group and period, and how sure their shares are."""

from __future__ import annotations

import math
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

Z = NormalDist().inv_cdf(0.975)
# In the order of a Tally's fields.
_BITS = {None: 0, "positive": 1, "negative": 2, "neutral": 4, "mixed": 3}


@dataclass(frozen=True)
class Share:
    """A proportion, or another estimate, with its 95% interval."""

    value: float
    low: float
    high: float


def wilson_share(count: int, total: int) -> Share:
    """Wilson's score interval, which stays honest for few reviews and for shares near 0 or 1."""
    if not total:
        return Share(0.0, 0.0, 1.0)
    centre = (count + Z**2 / 2) / (total + Z**2)
    half = Z * math.sqrt(count * (total - count) / total + Z**2 / 4) / (total + Z**2)
    return Share(count / total, max(0.0, centre - half), min(1.0, centre + half))


class Tally(NamedTuple):
    """Distinct reviews. One that both praises and criticises counts as positive, as negative and as mixed."""

    reviews: int = 0
    positive: int = 0
    negative: int = 0
    neutral: int = 0
    mixed: int = 0


class Axis:
    """
    A division of the reviews into parts: groups, or periods.

    Args:
        places: The number of each review's part, or -1 where it has none.
    """

    def __init__(self, labels: Sequence[str], places: np.ndarray) -> None:
        self.labels, self.places = labels, places
        self.sizes = self.counts(np.arange(len(places)))

    def __len__(self) -> int:
        return len(self.labels)

    def counts(self, reviews: np.ndarray) -> np.ndarray:
        """How many of these reviews are in each part."""
        return np.bincount(self.places[reviews] + 1, minlength=len(self) + 1)[1:]

    def sums(self, values: np.ndarray) -> np.ndarray:
        """For each part, the sum of its reviews' values."""
        return np.bincount(self.places + 1, values, len(self) + 1)[1:]

    def rates(self, reviews: np.ndarray) -> list[Share]:
        """Their share of each part."""
        return list(map(wilson_share, self.counts(reviews).tolist(), self.sizes.tolist()))


class Hits:
    """The reviews that speak of something, each with its polarities, in four bytes a review."""

    def __init__(self) -> None:
        self._codes = array("I")

    def __len__(self) -> int:
        return len(self._codes)

    def add(self, review: int, polarity: str | None) -> None:
        """Reviews come in order, each as often as it has statements."""
        if self._codes and self._codes[-1] >> 3 == review:
            self._codes[-1] |= _BITS[polarity]
        else:
            self._codes.append(review << 3 | _BITS[polarity])

    def reviews(self, polarity: str | None = None) -> np.ndarray:
        """Their numbers in order: all, or those with a polarity, which may be "mixed"."""
        codes, bits = np.array(self._codes, np.int32), _BITS[polarity]
        return codes[codes & bits == bits] >> 3

    def tally(self) -> Tally:
        return Tally(*(len(self.reviews(polarity)) for polarity in _BITS))

    def tallies(self, axis: Axis) -> list[Tally]:
        return list(map(Tally, *(axis.counts(self.reviews(polarity)).tolist() for polarity in _BITS)))
