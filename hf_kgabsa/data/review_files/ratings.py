"""The number that a cell of ratings holds."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from hf_kgabsa.data.review_files.columns import quoted
from hf_kgabsa.errors import InputError

_LONGEST = 60
_NUMBER = r"-?\d{1,3}(?:[.,]\d+)?(?:e[-+]?\d\d?)?"
# Words may stand around it, as in "Rated 4 out of 5 stars" or "5 - Excellent", but no other digits.
_RATING = re.compile(
    rf"(?:\D*[^\d.,/-])?({_NUMBER})(?:\s*(?:/|(?:[a-z]+ ){{0,2}}(?:of|von|sur|de|su))\s*({_NUMBER}))?\D*"
)
_STARS = re.compile(r"([★⭐*]*)(½?)([☆✩]*)")
_SPELT_OUT = re.compile(r"(one|two|three|four|five)(?:[ _-]stars?)?")
_WORDS = ("one", "two", "three", "four", "five")


class _Rating(NamedTuple):
    value: float | None = None
    out_of: float | None = None


def read_rating(cell: str) -> float | None:
    """On the cell's own scale: "4 out of 5" is 4, and "8/10" is 8. None if it holds no rating."""
    return _rating(cell).value if len(cell) <= _LONGEST else None


def check_ratings(cells: Iterable[str], column: str) -> tuple[int, str]:
    """
    Refuses a column that holds no ratings, or that mixes scales.

    Args:
        column: How a message refers to the column.

    Returns:
        How many cells hold something else than a rating, and the first of them.
    """
    scales: dict[float, str] = {}
    read, unread, example = 0, 0, ""
    for cell in filter(str.strip, cells):
        if read_rating(cell) is None:
            unread, example = unread + 1, example or cell
            continue
        read += 1
        if (out_of := _rating(cell).out_of) is not None:
            scales.setdefault(out_of, cell)
        if len(scales) > 1:
            one, other = map(quoted, scales.values())
            raise InputError(f"{column} mixes scales, as in {one} and {other}; write every rating on one scale.")
    if not read:
        holds = f"holds no ratings, but cells such as {quoted(example)}" if unread else "is empty"
        raise InputError(f"{column} {holds}; choose another with `rating_column`, or write ratings as in 4 or 4/5.")
    return unread, example


@lru_cache(maxsize=4096)
def _rating(cell: str) -> _Rating:
    text = " ".join(cell.casefold().replace("\ufe0f", "").split())
    if numbers := _RATING.fullmatch(text):
        value, out_of = (float(number.replace(",", ".")) if number else None for number in numbers.groups())
        return _Rating(value, out_of) if (value or 0) <= (out_of or 100) else _Rating()
    if text and (stars := _STARS.fullmatch(text.replace(" ", ""))):
        return _Rating(len(stars[1]) + len(stars[2]) / 2)
    if word := _SPELT_OUT.fullmatch(text):
        return _Rating(_WORDS.index(word[1]) + 1.0)
    return _Rating()
