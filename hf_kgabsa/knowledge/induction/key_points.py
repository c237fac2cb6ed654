"""Inducing key points and themes from a sample's statements, beside those that a graph already has."""

from __future__ import annotations

import hashlib
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from hf_kgabsa.knowledge.induction.clustering import average_linkage, nearest_centres, representatives, unit
from hf_kgabsa.knowledge.induction.matching import POINT, TOPIC, blended, side
from hf_kgabsa.knowledge.induction.naming import Headings, point_name, tidy
from hf_kgabsa.models.graph import OVERALL, DomainGraph, KeyPoint, Theme
from hf_kgabsa.models.marking import TermKey, term_key, text_key
from hf_kgabsa.models.spans import Statement

# The least mean cosine between two clusters that are one key point, and one theme.
POINT_LINKAGE = 0.5
THEME_LINKAGE = 0.5
# Two key points whose centres are this close say the same thing, however loose each is.
SAME_POINT = 0.7
SAME_THEME = 0.85
# A key point needs three reviews and this share of the sample's; in a small sample, two reviews.
LEAST_SHARE = 0.0015
SMALL_SAMPLE_STATEMENTS = 1000
# Beyond this many of a side, only those are kept that so many of the reviews make.
MOST_POINTS = {-1: 70, 1: 35}
SURE_SHARE, SURE_REVIEWS = 0.002, 8
MOST_THEMES = 26
OWN_THEME = 0.55
# A cluster whose topic is this close to that of the statements about the whole is about the whole too.
OVERALL_POINT = 0.82
# From this close, one is too vague for a key point, if it names nothing and has no words of its own.
VAGUE_POINT = 0.4
POINT_EXAMPLES, THEME_EXAMPLES = 6, 10
_LINKED_STATEMENTS = 4000


class Said(NamedTuple):
    """A statement of the sample, with its review's number, its words, and the aspects in it."""

    review: int
    quote: str
    statement: Statement
    aspects: tuple[str, ...]


@dataclass(frozen=True)
class Sample:
    """
    Args:
        said: The statements, already matched against a graph.
        vectors: Theirs, less the graph's subjects.
        subjects: The keys of the names of the thing reviewed.
        vocabulary: Words in lower case that are surely no typos.
    """

    said: Sequence[Said]
    vectors: np.ndarray
    reviews: int
    subjects: Container[TermKey] = ()
    vocabulary: Container[str] = ()

    def support(self, rows: Iterable[int]) -> int:
        return len({self.said[row].review for row in rows})

    @property
    def least_support(self) -> float:
        return 2 if len(self.said) < SMALL_SAMPLE_STATEMENTS else max(3, LEAST_SHARE * self.reviews)

    @cached_property
    def words(self) -> list[TermKey]:
        return [text_key(said.quote) for said in self.said]

    @cached_property
    def uses(self) -> Counter[str]:
        """How many statements hold each stem."""
        return Counter(word for its in self.words for word in set(its))

    @cached_property
    def _overall_topics(self) -> np.ndarray:
        sides = np.array([side(said.statement.kind) if said.statement.overall else 0 for said in self.said])
        return np.array([unit(self.vectors[sides == wanted, TOPIC].sum(0)) for wanted in (-1, 1)])

    def generality(self, rows: Sequence[int]) -> float:
        """How close their topic is to that of the statements about the whole."""
        return float((self._overall_topics @ unit(self.vectors[rows, TOPIC].mean(0))).max())

    def particularity(self, rows: Sequence[int]) -> float:
        """
        For the median statement: 1 if it names an aspect, or else the most that they hold of any of its words' uses.

        "It crashes" names nothing, but few other statements say "crashes". Many others say "problems", each of
        something else. A request has to name what it is for.
        """
        here, shares = Counter(word for row in rows for word in set(self.words[row])), []
        for row in rows:
            words = () if self.said[row].statement.request else self.words[row]
            names_one = any(term_key(aspect) not in self.subjects for aspect in self.said[row].aspects)
            shares.append(1 if names_one else max((here[word] / self.uses[word] for word in words), default=0))
        return float(np.median(shares))

    def kind(self, rows: Sequence[int]) -> str | None:
        return Counter(self.said[row].statement.kind for row in rows).most_common(1)[0][0]

    def examples(self, rows: Sequence[int], for_theme: bool = False) -> tuple[str, ...]:
        distinct = list({tidy(self.said[row].quote).casefold(): row for row in rows}.values())
        lengths = np.array([len(self.said[row].quote.split()) for row in distinct])
        vectors = blended(self.vectors[distinct]) if for_theme else self.vectors[distinct, POINT]
        chosen = representatives(
            vectors, THEME_EXAMPLES if for_theme else POINT_EXAMPLES, 0.01 * abs(lengths - lengths.clip(3, 10))
        )
        return tuple(filter(term_key, (tidy(self.said[distinct[index]].quote) for index in chosen)))


