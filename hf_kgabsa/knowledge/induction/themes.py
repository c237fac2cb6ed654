"""Themes: the few headings that best cover a sample's statements. So a heading fits what stands under it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from hf_kgabsa.knowledge.induction.clustering import covering, unit
from hf_kgabsa.knowledge.induction.grouping import Encoder
from hf_kgabsa.knowledge.induction.matching import LEAST_FOR_THEME, POINT, TOPIC, blended
from hf_kgabsa.knowledge.induction.statements import Sample
from hf_kgabsa.models.marking import TermKey, term_key

MOST_HEADINGS = 26
# So many of the model's most usual topics suit any trade. Any other heading must be in the reviewers' own words.
GENERAL_TOPICS = 40
# A statement's fit to a heading is their cosine, with its point at this weight, and more if it holds the words.
POINT_WEIGHT, SPOKEN_GAIN = 0.4, 0.05
LEAST_FIT = 0.4
# A key point with a lower cosine to every theme brings its own heading.
OWN_THEME = 0.58
# Two headings make one theme from this cosine between their statements' topics, or between their names.
SAME_MATTER, SAME_NAME = 0.87, 0.68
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
        terms = [term for term, count in aspects.most_common() if count >= sample.least_support]
        found: dict[TermKey, tuple[str, list[int]]] = {}
        for rank, name in enumerate((*topics, *terms)):
            if (key := term_key(name)) and key not in sample.subjects and key[-1:] not in sample.subjects:
                holders = sorted(set.intersection(*(by_word[word] for word in key)))
                if rank < min(GENERAL_TOPICS, len(topics)) or sample.support(holders) >= sample.least_support:
                    found.setdefault(key, (name, holders))
        names = [name for name, _ in found.values()]
        return cls(names, encode(names), [holders for _, holders in found.values()])

    def fits(self, sample: Sample, rows: Sequence[int]) -> np.ndarray:
        """(rows, headings)."""
        vectors = unit(sample.vectors[rows, TOPIC] + POINT_WEIGHT * sample.vectors[rows, POINT])
        spoken = np.array([np.isin(rows, holders) for holders in self.holders]).T
        return vectors @ self.vectors.T + np.float32(SPOKEN_GAIN) * spoken


def induce_themes(
    sample: Sample, rows: Sequence[int], points: Sequence[Sequence[int]], headings: Headings
) -> list[tuple[str, list[int]]]:
    """
    Clusters of those rows, the largest first, each with its heading. Clusters that mean the same share one.

    Args:
        points: The rows of each key point. One that is far from every theme founds its own, however small it is.
    """
    if not (rows and headings.names):
        return [("other", list(rows))] if rows else []
    vectors = blended(sample.vectors)
    centres = {number: unit(vectors[its].mean(0)) for number, its in _cores(sample, rows, headings).items()}
    for own in filter(None, (sorted(set(point).intersection(rows)) for point in points)):
        centre = unit(vectors[own].mean(0))
        if all(centre @ other < OWN_THEME for other in centres.values()):
            centres.setdefault(int(headings.fits(sample, own).mean(0).argmax()), centre)
    if not centres:
        return []
    numbers, in_points, clusters = list(centres), set(chain(*points)), defaultdict[int, list[int]](list)
    for row, cosines in zip(rows, vectors[rows] @ np.array(list(centres.values())).T, strict=True):
        if cosines.max() >= LEAST_FOR_THEME or row in in_points:
            clusters[numbers[cosines.argmax()]].append(row)
    return _joined(sample, clusters, headings)


def _cores(sample: Sample, rows: Sequence[int], headings: Headings) -> dict[int, list[int]]:
    """For the number of each chosen heading, the rows that fit it, and fit no other better."""
    some = rows[:: 1 + len(rows) // _COVERED_STATEMENTS]
    gains = headings.fits(sample, some) - LEAST_FIT
    chosen, cores = covering(gains, MOST_HEADINGS), defaultdict[int, list[int]](list)
    for row, its in zip(some, gains[:, chosen], strict=True):
        if its.max(initial=0) > 0:
            cores[chosen[its.argmax()]].append(row)
    return cores


def _joined(sample: Sample, clusters: Mapping[int, list[int]], headings: Headings) -> list[tuple[str, list[int]]]:
    """Each takes the heading of the nearest larger one that means the same, or else keeps its own."""
    centres = {number: sample.learnt_topic(rows) for number, rows in clusters.items()}
    leading, themes = list[int](), []
    for number in sorted(clusters, key=lambda number: -len(clusters[number])):
        cosines = {other: centres[other] @ centres[number] for other in leading}
        by_name = headings.vectors @ headings.vectors[number]
        same = [other for other in leading if cosines[other] >= SAME_MATTER or by_name[other] >= SAME_NAME]
        if not same:
            leading.append(number)
        themes.append((headings.names[max(same, key=cosines.__getitem__, default=number)], clusters[number]))
    return themes
