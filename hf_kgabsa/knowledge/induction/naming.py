"""Names for key points, which are quotes, and headings for themes."""

from __future__ import annotations

import html
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Container, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from hf_kgabsa.knowledge.induction.clustering import unit
from hf_kgabsa.knowledge.induction.grouping import Encoder
from hf_kgabsa.knowledge.induction.matching import TOPIC, ReadWhole
from hf_kgabsa.models.marking import TermKey, stem, term_key
from hf_kgabsa.models.spans import Span

NAME_WORDS = (4, 7)
_MOST_CHARACTERS = 160
# What stands in for a name or a number that was taken out: XXXX, [NAME], <PERSON>, {$20.00}.
_MASK = re.compile(r"(?i:\bx{2,}\b)|[\[<{][^\s\[\]<>{}/]{2,20}(?: \w{1,20}){0,2}[\]>}]")
# What a name loses: for each word outside `NAME_WORDS`, each that its fellows do not use, and each typo or mask.
_LENGTH_COST, _STRAY_WORD_COST, _TYPO_COST = 0.025, 0.02, 0.15
# A word that this share of a key point's statements hold is neither stray nor a typo, but the trade's own.
_USUAL_WORD_SHARE = 0.25
# Nor is one stray that has this share of the uses of the sample's commonest word, since any sentence needs such words.
_COMMON_WORD_SHARE = 0.08
# What it gains by using the words that its fellows use, by the model's being sure of it, and by beginning a sentence.
_SHARED_WORDS_GAIN, _SURENESS_GAIN, _OPENING_GAIN = 0.2, 0.6, 0.05
# A heading from the model's list gains this much over the next, for being ten times as usual.
_USUAL_TOPIC_GAIN = 0.02
# Two headings mean the same from this cosine on.
_SYNONYMS = 0.7
# The model's own topic vectors join more: "shipping" and "delivery", but also "doctors" and "nurses". So they bar a
# heading only if less than this share of the theme's statements use it.
_OWN_WORD_SHARE = 0.1
# Where they bar all that fit, a theme joins its rival if their centres are this close. Otherwise the bar is lifted.
_SAME_MATTER = 0.75
# A heading fits if it scores within this of the best: one that the theme's statements hardly use, and one that they do.
_FIT_MARGIN, _SPOKEN_FIT_MARGIN = 0.12, 0.3
# A term can be a theme's heading if this share of its statements hold it.
_HEADING_TERM_SHARE = 0.06
# A heading gains by the share of the theme's statements that use its words.
_SPOKEN_GAIN = 0.2
# One that they hardly use, and that is not among the most usual, may be another trade's: "seat comfort" for shoes.
_LEAST_SPOKEN, _GENERAL_TOPICS, _FOREIGN_COST = 0.03, 40, 0.15


def tidy(quote: str) -> str:
    """On one line, with no markup and no shouting."""
    plain = "".join(c if c.isprintable() else " " for c in html.unescape(re.sub(r"<[^<>]*>", " ", quote)))
    plain = " ".join(plain.split())[:_MOST_CHARACTERS]
    return plain.lower() if plain.isupper() else plain


def masks(text: str) -> list[Span]:
    """Where something was blanked out before the text was shared."""
    return [Span(*match.span()) for match in _MASK.finditer(text)]


def point_name(
    quotes: Sequence[str],
    words: Sequence[TermKey],
    vectors: np.ndarray,
    sureness: np.ndarray,
    uses: Counter[str],
    vocabulary: Container[str],
    taken: Collection[str],
) -> str | None:
    """
    The quote that is most central, short, well spelt and in its fellows' words. None if all of them are taken.

    Args:
        words: The stems of each quote.
        sureness: The model's score for each. A fragment, or a doubtful complaint, has a low one.
        uses: How many statements of the whole sample hold each stem.
        vocabulary: Words in lower case that are surely no typos.
        taken: Names in use, in folded case.
    """
    here = Counter(word for its in words for word in set(its))
    telling = {word: (count - 1) / len(words) * (count / uses[word]) ** 0.5 for word, count in here.items()}
    shared = np.array([sum(telling[word] for word in sorted(set(its))) for its in words])
    lengths = np.array([len(quote.split()) for quote in quotes])
    usual = {word: min(1, (count - 1) / len(words) / _USUAL_WORD_SHARE) for word, count in here.items()}
    common = _COMMON_WORD_SHARE * max(uses.values(), default=0)
    stray = np.array([sum(1 - usual[word] for word in its if uses[word] < common) for its in words])
    jargon = {word for word, share in usual.items() if share == 1}
    typos = np.array([len(masks(quote)) + _typos(quote, vocabulary, jargon) for quote in quotes])
    scores = (
        vectors @ unit(vectors.mean(0))
        + _SHARED_WORDS_GAIN * shared / max(shared.max(), 0.2)
        - _LENGTH_COST * abs(lengths - lengths.clip(*NAME_WORDS))
        - _STRAY_WORD_COST * stray
        - _TYPO_COST * typos
        + _SURENESS_GAIN * sureness
        + _OPENING_GAIN * np.array([quote[:1].isupper() for quote in quotes])
    )
    names = (quotes[index][:1].upper() + quotes[index][1:] for index in np.argsort(-scores, kind="stable"))
    return next((name for name in names if name.casefold() not in taken), None)


