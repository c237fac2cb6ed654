"""Printing progress, and lines that may hold a user's text."""

from __future__ import annotations

import logging
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from tqdm import tqdm

from hf_kgabsa.errors import as_flags


def progress_bar(items: Iterable[Any], unit: str = " reviews", **settings: Any) -> Iterable[Any]:
    """A log file gets a line now and then, not ten a second."""
    return tqdm(items, unit=unit, smoothing=0, miniters=1, mininterval=0.2 if sys.stderr.isatty() else 30, **settings)


def say(line: str = "", file: TextIO | None = None) -> None:
    """Print one line. Control characters, which a terminal would obey, become spaces."""
    print("".join(character if character.isprintable() else " " for character in line), file=file, flush=True)


class _Saying(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(as_flags(record.getMessage()))


@contextmanager
def showing_the_log() -> Iterator[None]:
    """What the library logs is part of a command's output."""
    log, handler = logging.getLogger("hf_kgabsa"), _Saying()
    level = log.level
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(level)
