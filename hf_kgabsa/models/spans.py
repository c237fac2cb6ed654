"""Places in a text, and what is said about them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

POLARITIES = ("positive", "negative", "neutral")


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
        polarity = record.get("polarity")
        if polarity is not None:
            polarity = str(polarity).strip().lower()
            if polarity not in POLARITIES:
                raise ValueError(f'the polarity "{record["polarity"]}" is not one of {", ".join(POLARITIES)}')
        given = record.get("opinions") or ()
        records = ({"text": o} if isinstance(o, str) else o for o in ([given] if isinstance(given, str) else given))
        opinions = tuple(_located(opinion, "text", text) for opinion in records)
        return cls(_located(record, "aspect", text), polarity, opinions, float(record.get("score", 1.0)))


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
