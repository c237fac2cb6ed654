"""Counting the reviews that are not in English, the only language that the models know."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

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
# How far another language's log-likelihood must lead that of English. A few words seldom lead by this much, so
# "Great!" and "London to Lisbon" get the benefit of the doubt.
_LEAD = 20
_MOST_DOUBTFUL = 1000

_Ranker = Callable[[str], list[tuple[str, float]]]


class ForeignTexts:
    """A text with two different English function words is English. A language identifier judges the others."""

    def __init__(self) -> None:
        self._doubtful: list[str] = []
        self._count = 0

    def add(self, text: str) -> None:
        opening = text.lstrip()[:_OPENING_CHARACTERS].lower()
        if len(_FUNCTION_WORDS.intersection(opening.split())) < 2:
            _ranker()
            self._doubtful.append(opening[:_JUDGED_CHARACTERS])
            if len(self._doubtful) == _MOST_DOUBTFUL:
                self.count()

    def count(self) -> int:
        """How many so far are clearly in another language."""
        self._count += sum(map(_is_foreign, self._doubtful))
        self._doubtful.clear()
        return self._count


def _is_foreign(text: str) -> bool:
    # Runs of digits or emoji would pass for some language, so only letters and their marks are evidence.
    words = "".join(c if unicodedata.category(c)[0] in "LM" else " " for c in text).split()
    ranking = _ranker().result()(" ".join(word for word in words if word[0].isalpha()))
    return ranking[0][1] - dict(ranking)["en"] > _LEAD


@cache
def _ranker() -> Future[_Ranker]:
    """Unpacking the identifier takes most of a second, so it happens on another core while the reviews are read."""

    def load() -> _Ranker:
        import py3langid

        py3langid.rank("")
        return py3langid.rank

    executor = ThreadPoolExecutor(1)
    loading = executor.submit(load)
    executor.shutdown(wait=False)
    return loading
