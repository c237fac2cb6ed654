"""The domain graph, and the YAML file in which a person reads and edits it."""

from __future__ import annotations

import difflib
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from .marking import TermKey, TermMatcher, is_list, term_key

FORMAT_VERSION = 1

_GUIDE = """\
# The domain graph. Edit the themes, then run `kgabsa report` on this folder.
#
#   rename   change a theme's name
#   merge    give two themes the same name
#   split    add a theme, and move some terms to it
#   hide     set `hidden: true`
#
# A term also stands for its plural, and for longer aspects that hold it ("window seat" for "seat").
# Terms are hints to the tagger too, so adding or removing one has its full effect at the next `kgabsa analyze`.

"""
_SECTIONS = ("format_version", "themes", "other_terms", "boilerplate", "edges", "origins")
_THEME_KEYS = ("name", "terms", "hidden")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Theme:
    name: str
    terms: tuple[str, ...]
    hidden: bool = False


@dataclass(frozen=True)
class Origin:
    """
    Why a term is in the graph. A term that a person adds has none.

    Args:
        source: "text", "seed", "comet", or the name of a source's file.
        seed: The term that it was reached from, or grouped with.
        score: Its relatedness to that seed; along a path, that of the least related step.
        marks: False if the evidence is too thin to hint at it to the tagger. It still groups mentions.
        path: The terms that lead to it through the source, from the seed to itself.
        grade: From 0 to 1, how well the domain's text bears it out as an aspect. None if no text graded it.
    """

    source: str
    seed: str
    score: float
    marks: bool = True
    path: tuple[str, ...] = ()
    grade: float | None = None


@dataclass(frozen=True)
class Edge:
    first: str
    second: str
    weight: float


@dataclass(frozen=True)
class DomainGraph:
    """
    A domain's terms, grouped into themes, with edges between related terms.

    Args:
        other_terms: Terms that mark the tagger's input, but are in no theme.
        boilerplate: Sentences that a site adds to reviews. Nothing in them is a mention.
    """

    themes: tuple[Theme, ...] = ()
    other_terms: tuple[str, ...] = ()
    edges: tuple[Edge, ...] = ()
    origins: Mapping[str, Origin] = field(default_factory=dict)
    boilerplate: tuple[str, ...] = ()

    @cached_property
    def matcher(self) -> TermMatcher:
        """Finds the terms that mark the tagger's input. Hiding a theme does not change them."""
        grades = {term: origin.grade for term, origin in self.origins.items() if origin.grade is not None}
        return TermMatcher(filter(self.marks, self.terms), grades)

    @property
    def terms(self) -> list[str]:
        return [*(term for theme in self.themes for term in theme.terms), *self.other_terms]

    def marks(self, term: str) -> bool:
        """Whether one of `terms` is a hint to the tagger."""
        return term not in self.origins or self.origins[term].marks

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
        key = term_key(aspect)
        for length in range(min(len(key), self._longest_term), 0, -1):
            for start in range(len(key) - length, -1, -1):
                if theme := self._themes_by_term.get(key[start : start + length]):
                    return theme
        return None

    @cached_property
    def _spellings(self) -> dict[TermKey, str]:
        return {term_key(term): term for term in self.terms}

    @cached_property
    def _themes_by_term(self) -> dict[TermKey, Theme]:
        return {term_key(term): theme for theme in self.themes for term in theme.terms}

    @cached_property
    def _longest_term(self) -> int:
        return max(map(len, self._themes_by_term), default=0)

    def save(self, path: str | os.PathLike[str]) -> None:
        Path(path).write_text(self.to_yaml(), encoding="utf-8")

    def to_yaml(self) -> str:
        def section(name: str, content: Any, comment: str = "") -> str:
            dump = yaml.dump(
                {name: content}, None, _Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=110
            )
            return f"\n# {comment}\n{dump}" if comment else f"\n{dump}"

        themes = [{"name": theme.name, "hidden": theme.hidden, "terms": list(theme.terms)} for theme in self.themes]
        return (
            f"{_GUIDE}format_version: {FORMAT_VERSION}\n"
            + section("themes", themes)
            + section("other_terms", list(self.other_terms), "Hints to the tagger that are in no theme.")
            + section("boilerplate", list(self.boilerplate), "Sentences that are not the reviewer's, and are ignored.")
            + section("edges", [[e.first, e.second, e.weight] for e in self.edges], "Related terms, and how closely.")
            + section("origins", dict(self.origins), "Why each term is here. This and the edges need no editing.")
        )

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> DomainGraph:
        """Raises ValueError, naming the fault, for a file that is not a whole and consistent graph."""
        return cls.from_yaml(Path(path).read_text(encoding="utf-8-sig"))

    @classmethod
    def from_yaml(cls, text: str) -> DomainGraph:
        try:
            document = yaml.load(text, _Loader)
        except yaml.MarkedYAMLError as error:
            mark = error.context_mark if "flow" in (error.context or "") else error.problem_mark
            raise ValueError(f"near line {mark.line + 1 if mark else 1}, {error.problem}") from error
        except yaml.YAMLError as error:
            raise ValueError("it is not YAML text") from error
        if not isinstance(document, dict) or "themes" not in document:
            raise ValueError('it has no "themes"')
        version = str(document.get("format_version", FORMAT_VERSION))
        if not version.isdecimal() or int(version) > FORMAT_VERSION:
            raise ValueError(f"its format version, {version}, needs a newer hf-kgabsa")
        _check_keys(document)
        themes = _merged([_theme(entry) for entry in _items(document, "themes")])
        try:
            edges = tuple(Edge(str(a), str(b), float(weight)) for a, b, weight in _items(document, "edges"))
            origins = {term: _origin(entry) for term, entry in (document.get("origins") or {}).items()}
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise ValueError('"edges" or "origins" is damaged (either may be deleted)') from error
        return cls(themes, _terms(document, "other_terms"), edges, origins, _texts(document, "boilerplate"))


