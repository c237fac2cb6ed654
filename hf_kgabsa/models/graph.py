"""The domain graph: a domain's themes, key points and terms, and where a statement belongs among them."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from .graph_parts import OVERALL, Edge, KeyPoint, Origin, Theme
from .graph_yaml import read_graph, write_graph
from .marking import UNGRADED, TermKey, TermMatcher, term_key, text_key
from .segmentation import split_sentences
from .spans import Span, Statement

__all__ = ["OVERALL", "DomainGraph", "Edge", "KeyPoint", "Origin", "Place", "Theme"]


class Place(NamedTuple):
    theme: Theme | None = None
    point: KeyPoint | None = None


class Anchor(NamedTuple):
    """Texts that stand for a theme or a key point, under the key that a statement which matches them stores."""

    key: str
    texts: tuple[str, ...]
    place: Place
    is_added: bool = False


@dataclass(frozen=True)
class DomainGraph:
    """
    A domain's key points and terms, grouped into themes, with edges between related terms.

    Args:
        other_terms: Terms that mark the tagger's input, but are in no theme.
        boilerplate: Sentences that a site adds to reviews. Nothing in them is a mention.
        examples: For the id of each induced theme and key point, the quotes by which it is recognised.
        subjects: The commonest names of the thing reviewed. Statements are compared as if these were left out.
    """

    themes: tuple[Theme, ...] = ()
    other_terms: tuple[str, ...] = ()
    edges: tuple[Edge, ...] = ()
    origins: Mapping[str, Origin] = field(default_factory=dict)
    boilerplate: tuple[str, ...] = ()
    examples: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    subjects: tuple[str, ...] = ()

    @cached_property
    def matcher(self) -> TermMatcher:
        """Finds the terms that mark the tagger's input. Hiding a theme does not change them."""
        grades = {term: UNGRADED if origin.grade is None else origin.grade for term, origin in self.origins.items()}
        return TermMatcher(filter(self.marks, self.terms), grades)

    @property
    def terms(self) -> list[str]:
        return [*(term for theme in self.themes for term in theme.terms), *self.other_terms]

    def marks(self, term: str) -> bool:
        """Whether one of `terms` is a hint to the tagger."""
        return term not in self.origins or self.origins[term].marks

    def locate(self, text: str) -> list[Span]:
        """Where `text` holds a term that is a hint to the tagger, in code points."""
        return [part.characters(mark) for part in split_sentences(text) for mark in self.matcher(part.words)]

    def spelling_of(self, term: str) -> str | None:
        """`term` as the graph has it, which may differ in case or number. None if the graph lacks it."""
        return self._spellings.get(term_key(term))

    def neighbours(self, term: str) -> dict[str, float]:
        """The terms that share an edge with `term`, and its weight; the closest first."""
        key = term_key(term)
        steps = (step for e in self.edges for step in ((e.first, e.second, e.weight), (e.second, e.first, e.weight)))
        near = [(self.spelling_of(other), weight) for this, other, weight in steps if term_key(this) == key]
        return {other: weight for other, weight in sorted(near, key=lambda step: -step[1]) if other}

    def theme_of(self, aspect: str) -> Theme | None:
        """The theme of the longest term in `aspect`; of several, the last, which in English is the phrase's head."""
        as_spelt = self._themes_by_spelling.get(aspect.casefold())
        return as_spelt or _last_longest(term_key(aspect), self._themes_by_term, self._longest_term)

    def place(self, statement: Statement, text: str) -> Place:
        """
        The theme and the key point of a statement in `text`, hidden ones included. It needs no model.

        A term that a person has put in a theme claims every statement that holds it. Such a statement keeps its key
        point, which may stand under another theme. One of `subjects` claims none, since any statement may hold it.
        """
        if statement.aspect:
            return Place(self.theme_of(text[statement.aspect.start : statement.aspect.end]))
        theme, point = self._places.get(statement.point, Place())
        theme = theme or self._places.get(OVERALL if statement.overall else statement.near, Place()).theme
        if self._placed_terms or (theme is None and self._particular_terms):
            words = text_key(text[statement.span.start : statement.span.end])
            theme = _last_longest(words, self._placed_terms, self._longest_term) or theme
            theme = theme or _last_longest(words, self._particular_terms, self._longest_term)
        return Place(theme, point)

    def lost_text(self, statement: Statement) -> str:
        """The text of the added theme or key point that a statement matched, if the graph no longer has it."""
        return "" if statement.near in self._places else (statement.near or "").partition(": ")[2]

    @property
    def points(self) -> list[KeyPoint]:
        return [point for theme in self.themes for point in theme.points]

    def anchors(self) -> Iterator[Anchor]:
        """What a person added has no id, so its key is its first text, which outlasts a rename just as well."""
        for theme in self.themes:
            terms = tuple(term for term in theme.terms if term_key(term) in self._telling_terms)
            for place in (Place(theme, point) for point in (None, *theme.points)):
                node = place.point or theme
                yield from (Anchor(key, self.examples.get(key, ()), place) for key in node.ids)
                # A heading that a person only put over key points should not collect whatever sounds like it.
                own = (node.name,) if place.point or not (theme.terms or theme.points) else terms
                described = node.examples or (() if node.ids else own)
                if described:
                    yield Anchor(f"{'point' if place.point else 'theme'}: {described[0]}", described, place, True)

    @cached_property
    def _places(self) -> dict[str | None, Place]:
        """After a merge, the text by which stored statements know an added node may no longer be its first."""
        places: dict[str | None, Place] = {}
        for theme in self.themes:
            places |= {f"theme: {text}": Place(theme) for text in (*theme.terms, *theme.examples)}
            places |= {f"point: {text}": Place(theme, point) for point in theme.points for text in point.examples}
        return places | {anchor.key: anchor.place for anchor in self.anchors()}

    @cached_property
    def _placed_terms(self) -> dict[TermKey, Theme]:
        induced = {term_key(term): origin.theme for term, origin in self.origins.items()}
        return {key: theme for key, theme in self._telling_terms.items() if induced.get(key) not in theme.ids}

    @cached_property
    def _particular_terms(self) -> dict[TermKey, Theme]:
        return {key: theme for key, theme in self._telling_terms.items() if not theme.is_overall}

    @cached_property
    def _telling_terms(self) -> dict[TermKey, Theme]:
        subjects = set(map(term_key, self.subjects))
        return {key: theme for key, theme in self._themes_by_term.items() if key not in subjects}

    @cached_property
    def _spellings(self) -> dict[TermKey, str]:
        return {term_key(term): term for term in self.terms}

    @cached_property
    def _themes_by_term(self) -> dict[TermKey, Theme]:
        return {term_key(term): theme for theme in reversed(self.themes) for term in theme.terms}

    @cached_property
    def _themes_by_spelling(self) -> dict[str, Theme]:
        return {term.casefold(): theme for theme in self.themes for term in theme.terms}

    @cached_property
    def _longest_term(self) -> int:
        return max(map(len, self._themes_by_term), default=0)

    def save(self, path: str | os.PathLike[str]) -> None:
        Path(path).write_text(self.to_yaml(), encoding="utf-8")

    def to_yaml(self) -> str:
        return write_graph(vars(self))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> DomainGraph:
        """Raises ValueError, naming the fault, for a file that is not a whole and consistent graph."""
        return cls.from_yaml(Path(path).read_text(encoding="utf-8-sig"))

    @classmethod
    def from_yaml(cls, text: str) -> DomainGraph:
        return cls(**read_graph(text))


def _last_longest(words: TermKey, themes: Mapping[TermKey, Theme], longest: int) -> Theme | None:
    for length in range(min(len(words), longest), 0, -1):
        for start in range(len(words) - length, -1, -1):
            if theme := themes.get(words[start : start + length]):
                return theme
    return None
