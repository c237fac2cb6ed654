"""One pass over the results, which counts each statement under its key point and theme."""

from __future__ import annotations

import math
import unicodedata
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

import numpy as np

from hf_kgabsa.analysis.summary.comparisons import BLANK
from hf_kgabsa.analysis.summary.figures import NOT_ENGLISH, REPEATED, Options, Summary
from hf_kgabsa.analysis.summary.language import is_foreign
from hf_kgabsa.analysis.summary.periods import Calendar
from hf_kgabsa.analysis.summary.phrases import PhraseCounts
from hf_kgabsa.analysis.summary.readable import quoted, readable
from hf_kgabsa.analysis.summary.shares import Axis, Hits
from hf_kgabsa.analysis.summary.stars import Ratings
from hf_kgabsa.analysis.summary.topics import SURE_SCORE, Topic
from hf_kgabsa.data.results import Result
from hf_kgabsa.data.review_files import Review
from hf_kgabsa.models.graph import DomainGraph, KeyPoint, Theme
from hf_kgabsa.models.spans import Mention, Statement

_OPINION_WORDS = 4
_LISTED_ROWS = 100
# What all themes together may hold in memory, and the least and the most for one list.
_HELD_PHRASES, _LEAST_PHRASES, _MOST_PHRASES = 2_000_000, 200, 20_000
_STATEMENT_LENGTH, _REVIEW_LENGTH = 24, 60


class Placed(NamedTuple):
    """A statement that is not hidden, with its theme, its key point and the mentions inside it."""

    statement: Statement
    theme: Topic
    point: Topic | None
    mentions: Sequence[Mention]


class Placing:
    """The topics of a graph, and where a review's statements belong among them."""

    def __init__(self, graph: DomainGraph) -> None:
        self.graph = graph
        self.lost: set[str] = set()
        self.ungrouped = Topic("Not in any theme", "theme")
        self.themes: dict[str, Topic] = {}
        self.points: dict[str, Topic] = {}
        for theme in (theme for theme in graph.themes if not theme.hidden):
            home = self.themes[theme.name] = Topic(readable(theme.name), "theme", self._keys(theme), theme.is_overall)
            for point in (point for point in theme.points if not point.hidden):
                topic = Topic(readable(point.name), "point", self._keys(point), theme.is_overall, home, point.kind)
                topic.is_added = not point.ids
                self.points[point.name] = topic

    def __call__(self, result: Result) -> list[Placed]:
        placed = []
        for statement, mentions in zip(said := result.said, _mentions_in(result, said), strict=True):
            theme, point = self.graph.place(statement, result.review.text)
            if text := self.graph.lost_text(statement):
                self.lost.add(text)
            if not ((theme and theme.hidden) or (point and point.hidden)):
                home = self.themes[theme.name] if theme else self.ungrouped
                placed.append(Placed(statement, home, self.points.get(point.name) if point else None, mentions))
        return placed

    def _keys(self, node: Theme | KeyPoint) -> tuple[str, ...]:
        # Graphs that were induced apart may use the same id for different things, but not the same examples.
        induced = tuple(" ".join((key, *self.graph.examples.get(key, ())[:1])) for key in node.ids)
        return induced + node.examples[:1] or getattr(node, "terms", ()) or (node.name,)


def _mentions_in(result: Result, said: Sequence[Statement]) -> list[list[Mention]]:
    if result.statements is None:
        return [[mention] for mention in result.mentions]
    inside: list[list[Mention]] = [[] for _ in said]
    ahead = sorted(range(len(said)), key=lambda number: -said[number].span.start)
    for mention in sorted(result.mentions, key=lambda mention: mention.span.start):
        while ahead and said[ahead[-1]].span.end <= mention.span.start:
            ahead.pop()
        if ahead and said[ahead[-1]].span.overlaps(mention.span):
            inside[ahead[-1]].append(mention)
    return inside


