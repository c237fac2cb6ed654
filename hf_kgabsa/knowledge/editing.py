"""
Changing a graph file's terms, themes and key points, and adding key points, with its comments and layout kept.

Only this module uses ruamel.yaml. PyYAML drops comments, and `models/` can use nothing else, because a Hub repo may
need only what transformers installs.
"""

from __future__ import annotations

import io
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar

from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.representer import RoundTripRepresenter
from ruamel.yaml.resolver import VersionedResolver

from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.graph_files import read_graph, write_text
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.graph_yaml import FORMAT_VERSION, outdated_notes, point_entry, theme_entry
from hf_kgabsa.models.marking import UNGRADED, TermKey, is_list, term_key


def add_terms(path: Path, terms: Sequence[str], theme: str | None = None) -> None:
    """
    The terms will mark the tagger's input. They keep their origins, but lose a low grade.

    Args:
        theme: Where they go, or move to; it is made if it is new. Without it, a new term is in no theme.
    """
    spellings = _by_key(terms)
    if theme is not None and not theme.strip():
        raise InputError("The theme's name is empty; give `theme` a name, or leave it out.")
    graph = read_graph(path)

    def add(document: Any) -> None:
        for term, origin in (document.get("origins") or {}).items():
            if term_key(term) in spellings:
                origin.pop("marks", None)
                if theme is not None:
                    origin.pop("theme", None)
                if float(origin.get("grade", 1)) < UNGRADED:
                    del origin["grade"]
        if theme is None:
            home, field = document, "other_terms"
            new = [term for term in spellings.values() if graph.spelling_of(term) is None]
        else:
            home, field = _theme_named(document, theme.strip()), "terms"
            new = [graph.spelling_of(term) or term for term in spellings.values()]
            _unlist(document, spellings, spared=home)
        home[field] = home.get(field) or []
        home[field].extend(new)

    _edit_file(path, add)


def remove_terms(path: Path, terms: Sequence[str]) -> None:
    """With their edges, and any theme that they leave empty."""
    spellings = _by_key(terms)
    graph = read_graph(path)
    if lacking := [f'"{term}"' for term in spellings.values() if graph.spelling_of(term) is None]:
        raise InputError(f"{path} has no term {' or '.join(lacking)}, so none was removed; check the spelling.")

    def remove(document: Any) -> None:
        _unlist(document, spellings)
        for term in [term for term in document.get("origins") or () if term_key(term) in spellings]:
            del document["origins"][term]
        edges = document.get("edges") or []
        for index in reversed(range(len(edges))):
            if any(term_key(end) in spellings for end in edges[index][:2]):
                del edges[index]

    _edit_file(path, remove)


def text_with_key_points(text: str, grown: DomainGraph) -> str:
    """A graph's `text`, with the themes, key points and quotes that `grown` has beyond it."""
    known = {anchor.key for anchor in DomainGraph.from_yaml(text).anchors()}

    def add(document: Any) -> None:
        for key in outdated_notes(document):
            document[f"my_note_on_{key}"] = document.pop(key)
        for theme in grown.themes:
            points = [point for point in theme.points if set(point.ids) - known]
            if points or set(theme.ids) - known:
                entry = _theme_named(document, theme.name)
                if theme.ids:
                    entry["id"] = theme_entry(theme)["id"]
                entry["points"] = entry.get("points") or []
                entry["points"].extend(_flowing(CommentedMap(point_entry(point))) for point in points)
        document["subjects"] = _flowing(CommentedSeq(grown.subjects))
        document["examples"] = {key: _flowing(CommentedSeq(quotes)) for key, quotes in grown.examples.items()}
        document["format_version"] = str(FORMAT_VERSION)

    return _edited(text, add, "The graph")


def _flowing(collection: Any) -> Any:
    collection.fa.set_flow_style()
    return collection


