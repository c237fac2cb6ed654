"""Names for key points, which are quotes, and headings for themes."""

from __future__ import annotations

import html
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from hf_kgabsa.knowledge.induction.clustering import unit
from hf_kgabsa.knowledge.induction.grouping import Encoder
from hf_kgabsa.models.marking import TermKey, term_key

NAME_WORDS = (3, 6)
_MOST_CHARACTERS = 160
# What a name loses: for each word outside `NAME_WORDS`, and for each that the sample hardly has, such as a typo.
_LENGTH_COST, _RARE_WORD_COST = 0.025, 0.04
# What it gains by using the words that its fellows use, and by the model's being sure of it.
_SHARED_WORDS_GAIN, _SURENESS_GAIN = 0.2, 0.6
# A heading from the model's list gains this much over the next, for being ten times as usual.
_USUAL_TOPIC_GAIN = 0.02
# Two headings mean the same from this cosine on.
_SYNONYMS = 0.7
# A theme joins a larger one rather than take a heading that fits this much worse.
_OWN_HEADING_COST = 0.25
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


def point_name(
    quotes: Sequence[str],
    words: Sequence[TermKey],
    vectors: np.ndarray,
    sureness: np.ndarray,
    uses: Counter[str],
    taken: Collection[str],
) -> str | None:
    """
    The quote that is most central, short, and in its fellows' words. None if all of them are taken.

    Args:
        words: The stems of each quote.
        sureness: The model's score for each. A fragment, or a doubtful complaint, has a low one.
        uses: How many statements of the whole sample hold each stem.
        taken: Names in use, in folded case.
    """
    here = Counter(word for its in words for word in set(its))
    telling = {word: (count - 1) / len(words) * (count / uses[word]) ** 0.5 for word, count in here.items()}
    shared = np.array([sum(telling[word] for word in sorted(set(its))) for its in words])
    lengths = np.array([len(quote.split()) for quote in quotes])
    rare = np.array([sum(uses[word] < 3 or not word.lstrip("'").isalpha() for word in its) for its in words])
    scores = (
        vectors @ unit(vectors.mean(0))
        + _SHARED_WORDS_GAIN * shared / max(shared.max(), 0.2)
        - _LENGTH_COST * abs(lengths - lengths.clip(*NAME_WORDS))
        - _RARE_WORD_COST * rare
        + _SURENESS_GAIN * sureness
    )
    names = (quotes[index][:1].upper() + quotes[index][1:] for index in np.argsort(-scores, kind="stable"))
    return next((name for name in names if name.casefold() not in taken), None)


class Headings:
    """
    Chooses a theme's heading among the topics that the model was trained on, and the theme's own commonest terms.

    Args:
        topics: The most usual first.
        subjects: The keys of the names of the thing reviewed, which are never a heading.
    """

    def __init__(self, topics: Sequence[str], subjects: Collection[TermKey], encode: Encoder) -> None:
        self._subjects, self._encode = subjects, encode
        self._topics = [topic for topic in topics if term_key(topic) not in subjects]
        self._vectors = encode(self._topics)
        self._gains = -_USUAL_TOPIC_GAIN * np.log10(np.arange(len(self._topics)) + 10)

    def __call__(
        self, vectors: np.ndarray, words: Sequence[TermKey], terms: Mapping[str, int], taken: Sequence[str]
    ) -> str:
        """
        Args:
            vectors: Of the theme's statements.
            words: The stems of each.
            terms: The number of them that hold each term.
            taken: The headings of larger themes. This one means something else, or is one of them.
        """
        least = max(2, _HEADING_TERM_SHARE * len(vectors))
        own = [term for term, count in terms.items() if count >= least and term_key(term) not in self._subjects]
        names, meanings = [*self._topics, *own], np.vstack([self._vectors, self._encode(own)])
        centre = unit(np.average(vectors.mean(0), 0, (3, 1)))
        scores = meanings @ centre + np.pad(self._gains, (0, len(own)), constant_values=self._gains.min(initial=0))
        sets = list(map(set, words))
        spoken = np.array([sum(its.issuperset(key) for its in sets) / len(sets) for key in map(term_key, names)])
        is_foreign = (spoken < _LEAST_SPOKEN) & (np.arange(len(names)) >= _GENERAL_TOPICS)
        scores += _SPOKEN_GAIN * np.sqrt(spoken) - _FOREIGN_COST * is_foreign
        if not names:
            return "other"
        synonyms = meanings @ self._encode(taken).T
        free = scores - (synonyms >= _SYNONYMS).any(1)
        if free.max() >= scores.max() - _OWN_HEADING_COST:
            return names[free.argmax()]
        return taken[synonyms[scores.argmax()].argmax()]
