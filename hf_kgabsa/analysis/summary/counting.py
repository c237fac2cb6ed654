"""From each review's mentions to the figures of each theme."""

from __future__ import annotations

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache

from hf_kgabsa.analysis.summary.budgets import fair_limit
from hf_kgabsa.analysis.summary.duplicates import Duplicates
from hf_kgabsa.analysis.summary.language import ForeignTexts
from hf_kgabsa.analysis.summary.phrases import MAX_PHRASES, PhraseCounts
from hf_kgabsa.analysis.summary.quotes import POOL_SIZE, Evidence, Quote, QuotePool
from hf_kgabsa.analysis.summary.shares import Tally
from hf_kgabsa.analysis.summary.trends import Timeline, usual_span
from hf_kgabsa.data.results import Result
from hf_kgabsa.data.review_files import Review
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.spans import Mention

_OPINION_WORDS = 4
_TYPICAL_QUOTES = 4
_LISTED_ROWS = 100
# What all themes together may hold in memory, the least that each list keeps regardless, and how often that is seen to.
_HELD_QUOTES, _LEAST_QUOTES = 40_000, 10
_HELD_PHRASES, _LEAST_PHRASES = 2_000_000, 200
_REVIEWS_BETWEEN_CHECKS = 500


@dataclass(eq=False)
class ThemeSummary:
    """`opinions` and `quotes` are keyed by polarity, and `groups` by the group's name."""

    name: str
    tally: Tally = field(default_factory=Tally)
    mentions: int = 0
    terms: PhraseCounts = field(default_factory=PhraseCounts)
    opinions: defaultdict[str | None, PhraseCounts] = field(default_factory=lambda: defaultdict(PhraseCounts))
    quotes: defaultdict[str | None, QuotePool] = field(default_factory=lambda: defaultdict(QuotePool))
    groups: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    timeline: Timeline = field(default_factory=Timeline)

    def add_review(self, review: Review, group: str | None, day: int | None, mentions: Sequence[Mention]) -> None:
        text = review.text
        terms = []
        opinions: dict[str | None, list[str]] = {}
        for mention in mentions:
            terms.append(text[mention.span.start : mention.span.end])
            said = opinions.setdefault(mention.polarity, [])
            for span in mention.opinions:
                if len((words := text[span.start : span.end]).split()) <= _OPINION_WORDS:
                    said.append(words)
            self.quotes[mention.polarity].offer(review, mention)
        self.mentions += len(mentions)
        self.terms.add_review(terms)
        for polarity, said in opinions.items():
            self.opinions[polarity].add_review(said)
        polarities = set(opinions)
        self.tally.add_review(polarities)
        if group is not None:
            self.groups[group].add_review(polarities)
        if day is not None:
            self.timeline.add_review(day, polarities)

    def best_quotes(self, polarity: str | None) -> Iterator[Quote]:
        usual = self.opinions[polarity].most_common(_TYPICAL_QUOTES)
        return self.quotes[polarity].best([words for words, reviews in usual if reviews > 1])


@dataclass
class Summary:
    """
    Args:
        themes: Those that are mentioned and not hidden, the most reviewed first.
        ungrouped: The mentions that belong to no theme.
        categories: Those that the user named, in that order, mentioned or not.
        reviews: How many rows were analysed.
        groups: The same, by group.
        skipped: How many were not, by reason. `skipped_rows` has the first rows for each.
        duplicates: How many analysed reviews have exactly the text of an earlier one.
        not_english: How many are clearly in another language.
        dated: How many have a date. They make up `timeline`.
        span: The ordinal days that the trends cover. The dates of `strays` reviews lie far outside.
        undated: How many have none, though a column of dates was named.
    """

    themes: list[ThemeSummary] = field(default_factory=list)
    ungrouped: ThemeSummary = field(default_factory=lambda: ThemeSummary("Not in any theme"))
    categories: list[ThemeSummary] = field(default_factory=list)
    reviews: int = 0
    mentions: int = 0
    hidden_mentions: int = 0
    groups: Counter[str] = field(default_factory=Counter)
    skipped: Counter[str] = field(default_factory=Counter)
    skipped_rows: dict[str, list[int]] = field(default_factory=dict)
    duplicates: int = 0
    not_english: int = 0
    dated: int = 0
    undated: int = 0
    timeline: Timeline = field(default_factory=Timeline)
    span: range = field(default=range(0))
    strays: int = 0

    @property
    def first_skipped(self) -> dict[str, int]:
        return {reason: rows[0] for reason, rows in self.skipped_rows.items()}

    def top(self, polarity: str, count: int) -> list[ThemeSummary]:
        """The themes that the most reviews praise, or criticise."""
        voiced = (theme for theme in self.themes if theme.tally.count(polarity))
        return sorted(voiced, key=lambda theme: -theme.tally.count(polarity))[:count]


