"""The YAML text in which a person reads and edits a domain graph."""

from __future__ import annotations

import difflib
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import yaml

from .graph_parts import Edge, KeyPoint, Origin, Theme
from .marking import TermKey, is_list, term_key
from .spans import KINDS

FORMAT_VERSION = 2

_GUIDE = """\
# The domain graph. Edit the themes and their key points, then run `kgabsa report` on this folder.
#
#   rename   change a name, and leave its id
#   merge    give two themes, or two key points, the same name
#   move     move a key point's line, or a term, to another theme
#   hide     set `hidden: true`
#
# To add a theme or a key point, give it a name and some terms or examples, but no id. Then run `kgabsa analyze` again:
#
#   - name: accessibility
#     terms: [wheelchair, ramp]
#     points:
#     - name: Text is too small
#       examples: [I can hardly read the letters, the font is tiny, needs bigger print]
#
# A term also stands for its plural, and for longer aspects that hold it ("window seat" for "seat").
# Terms are hints to the tagger too, so adding or removing one has its full effect at the next `kgabsa analyze`.

"""
_SECTIONS = ("format_version", "themes", "other_terms", "boilerplate", "subjects", "examples", "edges", "origins")
_THEME_KEYS = ("name", "id", "hidden", "terms", "examples", "points")
_POINT_KEYS = ("name", "kind", "id", "examples", "hidden")
_NEW_IN_FORMAT_2 = ("subjects", "examples", "id", "points")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
EXAMPLES_COMMENT = "The quotes by which each id is recognised. This and what follows need no editing."


def write_graph(parts: Mapping[str, Any]) -> str:
    """`parts` holds the fields of a `DomainGraph`."""

    def section(name: str, content: Any, comment: str = "", width: int = 110) -> str:
        dump = yaml.dump(
            {name: content}, None, _Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=width
        )
        return f"\n# {comment}\n{dump}" if comment else f"\n{dump}"

    edges = [[edge.first, edge.second, edge.weight] for edge in parts["edges"]]
    return (
        f"{_GUIDE}format_version: {FORMAT_VERSION}\n"
        + section("themes", list(map(theme_entry, parts["themes"])), width=120)
        + section("other_terms", list(parts["other_terms"]), "Hints to the tagger that are in no theme.")
        + section("boilerplate", list(parts["boilerplate"]), "Sentences that are not the reviewer's, and are ignored.")
        + section(
            "subjects", list(parts["subjects"]), "Names of the thing reviewed, which tell no two statements apart."
        )
        + section("examples", {key: list(quotes) for key, quotes in parts["examples"].items()}, EXAMPLES_COMMENT)
        + section("edges", edges, "Related terms, and how closely.")
        + section("origins", dict(parts["origins"]), "Why each term is here.")
    )


def theme_entry(theme: Theme) -> dict[str, Any]:
    points = list(map(point_entry, theme.points))
    values = (theme.name, _id_entry(theme.ids), theme.hidden, list(theme.terms), list(theme.examples), points)
    return {key: value for key, value in zip(_THEME_KEYS, values, strict=True) if value or key in ("hidden", "terms")}


def point_entry(point: KeyPoint) -> dict[str, Any]:
    values = (point.name, point.kind, _id_entry(point.ids), list(point.examples), point.hidden)
    return {key: value for key, value in zip(_POINT_KEYS, values, strict=True) if value}


def _id_entry(ids: Sequence[str]) -> str | list[str]:
    return ids[0] if len(ids) == 1 else list(ids)


def read_graph(text: str) -> dict[str, Any]:
    """The fields of a `DomainGraph`. Raises ValueError, naming the fault, unless it is whole and consistent."""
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
    for key in outdated_notes(document):
        del document[key]
    _check_keys(document)
    themes = _merged([_theme(entry) for entry in _items(document, "themes")])
    try:
        edges = tuple(Edge(str(a), str(b), float(weight)) for a, b, weight in _items(document, "edges"))
        origins = {term: _origin(entry) for term, entry in (document.get("origins") or {}).items()}
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise ValueError('"edges" or "origins" is damaged (either may be deleted)') from error
    if not isinstance(examples := document.get("examples") or {}, dict):
        raise ValueError('"examples" must be indented with spaces under its theme or key point')
    return {
        "themes": themes,
        "other_terms": _terms(document, "other_terms"),
        "edges": edges,
        "origins": origins,
        "boilerplate": _texts(document, "boilerplate"),
        "subjects": _texts(document, "subjects"),
        "examples": {key: _texts(examples, key) for key in examples},
    }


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