def _typos(quote: str, vocabulary: Container[str], jargon: Container[str]) -> int:
    words = re.findall(r"(?<!['’\w])[^\W\d_]+", quote.lower())
    return sum(not (word in vocabulary or stem(word) in vocabulary or stem(word) in jargon) for word in words)


def _spoken(names: Sequence[str], words: Sequence[TermKey]) -> np.ndarray:
    """For each name, the share of the statements that hold all of its words."""
    holders = defaultdict[str, set[int]](set)
    for number, its in enumerate(words):
        for word in its:
            holders[word].add(number)
    every = set(range(len(words)))
    return np.array([len(every.intersection(*(holders[w] for w in term_key(name)))) for name in names]) / len(words)


class _Given(NamedTuple):
    """The vectors of a heading in use, and of its theme's statements."""

    meaning: np.ndarray
    centre: np.ndarray


class Headings:
    """
    Chooses a theme's heading among the topics that the model was trained on, and the theme's own commonest terms.

    Args:
        topics: The most usual first.
        subjects: The keys of the names of the thing reviewed, which are never a heading.
    """

    def __init__(
        self, topics: Sequence[str], subjects: Collection[TermKey], encode: Encoder, read_whole: ReadWhole
    ) -> None:
        self._subjects, self._encode, self._read_whole = subjects, encode, read_whole
        self._topics = [topic for topic in topics if term_key(topic) not in subjects]
        self._vectors = encode(self._topics)
        self._given: dict[str, _Given] = {}
        self._gains = -_USUAL_TOPIC_GAIN * np.log10(np.arange(len(self._topics)) + 10)

    def __call__(
        self, vectors: np.ndarray, words: Sequence[TermKey], terms: Mapping[str, int], taken: Sequence[str]
    ) -> str:
        """
        Args:
            vectors: Of the theme's statements.
            words: The stems of each.
            terms: The number of them that hold each term.
            taken: The headings that it gave to larger themes. This one means something else, or is one of them.
        """
        least = max(2, _HEADING_TERM_SHARE * len(vectors))
        own = [term for term, count in terms.items() if count >= least and term_key(term) not in self._subjects]
        names, meanings = [*self._topics, *own], np.vstack([self._vectors, self._encode(own)])
        centre = unit(np.average(vectors.mean(0), 0, (3, 1)))
        scores = meanings @ centre + np.pad(self._gains, (0, len(own)), constant_values=self._gains.min(initial=0))
        spoken = _spoken(names, words)
        is_foreign = (spoken < _LEAST_SPOKEN) & (np.arange(len(names)) >= _GENERAL_TOPICS)
        scores += _SPOKEN_GAIN * np.sqrt(spoken) - _FOREIGN_COST * is_foreign
        if not names:
            return "other"
        fits = scores >= scores.max() - np.where(spoken < _HEADING_TERM_SHARE, _FIT_MARGIN, _SPOKEN_FIT_MARGIN)
        ranked, rival = [index for index in np.argsort(-scores, kind="stable") if fits[index]], ""
        for strict in (True, False):
            for index in ranked:
                by_topic = strict and spoken[index] < _OWN_WORD_SHARE
                if not (synonym := self._synonym(names[index], meanings[index], taken, by_topic)):
                    self._given[names[index]] = _Given(meanings[index].copy(), centre)
                    return names[index]
                rival = rival or synonym
            if self._given[rival].centre @ centre >= _SAME_MATTER:
                break
        return rival

    def _synonym(self, name: str, meaning: np.ndarray, taken: Sequence[str], by_topic: bool) -> str:
        """The one of `taken` that means the same, or an empty string."""
        if not taken:
            return ""
        cosines = np.array([self._given[heading].meaning for heading in taken]) @ meaning
        if by_topic and cosines.max() < _SYNONYMS:
            topics = np.array([statement.vectors for statement in self._read_whole([name, *taken])])[:, TOPIC]
            cosines = topics[1:] @ topics[0]
        return taken[cosines.argmax()] if cosines.max() >= _SYNONYMS else ""
