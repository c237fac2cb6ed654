"""Model cards, rendered from a template in `hub_cards/` and from result files. No figure is typed into one."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

import jinja2


def render_card(template: Path, results: Path) -> str:
    """The template sees each JSON file in `results` under the file's stem."""
    environment = jinja2.Environment(
        undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True
    )
    environment.filters["points"] = lambda fraction: f"{100 * fraction:.1f}"
    files = {path.stem: json.loads(path.read_bytes()) for path in results.glob("*.json")}
    return environment.from_string(template.read_text(encoding="utf-8")).render(files)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("template", "results", "card"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    arguments.card.write_text(render_card(arguments.template, arguments.results), encoding="utf-8")
