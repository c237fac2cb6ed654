"""Counts of reviews by polarity, and how sure their shares are."""

from __future__ import annotations

import math
from collections.abc import Set
from dataclasses import dataclass
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Share:
    """A proportion with its 95% interval."""

    value: float
    low: float
    high: float


def wilson_share(count: int, total: int) -> Share:
    """Wilson's score interval, which stays honest for few reviews and for shares near 0 or 1."""
    centre = (count + _Z**2 / 2) / (total + _Z**2)
    half = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return Share(count / total, max(0.0, centre - half), min(1.0, centre + half))


@dataclass(slots=True)
class Tally:
    """Distinct reviews. One that both praises and criticises counts as positive, as negative and as mixed."""

    reviews: int = 0
    positive: int = 0
    negative: int = 0
    neutral: int = 0
    mixed: int = 0

    def add_review(self, polarities: Set[str | None]) -> None:
        self.reviews += 1
        if "positive" in polarities:
            self.positive += 1
            self.mixed += "negative" in polarities
        self.negative += "negative" in polarities
        self.neutral += "neutral" in polarities

    def count(self, polarity: str) -> int:
        return getattr(self, polarity)

    def share(self, polarity: str) -> Share:
        return wilson_share(self.count(polarity), self.reviews)