def outdated_notes(document: Mapping[str, Any]) -> list[str]:
    """The keys of a person's notes in a graph of format 1, which format 2 would take for its own or for slips."""
    if document.get("format_version") != "1":
        return []
    return [key for key in document if _resembled(key, _NEW_IN_FORMAT_2)]


def _resembled(key: str, names: Sequence[str]) -> list[str]:
    return difflib.get_close_matches(key.strip().lower(), names, 1, 0.8)


def _check_keys(document: Mapping[str, Any]) -> None:
    """Notes of a person's own may stand at the top level, but not what looks like a slip."""
    for key in sorted(set(document) - set(_SECTIONS)):
        if close := _resembled(key, [*_SECTIONS, *_THEME_KEYS]):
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
    return Origin(
        str(entry["source"]), str(entry["seed"]), float(entry["score"]), marks, path, grade, entry.get("theme")
    )


def _name(entry: Any, what: str, keys: Sequence[str]) -> str:
    if not (isinstance(entry, dict) and isinstance(entry.get("name"), str) and entry["name"].strip()):
        raise ValueError(f'a {what} has no "name": {entry}')
    if unknown := sorted(set(entry) - set(keys)):
        cure = "put a name that has a comma in quotes" if entry[unknown[0]] == "" else f"use {', '.join(keys)}"
        raise ValueError(f'the {what} "{entry["name"]}" has "{unknown[0]}", which means nothing here ({cure})')
    return entry["name"].strip()


def _ids(entry: Mapping[str, Any]) -> tuple[str, ...]:
    return (entry["id"],) if entry.get("id") and isinstance(entry["id"], str) else _texts(entry, "id")


def _point(entry: Any) -> KeyPoint:
    entry = {"name": entry} if isinstance(entry, str) else entry
    name, kind = _name(entry, "key point", _POINT_KEYS), str(entry.get("kind", "")).lower() or None
    if kind is not None and kind not in KINDS:
        raise ValueError(f'the kind of "{name}" must be one of {", ".join(KINDS)}, not "{kind}"')
    return KeyPoint(name, kind, _ids(entry), _texts(entry, "examples"), _truth(entry, "hidden", default=False))


def _theme(entry: Any) -> Theme:
    name, points = _name(entry, "theme", _THEME_KEYS), tuple(map(_point, _items(entry, "points")))
    hidden = _truth(entry, "hidden", default=False)
    return Theme(name, _terms(entry, "terms"), hidden, points, _ids(entry), _texts(entry, "examples"))


def _merged(themes: list[Theme]) -> tuple[Theme, ...]:
    """Namesakes become one, which stands where the first did."""
    points: dict[str, KeyPoint] = {}
    for point in (point for theme in themes for point in theme.points):
        points[point.name.casefold()] = _joined(points.get(point.name.casefold()), point, "ids", "examples")
    merged: dict[str, Theme] = {}
    for theme in themes:
        name = theme.name.casefold()
        own = tuple(found for point in theme.points if (found := points.pop(point.name.casefold(), None)))
        merged[name] = _joined(merged.get(name), replace(theme, points=own), "terms", "points", "ids", "examples")
    _check_terms(merged.values())
    _check_ids([*merged.values(), *(point for theme in merged.values() for point in theme.points)])
    return tuple(merged.values())


def _check_terms(themes: Iterable[Theme]) -> None:
    """
    Two spellings with one key are no error, because keys are a guess at plurals, and a graph must still open under
    a release that guesses otherwise.
    """
    homes: dict[TermKey, tuple[str, str]] = {}
    owners: dict[str, str] = {}
    for name, term in ((theme.name, term) for theme in themes for term in theme.terms):
        if (owner := owners.setdefault(term.casefold(), name)) != name:
            raise ValueError(f'the term "{term}" is in both "{owner}" and "{name}"')
        home, spelling = homes.setdefault(term_key(term), (name, term))
        if home != name:
            fault = f'"{term}" in "{name}" counts as "{spelling}" in "{home}", except where it is a whole aspect.'
            warnings.warn(fault, stacklevel=1)


def _joined(first: Any, second: Any, *lists: str) -> Any:
    if first is None:
        return second
    joined = {name: getattr(first, name) + getattr(second, name) for name in lists}
    return replace(first, hidden=first.hidden and second.hidden, **joined)


def _check_ids(nodes: Sequence[Theme | KeyPoint]) -> None:
    owners: dict[str, Theme | KeyPoint] = {}
    for node in nodes:
        for key in node.ids:
            if (owner := owners.setdefault(key, node)) is not node:
                raise ValueError(f'"{owner.name}" and "{node.name}" both have the id {key} (a new one needs no id)')
