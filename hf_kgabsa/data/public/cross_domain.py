"""Howard et al.'s six pairs of domains, each in three random partitions."""

from __future__ import annotations

import csv
import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hf_kgabsa.data.labels.labelled import LabelledReview
from hf_kgabsa.data.labels.tags import tagged_review, tagged_spans
from hf_kgabsa.data.public.upstream import fetch
from hf_kgabsa.knowledge.expansion.parsing import Parse
from hf_kgabsa.models.spans import Span

DOMAINS = ("restaurants", "laptops", "devices")
PAIRS = tuple(itertools.permutations(DOMAINS, 2))
PARTITIONS = (1, 2, 3)
# Source, target, partition, and whether devices has its original labels.
PAIR_NAMES = {
    f"{source}_to_{target}_{partition}{'_v1' if original else ''}": (source, target, partition, original)
    for original in (False, True)
    for source, target in PAIRS
    for partition in PARTITIONS
    if not original or "devices" in (source, target)
}
TAGS = ("O", "B-ASP", "I-ASP", "B-OP", "I-OP")


@dataclass(frozen=True)
class TaggedSentence:
    """`heads`, `relations` and `pos` (Penn Treebank tags) are the parse that the authors released."""

    tokens: tuple[str, ...]
    tags: tuple[str, ...]
    heads: tuple[int, ...]
    relations: tuple[str, ...]
    pos: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(self.tokens)

    @property
    def aspects(self) -> list[Span]:
        return [span for span, kind in tagged_spans(self.tags).items() if kind == "ASP"]

    @property
    def parse(self) -> Parse:
        return Parse(self.tokens, self.pos, self.relations)

    def as_review(self) -> LabelledReview:
        return tagged_review(self.tokens, self.tags)


def read_token_rows(path: Path) -> list[TaggedSentence]:
    """A token a row, and rows of `_` between sentences."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = [(r["TOKEN"], r["LABEL"], r["HEAD"], r["DEP_REL"], r["POS"]) for r in csv.DictReader(file)]
    sentences = []
    for is_gap, group in itertools.groupby(rows, lambda row: row[1] == "_"):
        if not is_gap:
            tokens, tags, heads, relations, pos = zip(*group, strict=True)
            sentences.append(TaggedSentence(tokens, tags, tuple(map(int, heads)), relations, pos))
    return sentences


def pair_file(source: str, target: str, partition: int, split: str, original_devices: bool = False) -> str:
    """The upstream file. `train` is of the source domain; `dev` and `test` are of the target."""
    folder = "csv_original/csv" if original_devices and "devices" in (source, target) else "csv"
    pair = f"{source}_to_{target}".replace("devices", "device")
    return f"cross_domain/{folder}/{pair}_{partition}/{split}.csv"


def load_pair(
    source: str, target: str, partition: int, split: str, original_devices: bool = False
) -> list[TaggedSentence]:
    return read_token_rows(fetch(pair_file(source, target, partition, split, original_devices)))


def domain_files(domain: str, original_devices: bool = False) -> dict[str, str]:
    """A whole domain: a pair's train split and the reverse pair's test split. The dev split repeats train sentences."""
    other = "restaurants" if domain == "laptops" else "laptops"
    return {
        "train": pair_file(domain, other, 1, "train", original_devices),
        "test": pair_file(other, domain, 1, "test", original_devices),
    }


def load_domain(domain: str, original_devices: bool = False) -> dict[str, list[TaggedSentence]]:
    return {split: read_token_rows(fetch(file)) for split, file in domain_files(domain, original_devices).items()}


def unlabelled_target(source: str, target: str, partition: int, held_out: Sequence[str] = ("test",)) -> list[str]:
    """The target's text that a pair may learn from: the reverse pair's train split, less the held-out sentences."""
    unseen = {sentence.text for split in held_out for sentence in load_pair(source, target, partition, split)}
    return [sentence.text for sentence in load_pair(target, source, partition, "train") if sentence.text not in unseen]
