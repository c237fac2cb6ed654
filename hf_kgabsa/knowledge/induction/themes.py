"""Themes: the few headings that best cover a sample's statements. So a heading fits what stands under it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from hf_kgabsa.knowledge.induction.clustering import covering, unit
from hf_kgabsa.knowledge.induction.grouping import Encoder
from hf_kgabsa.knowledge.induction.matching import LEAST_FOR_THEME, POINT, TOPIC, blended
from hf_kgabsa.knowledge.induction.statements import Sample
from hf_kgabsa.models.graph import Theme
from hf_kgabsa.models.marking import TermKey, term_key

MOST_HEADINGS = 26
# A heading must add this much fit, as a mean over the sample's statements.
LEAST_GAIN = 0.0015
# So many of the model's most usual topics suit any trade. Any other heading must be in the reviewers' own words.
GENERAL_TOPICS = 40
# Fewer statements than this repeat too little for that, so any topic or aspect may head them.
FEW_STATEMENTS = 50
# A statement's fit to a heading is their cosine, with its point at this weight. If it holds the heading's words,
# the fit goes this share of the way to 1, which most helps a topic that the model never learnt.
POINT_WEIGHT, SPOKEN_GAIN = 0.4, 0.25
LEAST_FIT = 0.4
# A key point with a lower cosine to every theme brings its own heading, if one fits it this well on average.
OWN_THEME, LEAST_OWN_FIT = 0.58, 0.3
# Two headings make one theme from this cosine between their statements' topics, or between their names.
SAME_MATTER, SAME_NAME = 0.87, 0.66
_COVERED_STATEMENTS = 4000


@dataclass(frozen=True)
class Headings:
    """Those that a sample's themes may have. For each: its vector, and the rows of the statements that hold it."""

    names: Sequence[str]
    vectors: np.ndarray
    holders: Sequence[list[int]]

    @classmethod
    def of(cls, sample: Sample, topics: Sequence[str], encode: Encoder) -> Headings:
        """From the model's topics, the most usual first, and the sample's aspects. None names the thing reviewed."""
        by_word = defaultdict[str, set[int]](set)
        for row, words in enumerate(sample.words):
            for word in words:
                by_word[word].add(row)
        aspects = Counter(" ".join(aspect.split()) for said in sample.said for aspect in said.aspects)
        least = 0 if len(sample.said) < FEW_STATEMENTS else sample.least_support
        terms = [term for term, count in aspects.most_common() if count >= least]
        found: dict[TermKey, tuple[str, list[int]]] = {}
        for rank, name in enumerate((*topics, *terms)):
            if (key := term_key(name)) and key not in sample.subjects and key[-1:] not in sample.subjects:
                holders = sorted(set.intersection(*(by_word[word] for word in key)))
                if rank < min(GENERAL_TOPICS, len(topics)) or sample.support(holders) >= least:
                    found.setdefault(key, (name, holders))
        names = [name for name, _ in found.values()]
        return cls(names, encode(names), [holders for _, holders in found.values()])

    def fits(self, sample: Sample, rows: Sequence[int]) -> np.ndarray:
        """(rows, headings)."""
        vectors = unit(sample.vectors[rows, TOPIC] + POINT_WEIGHT * sample.vectors[rows, POINT])
        fits, numbers = vectors @ self.vectors.T, np.array(rows)
        for column, holders in zip(fits.T, self.holders, strict=True):
            column += SPOKEN_GAIN * np.isin(numbers, holders) * (1 - column)
        return fits


def any_induced(themes: Iterable[Theme | None]) -> bool:
    return any(theme.ids for theme in themes if theme and not theme.is_overall)


def induce_themes(
    sample: Sample, rows: Sequence[int], points: Sequence[Sequence[int]], headings: Headings, only_points: bool = False
) -> list[tuple[str, list[int]]]:
    """
    Clusters of those rows, the largest first, each with its heading. Clusters that mean the same share one.

    Args:
        points: The rows of each key point. One that is far from every theme founds its own, if a heading fits it.
        only_points: Nothing else founds a theme. What an earlier induction's themes leave over is mostly odds and ends.
    """
    vectors, homeless = blended(sample.vectors), set(rows)
    cores = {} if only_points else _cores(sample, rows, headings)
    names, centres = list(cores), [unit(vectors[its].mean(0)) for its in cores.values()]
    in_points = set[int]()
    for point in (list(point) for point in points if 2 * len(homeless.intersection(point)) > len(point)):
        centre = unit(vectors[point].mean(0))
        if all(centre @ other < OWN_THEME for other in centres):
            if (fits := headings.fits(sample, point).mean(0)).max(initial=0) < LEAST_OWN_FIT:
                homeless.difference_update(point)
                continue
            names.append(headings.names[fits.argmax()])
            centres.append(centre)
        in_points.update(point)
    if not centres:
        return []
    rows, clusters = sorted(homeless), defaultdict[str, list[int]](list)
    for row, cosines in zip(rows, vectors[rows] @ np.array(centres).T, strict=True):
        if cosines.max() >= LEAST_FOR_THEME or row in in_points:
            clusters[names[cosines.argmax()]].append(row)
    return _joined(sample, clusters, headings)


def _cores(sample: Sample, rows: Sequence[int], headings: Headings) -> dict[str, list[int]]:
    """For each chosen heading, the rows that fit it, and fit no other better."""
    step = 1 + len(rows) // _COVERED_STATEMENTS
    gains, cores = headings.fits(sample, rows[::step]) - LEAST_FIT, defaultdict[str, list[int]](list)
    chosen = covering(gains, MOST_HEADINGS, LEAST_GAIN * len(sample.said) / step)
    for row, its in zip(rows[::step], gains[:, chosen], strict=True):
        if its.max(initial=0) > 0:
            cores[headings.names[chosen[its.argmax()]]].append(row)
    return cores


def _joined(sample: Sample, clusters: Mapping[str, list[int]], headings: Headings) -> list[tuple[str, list[int]]]:
    """Each takes the heading of the nearest larger one that means the same, or else keeps its own."""
    centres = {name: sample.learnt_topic(rows) for name, rows in clusters.items()}
    meanings = dict(zip(headings.names, headings.vectors, strict=True))
    leading, themes = list[str](), []
    for name in sorted(clusters, key=lambda name: -len(clusters[name])):
        cosines = {other: centres[other] @ centres[name] for other in leading}
        same = [o for o in leading if cosines[o] >= SAME_MATTER or meanings[o] @ meanings[name] >= SAME_NAME]
        if not same:
            leading.append(name)
        themes.append((max(same, key=cosines.__getitem__, default=name), clusters[name]))
    return themes
