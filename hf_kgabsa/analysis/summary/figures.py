"""The figures of a whole analysis, and the findings that it leads with."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hf_kgabsa.analysis.summary.comparisons import find_trends, find_worst_groups, overlap_in_time
from hf_kgabsa.analysis.summary.periods import Calendar
from hf_kgabsa.analysis.summary.shares import Axis, Hits, wilson_share
from hf_kgabsa.analysis.summary.stars import Ratings, stars_lost
from hf_kgabsa.analysis.summary.topics import POLARITY_OF, Finding, Topic

NOT_ENGLISH, REPEATED = "not in English", "repeats an earlier review"


@dataclass(frozen=True)
class Options:
    """
    Args:
        period: "day", "week", "month", "quarter" or "year". Without one, it is chosen to suit the dates.
        drop_duplicates: Whether a repeated text counts once.
        first_format: Whether to count as the folder's first format did: with reviews in any language, with words that
            only one text uses, and with no row for a theme that nobody mentions.
    """

    period: str | None = None
    drop_duplicates: bool = False
    first_format: bool = False


@dataclass(eq=False)
class Summary:
    """
    Reviews are numbered from 0, in the order of the results, whether or not they count.

    Args:
        themes: Those that are not hidden, the most reviewed first, and likewise `points`.
        ungrouped: The statements that belong to no theme.
        lost: The texts of added themes and key points that statements matched, and that the graph no longer has.
        disputed: How many statements have another polarity than all their mentions, as only an edit leaves them.
        categories: Those that the user named, in that order.
        reviews: How many reviews count in the figures.
        left_out: For each reason, the numbers of those that do not. `left_out_rows` has the first rows for each.
        lengths: About how many characters each review takes, with its statements.
        said: The reviews with any statement. `requests` are those with a request.
        statements: How many there are: "all" and "hidden"; and of those in no key point, "overall" and "unmatched".
        duplicates: How many reviews have exactly the text of an earlier one, counted or not; likewise `not_english`.
        groups: The largest first. There are none without a column of them.
        undated: How many reviews have no date, though a column of dates was named.
        trends_in_groups: Whether trends were sought within each group, and not over all reviews together.
    """

    options: Options
    themes: list[Topic]
    points: list[Topic]
    ungrouped: Topic
    categories: list[Topic]
    reviews: int
    left_out: dict[str, np.ndarray]
    left_out_rows: dict[str, list[int]]
    lengths: np.ndarray
    said: Hits
    requests: Hits
    statements: Counter[str]
    mentions: int
    duplicates: int
    not_english: int
    groups: Axis
    calendar: Calendar | None
    undated: int
    ratings: Ratings | None
    trends_in_groups: bool = False
    lost: Sequence[str] = ()
    disputed: int = 0

    @property
    def rows(self) -> int:
        return len(self.lengths)

    @property
    def skipped(self) -> dict[str, int]:
        """How many rows could not be analysed, by reason."""
        return {why: len(its) for why, its in self.left_out.items() if why not in (NOT_ENGLISH, REPEATED)}

    @property
    def topics(self) -> list[Topic]:
        return [*self.points, *self.themes, self.ungrouped, *self.categories]

    def top(self, kind: str, by_theme: bool = False) -> list[Finding]:
        """
        The key points of a kind, or the themes where there are none. Praise and blame of the whole stay out.

        Complaints are ranked by the stars that they cost, if that is known; all else by the number of reviews.
        """
        for topics in [self.themes] if by_theme else [self.points, self.themes]:
            findings = (finding for topic in topics if not topic.is_overall for finding in topic.findings)
            if found := [finding for finding in findings if finding.kind == kind and finding.count]:
                return sorted(found, key=_rank)
        return []

    def add_findings(self, days: np.ndarray) -> None:
        """Works out each topic's rate, stars, trend and worst group. `days` holds each review's ordinal day."""
        for topic in self.topics:
            is_point = topic.level == "point"
            for kind, polarity in [topic.stance()] if is_point else POLARITY_OF.items():
                reviews = topic.hits.reviews(None if is_point else polarity)
                topic.findings.append(Finding(topic, kind, polarity, reviews, wilson_share(len(reviews), self.reviews)))
        if self.ratings:
            themes = [theme for theme in (*self.themes, self.ungrouped) if not theme.is_overall]
            unmatched = [theme.unmatched.reviews(polarity) for theme in themes for polarity in POLARITY_OF.values()]
            for topics, others in ((self.points, unmatched), (themes, []), (self.categories, [])):
                _add_stars(topics, others, self.ratings.values)
        tested = [topic.findings[0] for topic in self.topics if topic is not self.ungrouped]
        if self.calendar:
            usual = (self.calendar.span.start <= days) & (days < self.calendar.span.stop)
            self.trends_in_groups = overlap_in_time(days * usual, self.groups)
            trends = find_trends([finding.reviews for finding in tested], days * usual, self.groups)
            for finding, trend in zip(tested, trends, strict=True):
                finding.trend = trend
        if len(self.groups) > 1:
            faults = [finding for finding in tested if finding.kind != "praise"]
            for finding, worst in zip(faults, find_worst_groups([f.reviews for f in faults], self.groups), strict=True):
                finding.worst = worst


def _add_stars(topics: Sequence[Topic], others: Sequence[np.ndarray], ratings: np.ndarray) -> None:
    # "Worst app ever" is the rating said in words. In the regression it would take the blame from its causes.
    findings = [finding for topic in topics if not topic.is_overall for finding in topic.findings]
    for finding, lost in zip(findings, stars_lost([*(f.reviews for f in findings), *others], ratings), strict=False):
        finding.stars_lost = lost


def _rank(finding: Finding) -> tuple[float, int]:
    return -(finding.stars_lost.value if finding.stars_lost and finding.kind == "complaint" else 0), -finding.count
