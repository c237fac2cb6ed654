"""Data set cards, from the templates in `hub_cards/datasets/`. Their figures are counted from the rows."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import datasets
import jinja2
import yaml

from hf_kgabsa.data.aspect_statistics import aspect_statistics
from hf_kgabsa.data.cross_domain import TAGS

# Beside this file in a wheel, and at the top of a checkout.
_TEMPLATES = [folder / "hub_cards/datasets" for folder in (Path(__file__).parent, Path(__file__).parents[2])]


def render_dataset_card(
    name: str, configs: Mapping[str, datasets.DatasetDict], files: Mapping[str, Mapping[str, str]]
) -> str:
    """`files` holds the path within the repo of each split of each config."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"thousands": "{:,}".format, "percent": "{:.0%}".format, "tag_figures": _tag_figures}
    header = [
        {"config_name": config, "data_files": [{"split": split, "path": path} for split, path in paths.items()]}
        for config, paths in files.items()
    ]
    template = environment.get_template(f"{name}.md")
    return template.render(name=name, configs=configs, header=yaml.safe_dump({"configs": header}, sort_keys=False))


def _tag_figures(splits: datasets.DatasetDict) -> dict[str, Any]:
    sentences = [(row["tokens"], [TAGS[tag] for tag in row["tags"]]) for split in splits.values() for row in split]
    with_aspect = sum("B-ASP" in tags or "I-ASP" in tags for _, tags in sentences) / len(sentences)
    return {"sentences": len(sentences), "with_aspect": with_aspect, **vars(aspect_statistics(sentences))}
