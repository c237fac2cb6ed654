"""Places in a text, and what is said about them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

POLARITIES = ("positive", "negative", "neutral")
KINDS = ("complaint", "praise", "request")


@dataclass(frozen=True, order=True)
class Span:
    """A half-open range: of code points in a text, or of words in a sentence."""

    start: int
    end: int

    def overlaps(self, other: Span) -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True)
class Mention:
    """One occurrence of an aspect, with the sentiment towards it and the words that voice it."""

    span: Span
    polarity: str | None = None
    opinions: tuple[Span, ...] = ()
    score: float = 1.0

    def to_dict(self, text: str) -> dict[str, Any]:
        """The form that `reviews.jsonl` stores."""
        return {
            "aspect": text[self.span.start : self.span.end],
            "start": self.span.start,
            "end": self.span.end,
            "polarity": self.polarity,
            "score": round(self.score, 3),
            "opinions": [{"text": text[o.start : o.end], "start": o.start, "end": o.end} for o in self.opinions],
        }

    @classmethod
    def from_dict(cls, record: Mapping[str, Any], text: str) -> Mention:
        """Read the stored form, which a person may have corrected. Raises ValueError if it does not fit `text`."""
        given = record.get("opinions") or ()
        records = ({"text": o} if isinstance(o, str) else o for o in ([given] if isinstance(given, str) else given))
        opinions = tuple(_located(opinion, "text", text) for opinion in records)
        return cls(_located(record, "aspect", text), _polarity(record), opinions, float(record.get("score", 1.0)))


@dataclass(frozen=True)
class Statement:
    """
    The stretch of a sentence that makes one complaint, praise or request.

    Args:
        overall: Whether it praises or blames the whole, and nothing more particular.
        vectors: Three unit vectors: for its topic, its point and its wording. They are not stored.
        point: The key of the key point that it matched. `DomainGraph.place` turns this and `near` into names.
        near: The key of the theme or key point whose topic is closest, if any is close.
        aspect: Only where a mention stands in for a statement, because the model has no statement heads.
    """

    span: Span
    polarity: str | None = None
    request: bool = False
    score: float = 1.0
    overall: bool = False
    vectors: np.ndarray | None = field(default=None, compare=False, repr=False)
    point: str | None = None
    near: str | None = None
    aspect: Span | None = None

    @property
    def kind(self) -> str | None:
        """One of `KINDS`, or None for a neutral statement."""
        return "request" if self.request else {"negative": "complaint", "positive": "praise"}.get(self.polarity or "")

    @classmethod
    def standing_in(cls, mention: Mention) -> Statement:
        """A mention as a statement, from its first word to its last."""
        spans = (mention.span, *mention.opinions)
        whole = Span(min(span.start for span in spans), max(span.end for span in spans))
        return cls(whole, mention.polarity, score=mention.score, aspect=mention.span)

    def to_dict(self, text: str, vectors: bool = False) -> dict[str, Any]:
        """The form that `reviews.jsonl` stores, which is without `vectors`."""
        listed = self.vectors.tolist() if vectors and self.vectors is not None else [None, None]
        return {
            "text": text[self.span.start : self.span.end],
            "start": self.span.start,
            "end": self.span.end,
            "polarity": self.polarity,
            "request": self.request,
            "score": round(self.score, 3),
            "overall": self.overall,
            "point_id": self.point,
            "near_id": self.near,
            "stands_in": self.aspect is not None,
            **({"topic_vector": listed[0], "point_vector": listed[1]} if vectors else {}),
        }

    @classmethod
    def from_dict(cls, record: Mapping[str, Any], text: str) -> Statement:
        """Read the stored form, which a person may have corrected. Raises ValueError if it does not fit `text`."""
        for key in ("request", "overall"):
            if record.get(key) not in (True, False, None):
                raise ValueError(f'"{key}" must be true or false, with no quotes')
        point, near = (None if record.get(key) is None else str(record[key]) for key in ("point_id", "near_id"))
        request, overall, score = bool(record.get("request")), bool(record.get("overall")), record.get("score", 1.0)
        return cls(_located(record, "text", text), _polarity(record), request, float(score), overall, None, point, near)


class Reading(NamedTuple):
    """What a tagger finds in one text, in reading order."""

    mentions: Sequence[Mention]
    statements: Sequence[Statement]


def _polarity(record: Mapping[str, Any]) -> str | None:
    if record.get("polarity") is None:
        return None
    if (polarity := str(record["polarity"]).strip().lower()) not in POLARITIES:
        raise ValueError(f'the polarity "{record["polarity"]}" is not one of {", ".join(POLARITIES)}')
    return polarity


def _located(record: Mapping[str, Any], key: str, text: str) -> Span:
    quoted, start, end = record.get(key), record.get("start"), record.get("end")
    if start is None and end is None and isinstance(quoted, str) and quoted:
        # Counting code points by hand is a chore, so words that occur once need no offsets.
        found = list(re.finditer(rf"(?<!\w){re.escape(quoted)}(?!\w)", text))
        if len(found) != 1:
            raise ValueError(f'"{quoted}" occurs {len(found)} times as whole words and has no "start" and "end"')
        return Span(*found[0].span())
    if not (isinstance(start, int) and isinstance(end, int) and 0 <= start < end <= len(text)):
        raise ValueError(f'the offsets {start} to {end} of "{quoted}" are not a range within the text')
    if quoted is not None and text[start:end] != quoted:
        raise ValueError(f'the offsets {start} to {end} hold "{text[start:end]}", not "{quoted}"')
    return Span(start, end)
