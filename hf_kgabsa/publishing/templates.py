"""The Jinja environment of every card and page of figures."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any

import jinja2

# Beside this file in a wheel, and at the top of a checkout.
_HUB_CARDS = [folder / "hub_cards" for folder in (Path(__file__).parent, Path(__file__).parents[2])]


def environment() -> jinja2.Environment:
    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader([*_HUB_CARDS, *(folder / "datasets" for folder in _HUB_CARDS)]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    made.filters |= {
        "points": lambda fraction: f"{100 * fraction:.1f}",
        "thousands": "{:,}".format,
        "percent": "{:.0%}".format,
        "cell": _as_text,
    }
    return made


def result_files(folder: Path) -> dict[str, Any]:
    """Each JSON file, under its stem."""
    return {path.stem: json.loads(path.read_bytes()) for path in folder.glob("*.json")}


def _as_text(text: str) -> str:
    """A user's name for something, which Markdown must not obey."""
    return re.sub(r"([\\`*_|<>\[\]&!#])", r"\\\1", " ".join(text.split()))
