"""Telling the reviews that are not in English, the only language that the models know."""

from __future__ import annotations

import unicodedata
from functools import lru_cache

import py3langid

from hf_kgabsa.analysis.summary.readable import readable

# English function words that are not also everyday words of other languages, as "a", "in", "was" and "to" are.
_FUNCTION_WORDS = frozenset(
    """
    the this that these those and but or because if when while than with from about after into out
    it its you your they their them she our there which what who
    are were been have has had does did would could should not very
    """.split()  # noqa: SIM905
)
_OPENING_CHARACTERS = 600
_JUDGED_CHARACTERS = 150
# How far another language's log-likelihood must lead that of English. A word or two seldom lead by this much, so
# "Great!" and "London to Lisbon" get the benefit of the doubt.
_LEAD = 14


def is_foreign(text: str) -> bool:
    """A text with two different English function words is English. A language identifier judges the others."""
    opening = text.lstrip()[:_OPENING_CHARACTERS].lower()
    if len(_FUNCTION_WORDS.intersection(opening.split())) >= 2:
        return False
    return _lead(readable(opening)[:_JUDGED_CHARACTERS]) > _LEAD


@lru_cache(maxsize=4096)
def _lead(text: str) -> float:
    # Runs of digits or emoji would pass for some language, so only letters and their marks are evidence.
    words = "".join(c if unicodedata.category(c)[0] in "LM" else " " for c in text).split()
    ranking = py3langid.rank(" ".join(word for word in words if word[0].isalpha()))
    return ranking[0][1] - dict(ranking)["en"]
