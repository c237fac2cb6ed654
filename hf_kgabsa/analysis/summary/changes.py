"""What rose, fell, appeared or went since an earlier analysis."""

from __future__ import annotations

import base64
import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import NamedTuple

import numpy as np
import scipy  # As in `comparisons`, `stats` loads at first use.

from hf_kgabsa.analysis.summary.comparisons import levels
from hf_kgabsa.analysis.summary.figures import Summary
from hf_kgabsa.analysis.summary.shares import Share, wilson_share
from hf_kgabsa.analysis.summary.topics import Finding

_FALSE_CLAIMS = 0.05
_GONE_BY_CHANCE = 0.01
_NOTABLE_SHIFT = 0.1
_NOTABLE_NEW_REVIEWS = 3


class Stored(NamedTuple):
    """A finding of the baseline. Its reviews are kept as packed bits, so that a later merge counts each once."""

    level: str
    keys: Sequence[str]
    side: str | None
    reviews: str

    def is_part_of(self, finding: Finding) -> bool:
        topic = finding.topic
        return (self.level, self.side) == (topic.level, finding.side) and not set(self.keys).isdisjoint(topic.keys)


@dataclass(frozen=True)
class Baseline:
    """The figures of an earlier analysis, which need none of its files. `dates` are its first and last, if any."""

    name: str
    reviews: int
    complaints: int
    mean_rating: float | None
    dates: Sequence[str]
    groups: Mapping[str, int]
    findings: Sequence[Stored]

    @classmethod
    def of(cls, summary: Summary, name: str) -> Baseline:
        def stored(finding: Finding) -> Stored:
            bits = np.packbits(np.bincount(finding.reviews, minlength=summary.rows) > 0).tobytes()
            return Stored(finding.topic.level, finding.topic.keys, finding.side, _encoded(bits))

        # One that nothing matched may have been added after the analysis, so its rate is unknown.
        points = (point for point in summary.points if point.hits or not point.is_added)
        return cls(
            name,
            summary.reviews,
            summary.said.tally().negative,
            summary.ratings.mean if summary.ratings else None,
            [day.isoformat() for day in summary.calendar.dates] if summary.calendar else [],
            dict(zip(summary.groups.labels, summary.groups.sizes.tolist(), strict=True)),
            [stored(finding) for topic in (*points, *summary.themes) for finding in topic.findings],
        )

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: bytes) -> Baseline:
        record = json.loads(text)
        return cls(**record | {"findings": [Stored(*finding) for finding in record["findings"]]})

    @property
    def has_points(self) -> bool:
        return any(stored.level == "point" for stored in self.findings)

    def shifted_group(self, summary: Summary) -> tuple[str, float, float] | None:
        """The group whose share of the reviews has moved most, with both shares, if enough to move other rates."""
        shares = (
            (name, self.groups[name] / self.reviews, size / summary.reviews)
            for name, size in zip(summary.groups.labels, summary.groups.sizes.tolist(), strict=True)
            if name in self.groups
        )
        shifted = (each for each in shares if abs(each[2] - each[1]) >= _NOTABLE_SHIFT)
        return max(shifted, key=lambda each: abs(each[2] - each[1]), default=None)

    def count(self, finding: Finding) -> int | None:
        """How many of its reviews said the same. None if its graph had no such key point or theme."""
        parts = [_decoded(stored.reviews) for stored in self.findings if stored.is_part_of(finding)]
        return int(np.bitwise_count(np.bitwise_or.reduce(parts)).sum()) if parts else None


def _encoded(bits: bytes) -> str:
    return base64.b64encode(zlib.compress(bits)).decode()


def _decoded(text: str) -> np.ndarray:
    return np.frombuffer(zlib.decompress(base64.b64decode(text)), np.uint8)


class Change(NamedTuple):
    """`change` is "rose", "fell", "gone", "new", or empty where chance could explain the difference."""

    finding: Finding
    before: Share
    change: str

    @property
    def difference(self) -> float:
        return self.finding.rate.value - self.before.value


def notable(changes: Sequence[Change]) -> list[Change]:
    """Those worth a reader's time, complaints first. A new key point of one or two reviews is not."""
    moved = (each for each in changes if each.change and not each.finding.topic.is_overall)
    worthy = (each for each in moved if each.change != "new" or each.finding.count >= _NOTABLE_NEW_REVIEWS)
    return sorted(worthy, key=lambda each: each.finding.kind != "complaint")


def find_changes(summary: Summary, baseline: Baseline) -> list[Change]:
    """One for each key point, or where there are none for each side of each theme; the largest difference first."""
    findings = [finding for topic in summary.points or summary.themes for finding in topic.findings]
    counts = list(map(baseline.count, findings))
    sizes = [0 if count is None else count + finding.count for finding, count in zip(findings, counts, strict=True)]

    def change(finding: Finding, before: int | None, level: float) -> Change:
        rate = wilson_share(before or 0, baseline.reviews)
        if before is None:
            return Change(finding, rate, "new")
        table = [[before, baseline.reviews - before], [finding.count, summary.reviews - finding.count]]
        chance = scipy.stats.fisher_exact(table).pvalue
        # That nobody says it now is a plain fact. It only needs to have been common enough to be missed.
        if not finding.count and chance <= _GONE_BY_CHANCE:
            return Change(finding, rate, "gone")
        return Change(finding, rate, "" if chance > level else "rose" if finding.rate.value > rate.value else "fell")

    return sorted(map(change, findings, counts, levels(sizes, _FALSE_CLAIMS)), key=lambda each: -abs(each.difference))
