"""Inducing key points and themes from a sample's statements, beside those that a graph already has."""

from __future__ import annotations

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from hf_kgabsa.knowledge.induction.clustering import average_linkage, representatives, unit
from hf_kgabsa.knowledge.induction.matching import POINT, TOPIC, side
from hf_kgabsa.knowledge.induction.naming import Headings, point_name, tidy
from hf_kgabsa.models.graph import OVERALL, DomainGraph, KeyPoint, Theme
from hf_kgabsa.models.marking import term_key, text_key
from hf_kgabsa.models.spans import Statement

# The least mean cosine between two clusters that are one key point, and one theme.
POINT_LINKAGE = 0.62
THEME_LINKAGE = 0.5
# Two key points whose centres are this close say the same thing, however loose each is.
SAME_POINT = 0.82
# A key point needs three reviews and this share of the sample's; in a small sample, two reviews.
LEAST_SHARE = 0.0015
SMALL_SAMPLE_STATEMENTS = 1000
# Beyond this many of a side, only those are kept that so many of the reviews make.
MOST_POINTS = {-1: 70, 1: 35}
SURE_SHARE, SURE_REVIEWS = 0.003, 8
MOST_THEMES = 40
EXAMPLES = 6


class Said(NamedTuple):
    """A statement of the sample, with its review's number, its words, and the aspects in it."""

    review: int
    quote: str
    statement: Statement
    aspects: tuple[str, ...]


@dataclass(frozen=True)
class _Sample:
    said: Sequence[Said]
    vectors: np.ndarray
    reviews: int

    def support(self, rows: Iterable[int]) -> int:
        return len({self.said[row].review for row in rows})

    @property
    def least_support(self) -> float:
        return 2 if len(self.said) < SMALL_SAMPLE_STATEMENTS else max(3, LEAST_SHARE * self.reviews)

    def examples(self, rows: Sequence[int], which: int) -> tuple[str, ...]:
        distinct = list({tidy(self.said[row].quote).casefold(): row for row in rows}.values())
        lengths = np.array([len(self.said[row].quote.split()) for row in distinct])
        chosen = representatives(self.vectors[distinct, which], EXAMPLES, 0.01 * abs(lengths - lengths.clip(3, 10)))
        return tuple(filter(term_key, (tidy(self.said[distinct[index]].quote) for index in chosen)))


def with_key_points(
    graph: DomainGraph, said: Sequence[Said], homes: Sequence[Theme | None], reviews: int, headings: Headings
) -> DomainGraph:
    """
    The graph, with key points for what its own do not cover, and themes for what fits none of its themes.

    Args:
        said: Statements that are not about the whole, already matched against `graph`.
        homes: The theme that `graph` gives each of them.
        reviews: How many the sample has.
    """
    themes = {term_key(theme.name) or (theme.name,): theme for theme in graph.themes}
    if not any(theme.is_overall for theme in graph.themes):
        _add(themes, OVERALL, ids=(OVERALL,))
    sample, examples = _Sample(said, np.array([s.statement.vectors for s in said]), reviews), dict(graph.examples)
    points = _named(sample, _point_clusters(sample), graph, examples)

    homeless, home_names = {}, [home.name if home else None for home in homes]
    for rows, point in points.items():
        ((home, votes),) = Counter(home_names[row] for row in rows).most_common(1)
        if home and 2 * votes >= len(rows):
            _add(themes, home, points=(point,))
        else:
            homeless[rows] = point
    in_points = {row for rows in points for row in rows}
    loose = [(row,) for row, home in enumerate(homes) if home is None and row not in in_points]
    for heading, cluster in _theme_clusters(sample, [*homeless], loose, headings):
        quotes, inside = sample.examples(cluster, TOPIC), set(cluster)
        examples[key := _new_id("t", quotes)] = quotes
        _add(themes, heading, ids=(key,), points=tuple(p for rows, p in homeless.items() if rows[0] in inside))
    kept, ordered = len(graph.themes), list(themes.values())
    ordered[kept:] = sorted(ordered[kept:], key=lambda theme: theme.is_overall)
    return replace(graph, themes=tuple(ordered), examples=examples)


def _add(
    themes: dict[tuple[str, ...], Theme], name: str, ids: tuple[str, ...] = (), points: tuple[KeyPoint, ...] = ()
) -> None:
    theme = themes.get(key := term_key(name) or (name,), Theme(name, ()))
    themes[key] = replace(theme, ids=theme.ids + ids, points=theme.points + points)


def _new_id(prefix: str, quotes: Sequence[str]) -> str:
    """From the content, so that no id means one thing in this graph and another in the next."""
    return prefix + hashlib.sha256(ascii(quotes).encode()).hexdigest()[:6]


def _point_clusters(sample: _Sample) -> list[list[int]]:
    """The largest first."""
    found = []
    for wanted, most in MOST_POINTS.items():
        alike, known = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
        for row, (_, quote, statement, _) in enumerate(sample.said):
            if side(statement.kind) == wanted:
                (known[statement.point] if statement.point else alike[quote.casefold()]).append(row)
        clusters = average_linkage(sample.vectors[:, POINT], POINT_LINKAGE, list(alike.values()))
        clusters = _distinct(sample, [c for c in clusters if sample.support(c) >= sample.least_support], known.values())
        sure = max(SURE_REVIEWS, SURE_SHARE * sample.reviews)
        found += [c for rank, c in enumerate(clusters, len(known)) if rank < most or sample.support(c) >= sure]
    return sorted(found, key=lambda cluster: -sample.support(cluster))


def _distinct(sample: _Sample, clusters: Sequence[list[int]], known: Iterable[list[int]]) -> list[list[int]]:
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
    sample: _Sample, clusters: Sequence[list[int]], graph: DomainGraph, examples: dict[str, tuple[str, ...]]
) -> dict[tuple[int, ...], KeyPoint]:
    """A key point for each cluster. Its quotes go into `examples`."""
    words = [text_key(said.quote) for said in sample.said]
    uses = Counter(word for its in words for word in set(its))
    taken, points = {point.name.casefold() for point in graph.points}, {}
    for cluster in clusters:
        ((kind, _),) = Counter(sample.said[row].statement.kind for row in cluster).most_common(1)
        rows = [row for row in cluster if sample.said[row].statement.kind == kind]
        quotes = [tidy(sample.said[row].quote) for row in rows]
        name = point_name(quotes, [words[row] for row in rows], sample.vectors[rows, POINT], uses, taken)
        if name and (key := _new_id("p", its_examples := sample.examples(cluster, POINT))) not in examples:
            examples[key], points[tuple(cluster)] = its_examples, KeyPoint(name, kind, (key,))
            taken.add(name.casefold())
    return points


def _theme_clusters(
    sample: _Sample, points: Sequence[Sequence[int]], loose: Sequence[Sequence[int]], headings: Headings
) -> Iterable[tuple[str, list[int]]]:
    """The largest first. A key point is never split, and always gets a theme."""
    clusters = average_linkage(sample.vectors[:, TOPIC], THEME_LINKAGE, [*points, *loose]) if sample.said else []
    firsts = {rows[0] for rows in points}
    least = 1 if len(sample.said) < SMALL_SAMPLE_STATEMENTS / 10 else sample.least_support
    for rank, cluster in enumerate(sorted(clusters, key=lambda cluster: -sample.support(cluster))):
        if (rank < MOST_THEMES and sample.support(cluster) >= least) or firsts.intersection(cluster):
            terms = Counter(aspect for row in cluster for aspect in dict.fromkeys(sample.said[row].aspects))
            yield headings(sample.vectors[cluster, TOPIC], terms) or "other", cluster
