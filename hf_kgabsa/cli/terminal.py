"""Printing progress, and lines that may hold a user's text."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import Any, TextIO

from tqdm import tqdm


def progress_bar(items: Iterable[Any], unit: str = " reviews", **settings: Any) -> Iterable[Any]:
    """A log file gets a line now and then, not ten a second."""
    return tqdm(items, unit=unit, smoothing=0, miniters=1, mininterval=0.2 if sys.stderr.isatty() else 30, **settings)


def say(line: str = "", file: TextIO | None = None) -> None:
    """Print one line. Control characters, which a terminal would obey, become spaces."""
    print("".join(character if character.isprintable() else " " for character in line), file=file, flush=True)