@lru_cache(maxsize=4096)
def group_key(value: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", value).casefold().split()).removesuffix(".")


def summarise(results: Iterable[Result], graph: DomainGraph) -> Summary:
    summary = Summary()
    themes: dict[str | None, ThemeSummary] = {theme.name: ThemeSummary(theme.name) for theme in graph.themes}
    themes[None] = summary.ungrouped
    categories: dict[str, ThemeSummary] = {}
    group_names = {"": "(blank)"}
    duplicates, foreign, has_dates = Duplicates(), ForeignTexts(), False
    theme_of = lru_cache(maxsize=100_000)(graph.theme_of)
    for review, mentions, verdicts, _ in results:
        if review.skipped:
            summary.skipped[review.skipped] += 1
            if summary.skipped[review.skipped] <= _LISTED_ROWS:
                summary.skipped_rows.setdefault(review.skipped, []).append(review.row)
            continue
        summary.reviews += 1
        summary.mentions += len(mentions)
        foreign.add(review.text)
        duplicates.add(review.text)
        group = day = None
        has_dates |= review.date is not None
        if review.date:
            day = date.fromisoformat(review.date).toordinal()
            summary.timeline.add_review(day)
            summary.dated += 1
        if review.group is not None:
            group = group_names.setdefault(group_key(review.group), review.group.strip())
            summary.groups[group] += 1
        by_theme: defaultdict[str | None, list[Mention]] = defaultdict(list)
        for mention in mentions:
            theme = theme_of(review.text[mention.span.start : mention.span.end])
            if theme and theme.hidden:
                summary.hidden_mentions += 1
            else:
                by_theme[theme.name if theme else None].append(mention)
        for name, its_mentions in by_theme.items():
            themes[name].add_review(review, group, day, its_mentions)
        for name, verdict in verdicts.items():
            category = categories.get(name) or categories.setdefault(name, ThemeSummary(name))
            if verdict:
                category.add_review(review, group, day, [Evidence.of(verdict)])
        if summary.reviews % _REVIEWS_BETWEEN_CHECKS == 0:
            _share_memory([*themes.values(), *categories.values()])
    summary.duplicates, summary.not_english = duplicates.count(), foreign.count()
    summary.undated = summary.reviews - summary.dated if has_dates else 0
    if summary.dated:
        summary.span = usual_span(summary.timeline)
        summary.strays = summary.dated - summary.timeline.reviews_in(summary.span)
    summary.categories = list(categories.values())
    mentioned = (theme for name, theme in themes.items() if name is not None and theme.mentions)
    summary.themes = sorted(mentioned, key=lambda theme: (-theme.tally.reviews, theme.name))
    return summary


def _share_memory(themes: Sequence[ThemeSummary]) -> None:
    """Cut the longest lists, so that many themes take no more memory than a few."""
    pools = [pool for theme in themes for pool in theme.quotes.values()]
    size = max(_LEAST_QUOTES, fair_limit(map(len, pools), _HELD_QUOTES, POOL_SIZE))
    for pool in pools:
        pool.shrink(size)
    lists = [phrases for theme in themes for phrases in (theme.terms, *theme.opinions.values())]
    limit = max(_LEAST_PHRASES, fair_limit(map(len, lists), _HELD_PHRASES, MAX_PHRASES))
    for phrases in lists:
        phrases.limit = min(limit, phrases.limit)
