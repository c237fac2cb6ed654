"""The types of the plain dicts that `Analyzer` returns. Offsets count code points, so `text[start:end]` is the span."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

Polarity = Literal["positive", "negative", "neutral"]


class OpinionDict(TypedDict):
    text: str
    start: int
    end: int


class MentionDict(TypedDict):
    """An aspect, with the sentiment towards it and the words that voice it."""

    aspect: str
    start: int
    end: int
    polarity: Polarity | None
    score: float
    opinions: list[OpinionDict]


class StatementDict(TypedDict):
    """One complaint, praise or request. `theme` and `point` are its names in the graph, and None without one."""

    text: str
    start: int
    end: int
    polarity: Polarity | None
    request: bool
    score: float
    overall: bool
    point_id: str | None
    near_id: str | None
    stands_in: bool
    theme: str | None
    point: str | None
    topic_vector: NotRequired[list[float] | None]
    point_vector: NotRequired[list[float] | None]


class WordDict(TypedDict):
    """How strongly a word bears on a category, and the attention that the model paid it. `explain` adds `text`."""

    text: NotRequired[str]
    start: int
    end: int
    weight: float
    attention: float


class VerdictDict(TypedDict):
    """What a text says about a category. The offsets are those of the statement that is the evidence."""

    polarity: Polarity
    score: float
    start: int
    end: int
    words: list[WordDict]
