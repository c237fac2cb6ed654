"""Printing lines that may hold a user's text."""

from __future__ import annotations

from typing import TextIO


def say(line: str = "", file: TextIO | None = None) -> None:
    """Print one line. Control characters, which a terminal would obey, become spaces."""
    print("".join(character if character.isprintable() else " " for character in line), file=file, flush=True)
