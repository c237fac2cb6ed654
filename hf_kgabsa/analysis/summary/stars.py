"""What each complaint takes from the mean rating, and which low ratings no complaint explains."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from hf_kgabsa.analysis.summary.shares import Share, Z

NO_COMPLAINT, VAGUE = "no complaint", "blames only the whole"
_MOST_FEATURES = 1000
_LEAST_RATINGS = 10
# Worth a quarter of a review. Findings that always occur together then share their loss, with wide intervals.
_RIDGE = 0.25
_SCALES = (5, 10, 100)
_LOW = 0.4


@dataclass(frozen=True)
class Ratings:
    """
    Args:
        values: Each review's rating, or NaN.
        scale: The best rating that there can be. Those up to `low` are low, and `low_count` counts them.
        unexplained: The numbers of the low-rated reviews with `NO_COMPLAINT`, and of the `VAGUE`, if there are any.
    """

    values: np.ndarray
    count: int
    mean: float
    scale: float
    low: float
    low_count: int
    unexplained: dict[str, np.ndarray]

    @classmethod
    def of(cls, values: np.ndarray, complaints: np.ndarray, particular: np.ndarray) -> Ratings | None:
        """`complaints` are the reviews with any, and `particular` those with one that is not about the whole."""
        if not (rated := values[np.isfinite(values)]).size:
            return None
        scale = next((scale for scale in _SCALES if rated.max() <= scale), float(rated.max()))
        low = np.flatnonzero(values <= _LOW * scale)
        vague = np.setdiff1d(np.intersect1d(low, complaints), particular)
        lists = {NO_COMPLAINT: np.setdiff1d(low, complaints), VAGUE: vague}
        unexplained = {reason: numbers for reason, numbers in lists.items() if len(numbers)}
        return cls(values, len(rated), float(rated.mean()), scale, _LOW * scale, len(low), unexplained)

    def mean_of(self, reviews: np.ndarray) -> float:
        return float(np.nanmean(self.values[reviews]))

    def contradicts(self, review: int, polarity: str | None) -> bool:
        """Whether a review that complains is rated high, or one that praises is not."""
        rating, middling = self.values[review], (1 - _LOW) * self.scale
        return bool(rating > middling if polarity == "negative" else polarity == "positive" and rating <= middling)

    @property
    def steps(self) -> list[int]:
        """The ratings that occur, each rounded down."""
        return list(map(int, np.unique(np.floor(self.values[np.isfinite(self.values)]))))


def stars_lost(features: Sequence[np.ndarray], ratings: np.ndarray) -> list[Share | None]:
    """
    For each feature, minus its coefficient in one linear regression of the rating, times its share of the reviews.

    Args:
        features: The numbers of the reviews that have each.
        ratings: Each review's rating, or NaN.
    """
    rated = np.isfinite(ratings)
    features = [reviews[rated[reviews]] for reviews in features]
    total, sizes = int(rated.sum()), np.array(list(map(len, features)))
    used = [number for number in np.argsort(-sizes, kind="stable")[:_MOST_FEATURES].tolist() if sizes[number]]
    found: list[Share | None] = [None] * len(features)
    if total < _LEAST_RATINGS or not used:
        return found
    columns = [features[number] for number in used] + [np.flatnonzero(rated)]
    starts = np.cumsum([0, *map(len, columns)])
    x = sparse.csc_array((np.ones(starts[-1]), np.concatenate(columns), starts), (len(ratings), len(columns)))
    y, gram = np.where(rated, ratings, 0), (x.T @ x).toarray()
    inverse = np.linalg.inv(gram + np.diag([_RIDGE] * len(used) + [0]))
    effects = inverse @ (x.T @ y)
    squares = (y - x @ effects) ** 2 * total / max(1, total - np.sum(inverse * gram))
    # Ratings spread unevenly, which White's variance allows for. It is too small for a rare feature, so take the max.
    white = np.sum(inverse @ (x.T @ x.multiply(squares[:, None])).toarray() * inverse, axis=1)
    margins = Z * np.sqrt(np.maximum(white, np.diag(inverse) * squares.sum() / total))
    for number, effect, margin in zip(used, effects.tolist(), margins.tolist(), strict=False):
        share = int(sizes[number]) / total
        found[number] = Share(-effect * share, (-effect - margin) * share, (-effect + margin) * share)
    return found