def rename_nodes(path: Path, level: str, names: Collection[str], name: str) -> None:
    """Gives the themes or the key points with these `names` one `name`, and so merges them. `level` says which."""
    if not (isinstance(name, str) and name.strip() and name.isprintable()):
        raise InputError(f"{name!r} cannot be a name; give one line of text.")

    def rename(document: Any) -> None:
        for node in _nodes(document, level, names):
            if not any(map(node.get, ("id", "terms", "examples"))):
                node["examples"] = [node["name"]]  # Its name was all that statements were matched by.
            node["name"] = name.strip()

    _edit_file(path, rename)


def hide_nodes(path: Path, level: str, names: Collection[str]) -> None:
    def hide(document: Any) -> None:
        for node in _nodes(document, level, names):
            node["hidden"] = "true"

    _edit_file(path, hide)


def _nodes(document: Any, level: str, names: Collection[str]) -> Iterator[Any]:
    """The entries of the themes, or of the key points, that have one of these names."""
    themes, wanted = document["themes"] or [], {name.casefold() for name in names}
    for entries in [themes] if level == "theme" else (theme.get("points") or [] for theme in themes):
        for index, entry in enumerate(entries):
            node = {"name": entry} if isinstance(entry, str) else entry
            if node["name"].strip().casefold() in wanted:
                entries[index] = node
                yield node


def _by_key(terms: Sequence[str]) -> dict[TermKey, str]:
    for term in terms:
        if not (any(map(str.isalnum, term)) and term_key(term) and " ".join(term.split()).isprintable()):
            raise InputError(f'"{term}" is not a term; give a word, or a phrase in quotes.')
        if is_list(term_key(term)):
            raise InputError(f'"{term}" is several terms in one; give each on its own.')
    return {term_key(term): " ".join(term.split()).strip(",;") for term in terms}


def _theme_named(document: Any, name: str) -> Any:
    themes = document["themes"] = document["themes"] or []
    for theme in themes:
        if theme["name"].strip().casefold() == name.casefold():
            return theme
    themes.append({"name": name, "terms": []})
    return themes[-1]


def _unlist(document: Any, keys: Collection[TermKey], spared: Any = None) -> None:
    def drop(terms: Any) -> bool:
        places = [index for index, term in enumerate(terms or ()) if term_key(term) in keys]
        for index in reversed(places):
            del terms[index]
        return bool(places)

    drop(document.get("other_terms"))
    themes = document["themes"] or []
    for index, theme in reversed(list(enumerate(themes))):
        if (
            drop(theme.get("terms"))
            and not any(map(theme.get, ("terms", "id", "points", "examples")))
            and theme is not spared
        ):
            del themes[index]


def _comment_lines(text: str) -> Counter[str]:
    return Counter(line for line in map(str.strip, text.splitlines()) if line.startswith("#"))


class _AllStrings(VersionedResolver):
    """As the graph's own reader: the terms `no` and `007` stay as typed."""

    versioned_resolver: ClassVar[dict[Any, Any]] = {}


class _Quoting(RoundTripRepresenter):
    """In a list on one line, ruamel leaves ":(" and "?why" bare, and the graph's own reader takes them for syntax."""

    def represent_scalar(self, tag: Any, value: Any, style: Any = None, anchor: Any = None) -> Any:
        return super().represent_scalar(tag, value, style or ("'" if value.startswith((":", "?")) else None), anchor)


def _edit_file(path: Path, change: Callable[[Any], None]) -> None:
    write_text(path, _edited(path.read_text(encoding="utf-8-sig"), change, str(path)))


def _edited(before: str, change: Callable[[Any], None], name: str) -> str:
    yaml = YAML()
    yaml.Resolver, yaml.Representer, yaml.width, yaml.preserve_quotes = _AllStrings, _Quoting, 110, True
    try:
        document = yaml.load(before)
        change(document)
        text = io.StringIO()
        yaml.dump(document, text)
        DomainGraph.from_yaml(text.getvalue())
    except (YAMLError, ValueError) as error:
        raise InputError(f"{name} is laid out in a way that this command cannot keep; edit it by hand.") from error
    # ruamel ties a comment to the line above it, and drops it with that line.
    orphans = _comment_lines(before) - _comment_lines(text.getvalue())
    return text.getvalue() + "".join(f"{line}\n" for line in orphans.elements())