class Counting:
    """Keeps a few numbers for each review and each statement, and none of their text."""

    def __init__(self, graph: DomainGraph, options: Options) -> None:
        self.place, self._options = Placing(graph), options
        limit = min(_MOST_PHRASES, max(_LEAST_PHRASES, _HELD_PHRASES // (3 * len(graph.themes) + 3)))
        for theme in (*self.place.themes.values(), self.place.ungrouped):
            theme.words = {key: PhraseCounts(limit) for key in ("terms", "positive", "negative")}
        self._categories: dict[str, Topic] = {}
        self._lengths, self._groups, self._days, self._ratings = array("i"), array("i"), array("i"), array("d")
        self._group_names: dict[str, tuple[int, str]] = {}
        self._left_out: defaultdict[str, array[int]] = defaultdict(lambda: array("i"))
        self._left_out_rows: dict[str, list[int]] = {}
        self._said, self._particular, self._requests = Hits(), Hits(), Hits()
        self._statements, self._totals = Counter[str](), Counter[str]()
        self._digests: set[int] = set()

    def add(self, result: Result) -> list[Placed]:
        """Returns the statements that it counted."""
        review, number = result.review, len(self._lengths)
        is_repeat = not review.skipped and self._is_repeat(review.text)
        reason = review.skipped or self._reason_to_leave_out(review.text, is_repeat)
        statements = len(result.mentions if result.statements is None else result.statements)
        self._lengths.append(len(review.text) + _STATEMENT_LENGTH * statements + _REVIEW_LENGTH)
        self._add_columns(None if reason else review)
        if reason:
            self._left_out[reason].append(number)
            if len(self._left_out[reason]) <= _LISTED_ROWS:
                self._left_out_rows.setdefault(reason, []).append(review.row)
            return []
        placed = self.place(result)
        self._totals["mentions"] += len(result.mentions)
        self._statements["all"] += statements
        self._statements["hidden"] += statements - len(placed)
        if len(placed) < statements:  # A hidden complaint still explains a low rating.
            shown = {each.statement for each in placed}
            for statement in (statement for statement in result.said if statement not in shown):
                self._said.add(number, statement.polarity)
                self._particular.add(number, None if statement.overall else statement.polarity)
        for each in placed:
            self._add_statement(number, review.text, each)
        if not is_repeat:
            _add_words(review.text, placed)
        for name, verdict in result.categories.items():
            category = self._categories.get(name) or self._categories.setdefault(name, Topic(name, "category"))
            if verdict:
                category.hits.add(number, verdict.polarity)
                category.sure += verdict.score >= SURE_SCORE
                category.quotes[verdict.polarity].offer(number, review.text, verdict.span, verdict.score)
        return placed

    def _is_repeat(self, text: str) -> bool:
        # The odds that any two of a million different texts share these 8 bytes are 1 in 37 million.
        known = len(self._digests)
        self._digests.add(int.from_bytes(blake2b(text.encode(errors="surrogatepass"), digest_size=8).digest()))
        self._totals[REPEATED] += len(self._digests) == known
        return len(self._digests) == known

    def _reason_to_leave_out(self, text: str, is_repeat: bool) -> str | None:
        if is_repeat and self._options.drop_duplicates:
            return REPEATED
        self._totals[NOT_ENGLISH] += (foreign := is_foreign(text))
        return NOT_ENGLISH if foreign and not self._options.first_format else None

    def _add_columns(self, review: Review | None) -> None:
        group, day, rating = (review.group, review.date, review.rating) if review else (None, None, None)
        if group is None:
            self._groups.append(-1)
        else:
            if (key := group_key(group)) not in self._group_names:
                self._group_names[key] = len(self._group_names), readable(group).strip() if key else BLANK
            self._groups.append(self._group_names[key][0])
        self._days.append(date.fromisoformat(day).toordinal() if day else 0)
        self._totals["has a column of dates"] += day is not None
        self._ratings.append(math.nan if rating is None else rating)

    def _add_statement(self, number: int, text: str, placed: Placed) -> None:
        statement, theme, point, mentions = placed
        polarity = statement.polarity
        self._said.add(number, polarity)
        if not theme.is_overall:
            self._particular.add(number, polarity)
        if statement.request:
            self._requests.add(number, polarity)
        theme.hits.add(number, polarity)
        theme.mentions += len(mentions)
        self._totals["disputed"] += bool(mentions) and all(m.polarity not in (None, polarity) for m in mentions)
        if point:
            point.hits.add(number, polarity)
            point.said[statement.kind, polarity] += 1
            point.quotes[None].offer(number, text, statement.span, statement.score)
        else:
            self._statements["overall" if theme.is_overall else "unmatched"] += 1
            theme.unmatched.add(number, polarity)
            theme.quotes[polarity].offer(number, text, statement.span, statement.score)

    def summary(self) -> Summary:
        """Call it once, after the last result."""
        self._digests.clear()
        days, options = np.array(self._days), self._options
        reviews = len(days) - sum(map(len, self._left_out.values()))
        themes, points = (
            sorted(
                (topic for topic in topics.values() if topic.hits or not options.first_format),
                key=lambda topic: (-len(topic.hits), topic.name),
            )
            for topics in (self.place.themes, self.place.points)
        )
        for point in points:
            if point.theme:
                point.theme.points.append(point)
        left_out = sorted(self._left_out.items(), key=lambda entry: -len(entry[1]))
        complaints = (hits.reviews("negative") for hits in (self._said, self._particular))
        summary = Summary(
            options=options,
            themes=themes,
            points=points,
            ungrouped=self.place.ungrouped,
            lost=sorted(self.place.lost),
            disputed=self._totals["disputed"],
            categories=list(self._categories.values()),
            reviews=reviews,
            left_out={reason: np.array(numbers) for reason, numbers in left_out},
            left_out_rows=self._left_out_rows,
            lengths=np.array(self._lengths),
            said=self._said,
            requests=self._requests,
            statements=self._statements,
            mentions=self._totals["mentions"],
            duplicates=self._totals[REPEATED],
            not_english=self._totals[NOT_ENGLISH],
            groups=self._group_axis(),
            calendar=Calendar(days, options.period) if days.any() else None,
            undated=reviews - int(np.count_nonzero(days)) if self._totals["has a column of dates"] else 0,
            ratings=Ratings.of(np.array(self._ratings), *complaints),
        )
        summary.add_findings(days)
        return summary

    def _group_axis(self) -> Axis:
        met = Axis([name for _, name in self._group_names.values()], np.array(self._groups))
        order = np.argsort(-met.sizes, kind="stable")
        return Axis([met.labels[number] for number in order], np.append(np.argsort(order), -1)[met.places])


def _add_words(text: str, placed: Sequence[Placed]) -> None:
    words: defaultdict[tuple[Topic, str | None], list[str]] = defaultdict(list)
    for statement, theme, _, mentions in placed:
        for mention in mentions:
            words[theme, "terms"].append(quoted(text, mention.span))
            opinions = (quoted(text, span) for span in mention.opinions)
            words[theme, statement.polarity] += [said for said in opinions if len(said.split()) <= _OPINION_WORDS]
    for (theme, key), phrases in words.items():
        if key in theme.words:
            theme.words[key].add_review(phrases)


@lru_cache(maxsize=4096)
def group_key(value: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", readable(value)).casefold().split()).removesuffix(".")


def summarise(results: Iterable[Result], graph: DomainGraph, options: Options | None = None) -> Summary:
    counting = Counting(graph, options or Options())
    for result in results:
        counting.add(result)
    return counting.summary()
