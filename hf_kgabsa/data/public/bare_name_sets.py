"""Labelled sentences for scoring categories that are given by a bare name, as an analyst gives them."""

from __future__ import annotations

import json
import random
from collections.abc import Iterator
from xml.etree import ElementTree

from hf_kgabsa.data.labels.labelled import POLARITY_CODES
from hf_kgabsa.data.public.public_sets import CATEGORY_SETS, PUBLIC_SETS
from hf_kgabsa.data.public.upstream import fetch

# For each domain and name, the part of a label that it stands for.
NAMES = {
    "hotel": {
        "service": "service#",
        "location": "location#",
        "rooms": "rooms#",
        "cleanliness": "#cleanliness",
        "price": "#prices",
    },
    "rest16": {
        "food": "food#",
        "service": "service#",
        "ambience": "ambience#",
        "drinks": "drinks#",
        "price": "#prices",
    },
    "lap16": {
        "battery": "battery#",
        "display": "display#",
        "support": "support#",
        "performance": "#operation_performance",
        "price": "#price",
    },
}
DEV_SENTENCES = 600

NamedSentence = tuple[str, frozenset[tuple[str, str]]]


def load_named(domain: str, split: str) -> list[NamedSentence]:
    """Every sentence, with its (name, polarity) pairs. SemEval has no dev split, so a sample of train serves."""
    sentences = [
        (
            text,
            frozenset(
                (name, p) for label, p in labels for name, part in NAMES[domain].items() if part in label.lower()
            ),
        )
        for text, labels in _labelled(domain, split)
    ]
    return random.Random(0).sample(sentences, DEV_SENTENCES) if split == "dev" and domain != "hotel" else sentences


def _labelled(domain: str, split: str) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    if domain == "hotel":
        for record in json.loads(fetch(PUBLIC_SETS[domain].files[split]).read_bytes()):
            yield record["raw_words"], [(q["category"], POLARITY_CODES[q["sentiment"]]) for q in record["quadruples"]]
    else:
        file = CATEGORY_SETS[domain].files[split.replace("dev", "train")]
        for sentence in ElementTree.parse(fetch(file)).iter("sentence"):
            labels = [(o.attrib["category"], o.attrib["polarity"]) for o in sentence.iter("Opinion")]
            yield sentence.findtext("text", ""), labels