class _Dumper(yaml.CSafeDumper):
    """Writes an origin as one record, less the fields that it lacks."""

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, Origin):
            fields = {name: value for name, value in vars(data).items() if value not in (None, ())}
            return self.represent_mapping("tag:yaml.org,2002:map", fields, flow_style=True)
        return super().represent_data(data)

    def ignore_aliases(self, data: Any) -> bool:
        return True


class _Loader(yaml.CBaseLoader):
    """Builds only strings, lists and dicts, so that the terms `no` and `007` stay as typed."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            keys = [key.value for key, _ in node.value]
            repeated = next(key for index, (key, _) in enumerate(node.value) if key.value in keys[:index])
            raise ValueError(f'line {repeated.start_mark.line + 1} repeats "{repeated.value}" (is a "- " missing?)')
        return mapping


def _items(mapping: Mapping[str, Any], key: str) -> list[Any]:
    value = mapping.get(key) or []
    if not isinstance(value, list):
        raise ValueError(f'"{key}" must be a list, as in [one, two], not "{value}"')
    return value


def _texts(mapping: Mapping[str, Any], key: str) -> tuple[str, ...]:
    for item in _items(mapping, key):
        if not (isinstance(item, str) and term_key(item)):
            raise ValueError(f'"{key}" must hold words, not "{item}"')
    return tuple(_items(mapping, key))


def _terms(mapping: Mapping[str, Any], key: str) -> tuple[str, ...]:
    terms = _texts(mapping, key)
    for term in terms:
        if is_list(term_key(term)):
            raise ValueError(f'"{term}" is several terms in one (list them as in [one, two])')
    return terms


def _check_keys(document: Mapping[str, Any]) -> None:
    """Notes of a person's own may stand at the top level, but not what looks like a slip."""
    for key in set(document) - set(_SECTIONS):
        if close := difflib.get_close_matches(key.strip().lower(), [*_SECTIONS, *_THEME_KEYS], 1, 0.8):
            cure = "indent it with spaces under its theme" if close[0] in _THEME_KEYS else f'write "{close[0]}"'
            raise ValueError(f'"{key}" would have no effect ({cure})')


def _truth(mapping: Mapping[str, Any], key: str, default: bool) -> bool:
    value = str(mapping.get(key, default))
    if value.lower() not in _TRUTH:
        raise ValueError(f'"{key}" must be true or false, not "{value}"')
    return _TRUTH[value.lower()]


def _origin(entry: Mapping[str, Any]) -> Origin:
    grade = float(entry["grade"]) if "grade" in entry else None
    marks, path = _truth(entry, "marks", default=True), tuple(map(str, _items(entry, "path")))
    if grade is not None and not 0 <= grade <= 1:
        raise ValueError
    return Origin(str(entry["source"]), str(entry["seed"]), float(entry["score"]), marks, path, grade)


def _theme(entry: Any) -> Theme:
    if not (isinstance(entry, dict) and isinstance(entry.get("name"), str) and entry["name"].strip()):
        raise ValueError(f'a theme has no "name": {entry}')
    if unknown := sorted(set(entry) - set(_THEME_KEYS)):
        raise ValueError(f'the theme "{entry["name"]}" has "{unknown[0]}", which is not name, terms or hidden')
    return Theme(entry["name"].strip(), _terms(entry, "terms"), _truth(entry, "hidden", default=False))


def _merged(themes: list[Theme]) -> tuple[Theme, ...]:
    merged: dict[str, Theme] = {}
    homes: dict[TermKey, str] = {}
    for theme in themes:
        name = theme.name.casefold()
        first = merged.get(name, Theme(theme.name, (), theme.hidden))
        merged[name] = Theme(first.name, first.terms + theme.terms, first.hidden and theme.hidden)
        for term in theme.terms:
            if (home := homes.setdefault(term_key(term), name)) != name:
                raise ValueError(f'the term "{term}" is in both "{merged[home].name}" and "{theme.name}"')
    return tuple(merged.values())
