"""
The categories that a user names: one a line, as `name` or `name: a few words, or a description`.

Under a category, a line `example: a sentence` shows what belongs in it, and `not: a sentence` what does not.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from .grammar import is_content
from .marking import TermKey, term_key

MAX_CATEGORIES = 200
MAX_HINTS = 30
MAX_EXAMPLES = 30
MAX_LINE_CHARACTERS = 2000

_MAX_HINT_WORDS = 3
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)])\s+")
_HEADING = re.compile(r"\W*(?:categor(?:y|ies)(?: names?)?\W*(?:$|[:\t,;])|names?\W+description)", re.IGNORECASE)
# The words that begin a line of an example, and the field of `Category` that each fills.
_EXAMPLES = {"example": "examples", "not": "kept_out"}
_PARTS = ("words", "examples", "not")

_Texts = str | Iterable[str] | None
# A line, several, or a mapping from each name to its words, or to a mapping with "words", "examples" and "not".
Categories = str | Iterable[str] | Mapping[str, _Texts | Mapping[str, _Texts]]


@dataclass(frozen=True)
class Category:
    """
    Args:
        hints: Other words for it, or a description.
        graph_weights: The aspect-aware weights that a domain graph gives it, by each word's `stem`.
        examples: Sentences that belong in it.
        kept_out: Sentences that do not.
    """

    name: str
    hints: tuple[str, ...] = ()
    graph_weights: Mapping[str, float] = field(default_factory=dict)
    examples: tuple[str, ...] = ()
    kept_out: tuple[str, ...] = ()

    @property
    def has_examples(self) -> bool:
        return bool(self.examples or self.kept_out)


def parse_categories(given: Categories, source: str = "the list") -> list[Category]:
    categories: dict[TermKey, Category] = {}
    for number, name, rest, is_example in _entries(given, source):
        if len(name) + len(rest) > MAX_LINE_CHARACTERS:
            raise ValueError(f"Line {number} of {source} has over {MAX_LINE_CHARACTERS:,} characters; shorten it.")
        if is_example:
            if not categories:
                raise ValueError(
                    f'The "{name}" on line {number} of {source} is under no category; put a name above it.'
                )
            key, last = categories.popitem()
            categories[key] = _with_example(last, _EXAMPLES[name.lower()], " ".join(rest.split()).strip('"'), source)
            continue
        name, hints = " ".join(name.split()), _hints(rest)
        if not any(map(str.isalnum, name)):
            raise ValueError(f"Line {number} of {source} has no name; write it as name, or as name: a few words.")
        if same := categories.get(term_key(name)):
            raise ValueError(f'"{name}" on line {number} of {source} repeats the category "{same.name}"; keep one.')
        if len(hints) > MAX_HINTS:
            raise ValueError(f'"{name}" in {source} has over {MAX_HINTS} words or phrases; keep the most telling.')
        categories[term_key(name)] = Category(name, hints)
        if len(categories) > MAX_CATEGORIES:
            raise ValueError(f"There are over {MAX_CATEGORIES} categories in {source}; split them between runs.")
    if not categories:
        raise ValueError(f"There is no category in {source}; write one a line, such as price or service: staff, crew.")
    return list(categories.values())


def _with_example(category: Category, kind: str, sentence: str, source: str) -> Category:
    if not any(map(str.isalnum, sentence)):
        raise ValueError(f'"{category.name}" in {source} has an example with no words; write a sentence, or remove it.')
    sentences: Any = {kind: tuple(dict.fromkeys([*getattr(category, kind), sentence]))}
    category = replace(category, **sentences)
    if len(category.examples) + len(category.kept_out) > MAX_EXAMPLES:
        raise ValueError(f'"{category.name}" in {source} has over {MAX_EXAMPLES} examples; keep the most telling.')
    if sentence in category.examples and sentence in category.kept_out:
        raise ValueError(f'"{category.name}" in {source} both takes "{sentence}" and keeps it out; choose one.')
    return category


def _entries(given: Categories, source: str) -> Iterator[tuple[int, str, str, bool]]:
    """Each line's number, its name, all that follows the name, and whether that is an example."""
    try:
        if isinstance(given, Mapping):
            for number, (name, its) in enumerate(given.items(), start=1):
                parts = its if isinstance(its, Mapping) else {"words": its}
                if not parts.keys() <= set(_PARTS):
                    raise ValueError(f'The category "{name}" may have no other key than {", ".join(_PARTS)}.')
                yield number, str.strip(name), ", ".join(_listed(parts.get("words"))), False
                for part, kind in zip(_PARTS[1:], _EXAMPLES, strict=True):
                    yield from ((number, kind, str.strip(sentence), True) for sentence in _listed(parts.get(part)))
            return
        lines = given.splitlines() if isinstance(given, str) else [str.strip(line) for line in given]
    except TypeError:
        raise ValueError('Categories must be text, such as ["price", "service: staff, crew"].') from None
    numbered = [(number, line.strip().strip(",;").strip()) for number, line in enumerate(lines, start=1)]
    kept = [(number, _BULLET.sub("", line)) for number, line in numbered if line and not line.startswith("#")]
    for number, line in kept[len(kept) > 1 and bool(_HEADING.match(kept[0][1])) :]:
        name, *rest = re.split(r"[:\t]|\s[-–—]\s(?![^:\t]*[:\t])", line, maxsplit=1)
        if re.search("[,;]", name) and not re.fullmatch(r'"[^"]*"?', name.strip()):
            raise ValueError(
                f"The name on line {number} of {source} has a comma or a semicolon. Write one category a line, "
                "with a colon before its words; or put the name in double quotes."
            )
        yield number, name.strip().strip('"'), "".join(rest), bool(rest) and name.strip().lower() in _EXAMPLES


def _listed(texts: _Texts) -> Iterable[str]:
    return [texts] if isinstance(texts, str) else texts or ()


def _hints(rest: str) -> tuple[str, ...]:
    """A description stays whole: its fragments, such as "good or bad", would each be found in any review."""
    rest = rest.strip().strip('"')
    pieces = [piece.split() for piece in re.split(r"[,;\t]", rest) if any(map(str.isalnum, piece))]
    if all(len(words) <= _MAX_HINT_WORDS and is_content(words[0].rstrip(".")) for words in pieces):
        return tuple(dict.fromkeys(map(" ".join, pieces)))
    return (" ".join(rest.split()),)
