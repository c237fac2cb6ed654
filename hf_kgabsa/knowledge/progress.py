"""How slow steps report their progress."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

# Wraps an iterable in a progress bar, as tqdm does: progress(items, desc=..., total=..., unit=...).
Progress = Callable[..., Iterable[Any]]


def no_progress(items: Iterable[Any], **_: Any) -> Iterable[Any]:
    return items
