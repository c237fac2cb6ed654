"""Decoding a sentence's BIO or BIOES tags into spans."""

from __future__ import annotations

import re
from collections.abc import Sequence

from hf_kgabsa.data.labels.labelled import LabelledReview, characters
from hf_kgabsa.models.spans import POLARITIES, Mention, Span

TAG = re.compile(
    r"O|(?P<place>[BIEST])(?:[-_](?P<kind>ASP(?:ECT)?|OP(?:INION)?|POS(?:ITIVE)?|NEG(?:ATIVE)?|NEU(?:TRAL)?))?"
)
_POLARITIES = {polarity[:3].upper(): polarity for polarity in POLARITIES}


def parsed_tag(tag: str) -> re.Match[str]:
    if not (match := TAG.fullmatch(str(tag).strip().upper())):
        raise ValueError(f'the tag "{tag}" is not O, or B- or I- before ASP, OP, POS, NEG or NEU')
    return match


def tagged_spans(tags: Sequence[str]) -> dict[Span, str]:
    """
    Each tagged range of tokens, and its kind: ASP, OP, POS, NEG or NEU.

    Tags may be in any case. An inside tag that follows no tag of its kind begins a span.
    """
    spans: list[tuple[str, int, int]] = []
    for index, tag in enumerate(map(parsed_tag, tags)):
        if tag["place"]:
            kind = (tag["kind"] or "ASP").replace("OPINION", "OP")[:3]
            continues = tag["place"] in "IET" and spans and (spans[-1][0], spans[-1][2]) == (kind, index)
            spans.append((kind, spans.pop()[1] if continues else index, index + 1))
    return {Span(start, end): kind for kind, start, end in spans}


def tagged_review(tokens: Sequence[str], tags: Sequence[str]) -> LabelledReview:
    """The tokens joined by spaces, with their aspects and opinions as offsets in that text."""
    if len(tokens) != len(tags):
        raise ValueError(f"{len(tokens)} tokens have {len(tags)} tags")
    places = [(characters(tokens, span.start, span.end), kind) for span, kind in tagged_spans(tags).items()]
    mentions = tuple(Mention(span, _POLARITIES.get(kind)) for span, kind in places if kind != "OP")
    unpaired = tuple(span for span, kind in places if kind == "OP")
    return LabelledReview(" ".join(tokens), mentions, has_opinions=False, unpaired_opinions=unpaired)
