"""The docs' pages of figures, rendered from a template and from result files. No figure of ours is typed into one."""

from __future__ import annotations

import argparse
from pathlib import Path

from hf_kgabsa.publishing.templates import environment, result_files


def render_card(template: Path, results: Path) -> str:
    return environment().from_string(template.read_text(encoding="utf-8")).render(result_files(results))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("template", "results", "card"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    arguments.card.write_text(render_card(arguments.template, arguments.results), encoding="utf-8")
