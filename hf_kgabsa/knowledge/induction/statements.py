"""A sample's statements, and what is measured on a cluster of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from hf_kgabsa.knowledge.induction.clustering import representatives, unit
from hf_kgabsa.knowledge.induction.matching import POINT, TOPIC, blended, side
from hf_kgabsa.knowledge.induction.naming import tidy
from hf_kgabsa.models.marking import TermKey, term_key, text_key
from hf_kgabsa.models.spans import Statement

# A key point needs three reviews and this share of the sample's; in a small sample, two reviews.
LEAST_SHARE = 0.0015
SMALL_SAMPLE_STATEMENTS = 1000
POINT_EXAMPLES, THEME_EXAMPLES = 6, 10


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

    def learnt_topic(self, rows: Sequence[int]) -> np.ndarray:
        """Their mean topic with no wording, which would keep "mpg" from "gas mileage"."""
        return unit(np.array([self.said[row].statement.vectors for row in rows])[:, TOPIC].mean(0))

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
