"""From each review's mentions to the figures of each theme."""

from __future__ import annotations

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date

from hf_kgabsa.analysis.duplicates import Duplicates
from hf_kgabsa.analysis.language import ForeignTexts
from hf_kgabsa.analysis.quotes import Evidence, Quote, QuotePool
from hf_kgabsa.analysis.shares import Tally
from hf_kgabsa.analysis.trends import Calendar, Timeline, choose_calendar
from hf_kgabsa.data.results import Result
from hf_kgabsa.data.review_files import Review
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.marking import TermKey, term_key
from hf_kgabsa.models.spans import Mention, Span

_OPINION_WORDS = 4
_TYPICAL_QUOTES = 4
_MAX_PHRASES = 20_000
_LISTED_ROWS = 100


class PhraseCounts:
    """In how many reviews each phrase occurs. Spellings of one phrase count together, under the commonest."""

    def __init__(self) -> None:
        self._spellings: defaultdict[TermKey, Counter[str]] = defaultdict(Counter)

    def add_review(self, phrases: Iterable[str]) -> None:
        for key, phrase in {term_key(phrase): phrase for phrase in phrases}.items():
            # Past the bound a new phrase is bound to be rare, and only the common ones are shown.
            if key in self._spellings or len(self._spellings) < _MAX_PHRASES:
                self._spellings[key][" ".join(phrase.lower().split())] += 1

    def most_common(self, count: int) -> list[tuple[str, int]]:
        totals = ((spellings.most_common(1)[0][0], spellings.total()) for spellings in self._spellings.values())
        return sorted(totals, key=lambda entry: (-entry[1], entry[0]))[:count]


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
        def words(span: Span) -> str:
            return review.text[span.start : span.end]

        polarities = {mention.polarity for mention in mentions}
        self.tally.add_review(polarities)
        if group is not None:
            self.groups[group].add_review(polarities)
        if day is not None:
            self.timeline.add_review(day, polarities)
        self.mentions += len(mentions)
        self.terms.add_review(words(mention.span) for mention in mentions)
        for polarity in polarities:
            opinions = (words(span) for m in mentions if m.polarity == polarity for span in m.opinions)
            self.opinions[polarity].add_review(text for text in opinions if len(text.split()) <= _OPINION_WORDS)
        for mention in mentions:
            self.quotes[mention.polarity].offer(review, mention)

    def best_quotes(self, polarity: str | None) -> list[Quote]:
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
        dated: How many have a date. If any has, `calendar` holds the periods of the trends.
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
    calendar: Calendar | None = None

    @property
    def first_skipped(self) -> dict[str, int]:
        return {reason: rows[0] for reason, rows in self.skipped_rows.items()}

    def top(self, polarity: str, count: int) -> list[ThemeSummary]:
        """The themes that the most reviews praise, or criticise."""
        voiced = (theme for theme in self.themes if theme.tally.count(polarity))
        return sorted(voiced, key=lambda theme: -theme.tally.count(polarity))[:count]


def group_key(value: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", value).casefold().split()).removesuffix(".")


def summarise(results: Iterable[Result], graph: DomainGraph) -> Summary:
    summary = Summary()
    themes: dict[str | None, ThemeSummary] = {theme.name: ThemeSummary(theme.name) for theme in graph.themes}
    themes[None] = summary.ungrouped
    categories: dict[str, ThemeSummary] = {}
    group_names = {"": "(blank)"}
    duplicates, foreign, timeline, has_dates = Duplicates(), ForeignTexts(), Timeline(), False
    for review, mentions, verdicts in results:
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
            timeline.add_review(day)
            summary.dated += 1
        if review.group is not None:
            group = group_names.setdefault(group_key(review.group), review.group.strip())
            summary.groups[group] += 1
        by_theme: defaultdict[str | None, list[Mention]] = defaultdict(list)
        for mention in mentions:
            theme = graph.theme_of(review.text[mention.span.start : mention.span.end])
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
    summary.duplicates, summary.not_english = duplicates.count(), foreign.count()
    summary.undated = summary.reviews - summary.dated if has_dates else 0
    summary.calendar = choose_calendar(timeline) if summary.dated else None
    summary.categories = list(categories.values())
    mentioned = (theme for name, theme in themes.items() if name is not None and theme.mentions)
    summary.themes = sorted(mentioned, key=lambda theme: (-theme.tally.reviews, theme.name))
    return summary
