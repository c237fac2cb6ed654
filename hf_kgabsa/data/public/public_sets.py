"""The registry of public data sets. `load_dataset`, the command line and the Hub repos all look sets up here."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from hf_kgabsa.data.labels.labelled import LabelledReview, read_categories, read_dmaste, read_memd, read_semeval_xml
from hf_kgabsa.data.public.cross_domain import PAIR_NAMES, domain_files, pair_file, read_token_rows
from hf_kgabsa.data.public.upstream import fetch
from hf_kgabsa.errors import InputError

SPLITS = ("train", "dev", "test")
UNSEEN_DOMAINS = ("hotel", "book", "grocery", "laptops")

Rows = Literal["reviews", "sentences", "categories", "authors_terms", "graph_terms"]


@dataclass(frozen=True)
class PublicSet:
    """
    One config of a data set.

    Args:
        rows: What a row is, which decides its columns.
        read: Reads one of `files`. The sets of graphs have neither.
        files: The upstream file of each split.
        name: What `kgabsa train` and `kgabsa evaluate` call it, if they take it.
    """

    rows: Rows
    read: Callable[[Path], list[Any]] | None = None
    files: Mapping[str, str] = field(default_factory=dict)
    name: str | None = None

    def load(self, split: str) -> list[Any]:
        """Reads one split, and downloads only its file."""
        if self.read is None or split not in self.files:
            raise InputError(f'{self.name} has no "{split}" split; choose from {", ".join(self.files)} with `split`.')
        return self.read(fetch(self.files[split]))


def _files(pattern: str, **renamed: str) -> dict[str, str]:
    return {split: pattern.format(renamed.get(split, split)) for split in SPLITS}


def _dmaste(domain: str, splits: tuple[str, ...] = SPLITS) -> PublicSet:
    return PublicSet("reviews", read_dmaste, {split: f"dmaste/{domain}/{split}.txt" for split in splits}, domain)


def _aste(name: str, folder: str) -> PublicSet:
    return PublicSet("reviews", read_dmaste, _files(f"aste-v2/{folder}/{{}}_triplets.txt"), name)


def _semeval(name: str, pattern: str, train: str = "train", test: str = "test") -> PublicSet:
    files = {"train": pattern.format(train), "test": pattern.format(test)}
    return PublicSet("categories", read_categories, files, name)


def _pair(name: str) -> PublicSet:
    source, target, partition, original = PAIR_NAMES[name]
    files = {split: pair_file(source, target, partition, split, original) for split in SPLITS}
    return PublicSet("sentences", read_token_rows, files, name)


def _by_name(*sets: PublicSet) -> dict[str, PublicSet]:
    return {public_set.name: public_set for public_set in sets if public_set.name}


_MAMS_CATEGORIES = PublicSet("categories", read_categories, _files("mams/MAMS-ACSA/raw/{}.xml", dev="val"), "mams")
_HOTEL_FILES = _files("memd/hotel/{}.json", train="Train", dev="Dev", test="Test")

# By the data set's name, which is also its name on the Hub, and then by config.
DATA_SETS: dict[str, dict[str, PublicSet]] = {
    "devices_v2": {"default": PublicSet("sentences", read_token_rows, domain_files("devices"), "devices")},
    "devices_v1": {"default": PublicSet("sentences", read_token_rows, domain_files("devices", original_devices=True))},
    "cross_domain": _by_name(*map(_pair, PAIR_NAMES)),
    "aagcn": _by_name(
        _semeval("rest14", "semeval/2014/Restaurants_{}.xml", train="Train_v2", test="Test_Gold"),
        _semeval("rest15", "semeval/2015/15_rest_{}.xml"),
        _semeval("lap15", "semeval/2015/15_lap_{}.xml"),
        _semeval("rest16", "semeval/2016/16_rest_{}.xml"),
        _semeval("lap16", "semeval/2016/16_lap_{}.xml"),
        _MAMS_CATEGORIES,
    ),
    "dmaste": _by_name(
        *map(_dmaste, ("beauty", "electronics", "fashion", "home")),
        _dmaste("book", ("dev", "test")),
        _dmaste("grocery", ("dev", "test")),
    ),
    "mams": {
        "terms": PublicSet("reviews", read_semeval_xml, _files("mams/MAMS-ATSA/raw/{}.xml", dev="val"), "mams"),
        "categories": _MAMS_CATEGORIES,
    },
    "aste": _by_name(_aste("laptops", "14lap"), *(_aste(f"restaurants{n}", f"{n}res") for n in (14, 15, 16))),
    "memd": _by_name(PublicSet("reviews", read_memd, _HOTEL_FILES, "hotel")),
    "howard_graphs": {"default": PublicSet("authors_terms")},
    "domain_graphs": {"default": PublicSet("graph_terms")},
}


def _named(*rows: Rows) -> dict[str, PublicSet]:
    return _by_name(*(found for configs in DATA_SETS.values() for found in configs.values() if found.rows in rows))


# The same sets by their names on the command line: those that label aspects, and those that label categories.
PUBLIC_SETS = _named("reviews", "sentences")
CATEGORY_SETS = _named("categories")


def load_public_set(name: str, split: str) -> list[LabelledReview]:
    """One split of one of `PUBLIC_SETS`."""
    rows = PUBLIC_SETS[name].load(split)
    return [row.as_review() for row in rows] if PUBLIC_SETS[name].rows == "sentences" else rows
