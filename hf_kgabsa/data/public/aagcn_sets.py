"""The six sets on which Liang et al. 2021 score aspect category sentiment."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from hf_kgabsa.models.spans import POLARITIES

CATEGORY_SETS = {
    "rest14": {"train": "semeval/2014/Restaurants_Train_v2.xml", "test": "semeval/2014/Restaurants_Test_Gold.xml"},
    **{
        f"{domain}{year}": {split: f"semeval/20{year}/{year}_{domain}_{split}.xml" for split in ("train", "test")}
        for year in (15, 16)
        for domain in ("rest", "lap")
    },
    "mams": {split: f"mams/MAMS-ACSA/raw/{split.replace('dev', 'val')}.xml" for split in ("train", "dev", "test")},
}


@dataclass(frozen=True)
class CategoryLabel:
    text: str
    category: str
    polarity: str


def read_categories(path: Path) -> list[CategoryLabel]:
    """SemEval's XML of any year, with a label for each category on which a sentence has a single polarity."""
    labels = []
    for sentence in ElementTree.parse(path).iter("sentence"):
        polarities: dict[str, set[str]] = {}
        for element in sentence.iterfind(".//*[@category]"):
            if element.get("polarity") in POLARITIES:
                polarities.setdefault(element.attrib["category"], set()).add(element.attrib["polarity"])
        text = sentence.findtext("text", "")
        labels += [CategoryLabel(text, category, *found) for category, found in polarities.items() if len(found) == 1]
    return labels
