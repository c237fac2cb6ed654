"""Finding a graph's terms among a sentence's words, with no parser."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Protocol

from .segmentation import split_sentences
from .spans import Span

TermKey = tuple[str, ...]

# The grade of a source's term that no text has graded. A term that a person added has None.
UNGRADED = 0.5
# It must leave three letters, or two that end in a consonant: "ads" is a plural, and "gas" is not.
_FINAL_S = re.compile(r"(?:(?<=..[^s])|(?<=.[^aeious]))s$")


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    """
    A key that a word shares with its regular plural, in any case and with or without accents. Not for display.

    Spelling cannot tell "bonus-es" from "house-s", so a singular loses its final "s" or "se" too. A few unrelated
    words therefore share a key, such as "tea" and "tease", or "new" and "news".
    """
    word = "".join(c for c in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(c))
    word = _FINAL_S.sub("", word)
    if len(word) > 3 and word.endswith(("se", "che", "she", "xe", "oe")):
        return _FINAL_S.sub("", word[:-1])
    if len(word) > 3 and word.endswith("ie"):
        return word[:-2] + "y"
    return word


def words_key(words: Iterable[str]) -> TermKey:
    """What the spellings of a term have in common: "Check-ins" and "check in" get one key."""
    return tuple([stem(word) for word in words if word != "-"])


@lru_cache(maxsize=200_000)
def term_key(term: str) -> TermKey:
    """The key of a term as typed, less any quotes or commas around it."""
    return text_key(term.strip(" ,;\"'“”‘’"))


def text_key(text: str) -> TermKey:
    return words_key(word for sentence in split_sentences(text) for word in sentence.words)


def is_list(key: TermKey) -> bool:
    """Whether it is several terms, which no graph may hold as one."""
    return "," in key or ";" in key


class Marker(Protocol):
    def graded(self, words: Sequence[str]) -> Mapping[Span, float | None]:
        """Each mark, and its term's grade."""


class TermMatcher:
    """Finds terms from left to right, the longest first."""

    def __init__(self, terms: Iterable[str], grades: Mapping[str, float] | None = None) -> None:
        self._grades = {term_key(term): grade for term, grade in (grades or {}).items()}
        self._keys = {key for key in map(term_key, terms) if key}
        self._prefixes = {key[:length] for key in self._keys for length in range(1, len(key) + 1)}

    @property
    def grades(self) -> list[tuple[TermKey, float | None]]:
        """All that decides its marks, in an order that is the same however the terms were listed."""
        return [(key, self._grades.get(key)) for key in sorted(self._keys)]

    def __contains__(self, words: Sequence[str]) -> bool:
        return words_key(words) in self._keys

    def graded(self, words: Sequence[str]) -> dict[Span, float | None]:
        return {mark: self._grades.get(words_key(words[mark.start : mark.end])) for mark in self(words)}

    def __call__(self, words: Sequence[str]) -> list[Span]:
        positions = [i for i, word in enumerate(words) if word != "-"]
        stems = words_key(words)
        marks = []
        start = 0
        while start < len(stems):
            end, longest = start + 1, 0
            while end <= len(stems) and stems[start:end] in self._prefixes:
                if stems[start:end] in self._keys:
                    longest = end
                end += 1
            if longest:
                marks.append(Span(positions[start], positions[longest - 1] + 1))
            start = longest or start + 1
        return marks
