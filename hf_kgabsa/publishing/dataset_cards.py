"""Data set cards, from the templates in `hub_cards/datasets/`. Their figures are counted from the rows."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import datasets
from huggingface_hub import DatasetCard

from hf_kgabsa.data.public.aspect_statistics import aspect_statistics
from hf_kgabsa.data.public.cross_domain import TAGS
from hf_kgabsa.publishing.templates import environment


def render_dataset_card(
    name: str, configs: Mapping[str, datasets.DatasetDict], files: Mapping[str, Mapping[str, str]]
) -> DatasetCard:
    """`files` holds the path within the repo of each split of each config."""
    templates = environment()
    templates.filters["tag_figures"] = _tag_figures
    card = DatasetCard(templates.get_template(f"{name}.md").render(name=name, configs=configs))
    card.data["configs"] = [
        {"config_name": config, "data_files": [{"split": split, "path": path} for split, path in paths.items()]}
        for config, paths in files.items()
    ]
    return card


def _tag_figures(splits: datasets.DatasetDict) -> dict[str, Any]:
    sentences = [(row["tokens"], [TAGS[tag] for tag in row["tags"]]) for split in splits.values() for row in split]
    with_aspect = sum("B-ASP" in tags or "I-ASP" in tags for _, tags in sentences) / len(sentences)
    return {"sentences": len(sentences), "with_aspect": with_aspect, **vars(aspect_statistics(sentences))}