def with_key_points(
    graph: DomainGraph, sample: Sample, homes: Sequence[Theme | None], headings: Headings
) -> DomainGraph:
    """
    The graph, with key points for what its own do not cover, and themes for what fits none of its themes.

    Args:
        homes: The theme that `graph` gives each of the sample's statements.
    """
    themes = {theme.name: theme for theme in graph.themes}
    if not any(theme.is_overall for theme in graph.themes):
        _add(themes, OVERALL, ids=(OVERALL,))
    # Quotes that a deleted line left behind would keep its id from being given again.
    said, examples = sample.said, {anchor.key: anchor.texts for anchor in graph.anchors() if not anchor.is_added}

    def add_theme(name: str, rows: Sequence[int]) -> None:
        quotes = sample.examples(rows, for_theme=True)
        if (key := _new_id("t", quotes)) not in examples:
            _add(themes, name, ids=(key,))
        examples[key] = examples.get(key) or quotes

    overall, specific = next(theme.name for theme in themes.values() if theme.is_overall), []
    names, taken = [home.name if home else None for home in homes], list[str]()
    for cluster in _point_clusters(sample):
        generality = sample.generality(cluster)
        if generality < np.interp(sample.particularity(cluster), (0, 1), (VAGUE_POINT, OVERALL_POINT)):
            specific.append(cluster)
        elif generality >= OVERALL_POINT or sample.kind(cluster) == "request":
            add_theme(overall, cluster)
            for row in cluster:
                names[row] = overall
    points = _named(sample, specific, graph, examples)

    homeless = [row for row, name in enumerate(names) if name is None and not said[row].statement.overall]
    for cluster in _theme_clusters(sample, homeless, list(points)):
        terms = Counter(aspect for row in cluster for aspect in dict.fromkeys(said[row].aspects))
        taken.append(heading := headings(sample.vectors[cluster], [sample.words[row] for row in cluster], terms, taken))
        add_theme(heading, cluster)
        for row in cluster:
            names[row] = heading
    for rows, point in points.items():
        for name, _ in Counter(name for row in rows if (name := names[row]) and name != overall).most_common(1):
            _add(themes, name, points=(point,))
    kept, ordered = len(graph.themes), list(themes.values())
    ordered[kept:] = sorted(ordered[kept:], key=lambda theme: theme.is_overall)
    used = {key for theme in ordered for ids in (theme.ids, *(point.ids for point in theme.points)) for key in ids}
    examples = {key: examples[key] for key in (*graph.examples, *examples) if key in used and examples[key]}
    return replace(graph, themes=tuple(ordered), examples=examples)


def _add(themes: dict[str, Theme], name: str, ids: tuple[str, ...] = (), points: tuple[KeyPoint, ...] = ()) -> None:
    """To the theme of that name, or else to one whose name differs only in case or number, or else to a new one."""
    alike = (theme for theme in themes.values() if term_key(theme.name) == term_key(name))
    theme = themes.get(name) or next(alike, Theme(name, ()))
    themes[theme.name] = replace(theme, ids=theme.ids + ids, points=theme.points + points)


def _new_id(prefix: str, quotes: Sequence[str]) -> str:
    """From the content, so that no id means one thing in this graph and another in the next."""
    return prefix + hashlib.sha256(ascii(quotes).encode()).hexdigest()[:6]


