"""The page's pieces of HTML, in which a user's text is always escaped."""

from pathlib import Path
from typing import Any

import jinja2

_TEMPLATES = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True)


def render(piece: str, **values: Any) -> str:
    """`piece` is a macro of `pieces.html.jinja`."""
    return str(getattr(_TEMPLATES.get_template("pieces.html.jinja").module, piece)(**values))
