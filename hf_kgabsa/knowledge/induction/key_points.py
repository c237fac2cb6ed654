"""Inducing key points and themes from a sample's statements, beside those that a graph already has."""

from __future__ import annotations

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from hf_kgabsa.knowledge.induction.clustering import average_linkage, unit
from hf_kgabsa.knowledge.induction.matching import POINT, side
from hf_kgabsa.knowledge.induction.naming import point_name, tidy
from hf_kgabsa.knowledge.induction.statements import Sample
from hf_kgabsa.knowledge.induction.themes import Headings, any_induced, induce_themes
from hf_kgabsa.models.graph import OVERALL, DomainGraph, KeyPoint, Theme
from hf_kgabsa.models.marking import term_key

# The least mean cosine within a key point. Only clusters that lack support go on from the first to the second, so
# that two tight neighbours, such as double charges and extra charges, stay apart.
POINT_LINKAGES = (0.55, 0.5)
# Two key points whose centres are this close say the same thing, however loose each is.
SAME_POINT = 0.7
# A statement with a lower score founds no key point. Many such are a story's steps, which are alike but say nothing.
SURE_STATEMENT = 0.7
# Beyond this many of a side, only those are kept that so many of the reviews make.
MOST_POINTS = {-1: 70, 1: 35}
SURE_SHARE, SURE_REVIEWS = 0.002, 8
# A cluster whose topic is this close to that of the statements about the whole is about the whole too.
OVERALL_POINT = 0.82
# From this close, one is too vague for a key point, if it names nothing and has no words of its own.
VAGUE_POINT = 0.4
# The theme of key points that no heading fits. It has no quotes, so it gathers nothing else.
UNNAMED = "other"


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
    names = [home.name if home else None for home in homes]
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
    for heading, cluster in induce_themes(sample, homeless, list(points), headings, any_induced(homes)):
        add_theme(heading, cluster)
        for row in cluster:
            names[row] = heading
    for rows, point in points.items():
        votes = Counter(name for row in rows if (name := names[row]) and name != overall)
        _add(themes, max(votes, key=votes.__getitem__, default=UNNAMED), points=(point,))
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
            if side(statement.kind) == wanted and not statement.overall and statement.score >= SURE_STATEMENT:
                (known[statement.point] if statement.point else alike[quote.casefold()]).append(row)
        clusters, rest = [], list(alike.values())
        for least in POINT_LINKAGES:
            linked = average_linkage(sample.vectors[:, POINT], least, rest)
            clusters += [c for c in linked if sample.support(c) >= sample.least_support]
            rest = [c for c in linked if sample.support(c) < sample.least_support]
        clusters = _distinct(sample, clusters, known.values())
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
