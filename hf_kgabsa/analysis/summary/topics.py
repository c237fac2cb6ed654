"""What is counted for a key point, a theme or a category, and what is then found about it."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from hf_kgabsa.analysis.summary.comparisons import Trend, WorstGroup
from hf_kgabsa.analysis.summary.phrases import PhraseCounts
from hf_kgabsa.analysis.summary.quotes import Pick, QuotePool
from hf_kgabsa.analysis.summary.shares import Hits, Share, Tally

POLARITY_OF = {"complaint": "negative", "praise": "positive"}
# The least score of a sure verdict, and the share of a category's verdicts that should be sure.
SURE_SCORE, _LEAST_SURE_SHARE = 0.7, 0.4


@dataclass(eq=False)
class Topic:
    """
    A key point, a theme or a category.

    Args:
        level: "point", "theme" or "category".
        keys: What it is known by in another analysis, whatever it is named.
        is_overall: Whether it is praise or blame of the whole, or a key point of that.
        theme: A key point's home.
        kind: A key point's kind, if the graph gives one.
        is_added: Whether a person added the key point.
        said: How many of its statements there are of each kind and polarity.
        unmatched: The reviews with a statement in this theme that fits no key point.
        sure: How many of a category's verdicts are sure.
        quotes: By polarity; a key point's are all under None. A theme's are those that fit no key point.
        words: A theme's terms under "terms", and its opinion words under their polarities.
        findings: A key point's one, or the complaints and then the praise of a theme or category.
    """

    name: str
    level: str
    keys: tuple[str, ...] = ()
    is_overall: bool = False
    theme: Topic | None = field(default=None, repr=False)
    kind: str | None = None
    is_added: bool = False
    points: list[Topic] = field(default_factory=list)
    hits: Hits = field(default_factory=Hits)
    said: Counter[tuple[str | None, str | None]] = field(default_factory=Counter)
    unmatched: Hits = field(default_factory=Hits)
    mentions: int = 0
    sure: int = 0
    quotes: defaultdict[str | None, QuotePool] = field(default_factory=lambda: defaultdict(QuotePool))
    words: dict[str, PhraseCounts] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    @cached_property
    def tally(self) -> Tally:
        return self.hits.tally()

    @property
    def is_doubtful(self) -> bool:
        """Whether this is a category with little sure evidence, as one that does not apply to the reviews has."""
        return self.level == "category" and self.sure < _LEAST_SURE_SHARE * len(self.hits)

    @cached_property
    def picks(self) -> dict[str | None, list[Pick]]:
        """`quotes`, the best first."""
        return {polarity: pool.best(self.name) for polarity, pool in self.quotes.items()}

    def typical(self, key: str, count: int, least: int = 2) -> list[tuple[str, int]]:
        """The commonest of `words`. A word needs two different texts, so that a duplicate cannot choose it."""
        return self.words[key].most_common(count, least) if key in self.words else []

    def stance(self) -> tuple[str | None, str | None]:
        """A key point's kind and polarity. What the graph does not say, most of its statements do."""
        kinds = Counter(kind for kind, _ in self.said.elements())
        kind = self.kind or max(kinds, key=kinds.__getitem__, default=None)
        commonest = next((polarity for (its, polarity), _ in self.said.most_common() if its == kind), None)
        return kind, POLARITY_OF.get(kind or "", commonest)


@dataclass(eq=False)
class Finding:
    """
    The figures of a key point, or of the complaints or the praise about a theme or category.

    Args:
        kind: "complaint", "praise" or "request".
        reviews: The numbers of the reviews that say it. `rate` is their share of all reviews.
        stars_lost: What it takes from the mean rating of all reviews.
        trend: Only where a test supports one, and likewise `worst`.
    """

    topic: Topic = field(repr=False)
    kind: str | None
    polarity: str | None
    reviews: np.ndarray
    rate: Share
    stars_lost: Share | None = None
    trend: Trend | None = None
    worst: WorstGroup | None = None

    @property
    def count(self) -> int:
        return len(self.reviews)

    @property
    def side(self) -> str | None:
        """The polarity that it is confined to. A key point counts all its statements."""
        return None if self.topic.level == "point" else self.polarity
