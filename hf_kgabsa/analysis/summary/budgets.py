"""Keeping a report's memory and page small, whatever it is made from."""

from __future__ import annotations

from collections.abc import Iterable


def fair_limit(sizes: Iterable[int], budget: int, most: int) -> int:
    """How many items, up to `most`, every list may keep with all of them together still within the budget."""
    ordered = sorted(sizes)
    for done, size in enumerate(ordered):
        if size > (share := budget // (len(ordered) - done)):
            return min(share, most)
        budget -= size
    return most


def clipped(text: str, length: int = 80) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
