"""The little English grammar that named categories need, with no parser."""

from __future__ import annotations

from itertools import pairwise

from .segmentation import Sentence

_CONTRASTS = frozenset(["but", "yet", "although", "though", "however", "whereas", ";"])
# "Small but clean" is about one thing.
_LEAST_CLAUSE_WORDS = 3
# Articles, pronouns, prepositions, conjunctions and auxiliaries. Negations are left out: they bear on a verdict.
_FUNCTION_WORDS = frozenset(
    """
    a an the this that these those some any anything such etc
    i me my we us our you your he him his she her it its they them their there which what who how whether
    of in on at to for from with by about as into than and or if so because when while
    am is are was were be been have has had do does did will would can could should 's 're 've 'll 'd 'm
    """.split()  # noqa: SIM905
)


def is_content(word: str) -> bool:
    return any(map(str.isalnum, word)) and word.lower() not in _FUNCTION_WORDS and word.lower() not in _CONTRASTS


def clauses(sentence: Sentence) -> list[Sentence]:
    """The sentence, cut before each word of contrast that has enough words on both sides."""
    words, cuts = sentence.words, [0]
    for index, word in enumerate(words):
        if word.lower() in _CONTRASTS:
            sides = (words[cuts[-1] : index], words[index + 1 :])
            if all(sum(map(str.isalnum, side)) >= _LEAST_CLAUSE_WORDS for side in sides):
                cuts.append(index)
    return [Sentence(words[start:end], sentence.offsets[start:end]) for start, end in pairwise([*cuts, len(words)])]
