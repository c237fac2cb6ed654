"""A user's text as it is shown: with characters for HTML entities, and with no control codes."""

from __future__ import annotations

import html
import re

from hf_kgabsa.models.spans import Span

_LONGEST_CODE = 40
# Only with its semicolon is it an entity, so that "?a=1&copy=2" stays as it is.
_CODE = re.compile(r"&(?:[a-z][a-z\d]{1,31}|#\d{1,7}|#x[\da-f]{1,6});|<br ?/?>", re.IGNORECASE)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
_HALF_PAIR = re.compile("[\ud800-\udfff]")


def readable(text: str) -> str:
    return without_controls(_CODE.sub(_character, text))


def without_controls(text: str) -> str:
    """Tabs and line breaks stay."""
    return text if text.isprintable() else _HALF_PAIR.sub("\ufffd", _CONTROL.sub(" ", text))


def _character(code: re.Match[str]) -> str:
    return "\n" if code[0].startswith("<") else html.unescape(code[0])


def widened(text: str, span: Span) -> Span:
    """The span with the whole of any entity that it cuts."""
    start, end = span.start, span.end
    for code in _CODE.finditer(text, max(0, start - _LONGEST_CODE), end + _LONGEST_CODE):
        if code.start() < span.end and span.start < code.end():
            start, end = min(start, code.start()), max(end, code.end())
    return span if (start, end) == (span.start, span.end) else Span(start, end)


def quoted(text: str, span: Span) -> str:
    if "&" in text or "<" in text:
        span = widened(text, span)
    return readable(text[span.start : span.end])


def clipped(text: str, length: int = 80) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