def _point_clusters(sample: Sample) -> list[list[int]]:
    """The largest first."""
    found = []
    for wanted, most in MOST_POINTS.items():
        alike, known = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
        for row, (_, quote, statement, _) in enumerate(sample.said):
            if side(statement.kind) == wanted and not statement.overall:
                (known[statement.point] if statement.point else alike[quote.casefold()]).append(row)
        clusters = average_linkage(sample.vectors[:, POINT], POINT_LINKAGE, list(alike.values()))
        clusters = _distinct(sample, [c for c in clusters if sample.support(c) >= sample.least_support], known.values())
        sure = max(SURE_REVIEWS, SURE_SHARE * sample.reviews)
        found += [c for rank, c in enumerate(clusters, len(known)) if rank < most or sample.support(c) >= sure]
    return sorted(found, key=lambda cluster: -sample.support(cluster))


def _distinct(sample: Sample, clusters: Sequence[list[int]], known: Iterable[list[int]]) -> list[list[int]]:
    """A cluster joins a larger one that says the same, and is dropped if a known key point does."""
    centres = [unit(sample.vectors[rows, POINT].mean(0)) for rows in known]
    kept: list[list[int]] = [[] for _ in centres]
    first_new = len(kept)
    for cluster in sorted(clusters, key=lambda cluster: -sample.support(cluster)):
        centre = unit(sample.vectors[cluster, POINT].mean(0))
        if centres and (cosines := np.array(centres) @ centre).max() >= SAME_POINT:
            kept[cosines.argmax()] += cluster
        else:
            centres.append(centre)
            kept.append(list(cluster))
    return sorted(kept[first_new:], key=lambda cluster: -sample.support(cluster))


def _named(
    sample: Sample, clusters: Sequence[list[int]], graph: DomainGraph, examples: dict[str, tuple[str, ...]]
) -> dict[tuple[int, ...], KeyPoint]:
    """A key point for each cluster. Its quotes go into `examples`."""
    taken, points = {point.name.casefold() for point in graph.points}, {}
    for cluster in clusters:
        kind = sample.kind(cluster)
        rows = [row for row in cluster if sample.said[row].statement.kind == kind]
        quotes = [tidy(sample.said[row].quote) for row in rows]
        sureness = np.array([sample.said[row].statement.score for row in rows])
        words, vectors = [sample.words[row] for row in rows], sample.vectors[rows, POINT]
        name = point_name(quotes, words, vectors, sureness, sample.uses, sample.vocabulary, taken)
        key = _new_id("p", its_examples := sample.examples(cluster))
        if name and key not in examples:
            points[tuple(cluster)] = KeyPoint(name, kind, (key,))
            taken.add(name.casefold())
        examples[key] = examples.get(key) or its_examples
    return points


def _theme_clusters(sample: Sample, rows: Sequence[int], points: Sequence[Sequence[int]]) -> list[list[int]]:
    """Themes for those rows, the largest first. A key point that is far from all of them founds its own."""
    if not rows:
        return []
    vectors, step = blended(sample.vectors[rows]), 1 + len(rows) // _LINKED_STATEMENTS
    linked = [[step * index for index in cluster] for cluster in average_linkage(vectors[::step], THEME_LINKAGE)]
    linked.sort(key=len, reverse=True)
    least = 1 if len(sample.said) < SMALL_SAMPLE_STATEMENTS / 10 else sample.least_support
    seeds = [cluster for cluster in linked[:MOST_THEMES] if step * len(cluster) >= least] or linked[:1]
    numbers = nearest_centres(vectors, seeds)
    means = unit(np.array([vectors[numbers == number].mean(0) for number in np.unique(numbers)]))
    alike = (np.unique(numbers)[group] for group in average_linkage(means, SAME_THEME))
    centres = [unit(vectors[np.isin(numbers, group)].mean(0)) for group in alike]
    for own in (np.flatnonzero(np.isin(rows, point)) for point in points):
        if len(own) and (np.array(centres) @ (centre := unit(vectors[own].mean(0)))).max() < OWN_THEME:
            centres.append(centre)
    numbers = (vectors @ np.array(centres).T).argmax(1)
    clusters = [np.array(rows)[numbers == number].tolist() for number in np.unique(numbers)]
    return sorted(clusters, key=len, reverse=True)
