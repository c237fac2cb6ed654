"""Names for key points, which are quotes."""

from __future__ import annotations

import html
import re
from collections import Counter
from collections.abc import Collection, Container, Sequence

import numpy as np

from hf_kgabsa.knowledge.induction.clustering import unit
from hf_kgabsa.models.marking import TermKey, stem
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
