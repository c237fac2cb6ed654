"""The public labelled sets, by name."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from hf_kgabsa.data.labels.labelled import LabelledReview, read_dmaste, read_memd, read_semeval_xml
from hf_kgabsa.data.public.cross_domain import pair_file, read_token_rows
from hf_kgabsa.data.public.upstream import fetch
from hf_kgabsa.errors import InputError

SPLITS = ("train", "dev", "test")
UNSEEN_DOMAINS = ("hotel", "book", "grocery", "laptops")


@dataclass(frozen=True)
class PublicSet:
    read: Callable[[Path], list[LabelledReview]]
    files: Mapping[str, str]


def _dmaste(domain: str, splits: tuple[str, ...] = SPLITS) -> PublicSet:
    return PublicSet(read_dmaste, {split: f"dmaste/{domain}/{split}.txt" for split in splits})


def _aste(folder: str) -> PublicSet:
    return PublicSet(read_dmaste, {split: f"aste-v2/{folder}/{split}_triplets.txt" for split in SPLITS})


PUBLIC_SETS = {
    "hotel": PublicSet(read_memd, {split: f"memd/hotel/{split.title()}.json" for split in SPLITS}),
    "book": _dmaste("book", ("dev", "test")),
    "grocery": _dmaste("grocery", ("dev", "test")),
    "laptops": _aste("14lap"),
    "restaurants14": _aste("14res"),
    "restaurants15": _aste("15res"),
    "restaurants16": _aste("16res"),
    "beauty": _dmaste("beauty"),
    "electronics": _dmaste("electronics"),
    "fashion": _dmaste("fashion"),
    "home": _dmaste("home"),
    "mams": PublicSet(
        read_semeval_xml, {split: f"mams/MAMS-ATSA/raw/{split.replace('dev', 'val')}.xml" for split in SPLITS}
    ),
    "devices": PublicSet(
        lambda path: [sentence.as_review() for sentence in read_token_rows(path)],
        {"train": pair_file("devices", "laptops", 1, "train")},
    ),
}


def load_public_set(name: str, split: str) -> list[LabelledReview]:
    public_set = PUBLIC_SETS[name]
    if split not in public_set.files:
        raise InputError(f'{name} has no "{split}" split; choose from {", ".join(public_set.files)} with --split.')
    return public_set.read(fetch(public_set.files[split]))
