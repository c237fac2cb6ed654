"""Whole reviews with people's categories or stars, to score themes, categories and complaints on; never to train."""

from __future__ import annotations

import ast
import csv
import random
from collections.abc import Iterator, Mapping

from hf_kgabsa.data.labels.labelled import CategorisedReview, merge_by_text
from hf_kgabsa.data.public.upstream import fetch
from hf_kgabsa.errors import InputError
from hf_kgabsa.models.spans import POLARITIES

SPLITS = ("dev", "test")
SPLIT_SIZE = 1000
# A shorter review often gives a verdict and no reason, so it does not count towards complaints found.
LEAST_WORDS = 8

# For each set and bare name, the labels that it stands for. Catch-all labels are left out.
CATEGORIES: dict[str, dict[str, tuple[str, ...]]] = {
    # A label is an entity and an attribute, and takes the first name that stands for either.
    "hotels": {
        "price": ("prices",),
        "cleanliness": ("cleanliness",),
        "service": ("service",),
        "location": ("location",),
        "rooms": ("rooms", "room_amenities"),
        "food": ("food_drinks",),
        "facilities": ("facilities",),
    },
    "shoes": {
        "fit": ("performance#sizing/fit",),
        "comfort": ("performance#comfort",),
        "price": ("cost/value",),
        "support": ("performance#support/stability",),
        "durability": ("performance#durability",),
        "colour": ("appearance#color",),
        "material": ("appearance#material",),
        "looks": ("appearance#general",),
    },
    "fast_food": {
        "rude staff": ("RudeService",),
        "slow service": ("SlowService",),
        "wrong order": ("OrderProblem", "MissingFood"),
        "food quality": ("BadFood",),
        "cleanliness": ("Filthy",),
        "price": ("Cost",),
        "safety": ("ScaryMcDs",),
    },
    "patients": {
        "staff": ("Attitude Of Staff", "Staff: General", "Professionalism/Competence Of Staff"),
        "communication": ("Communication", "Amount/clarity of information", "Listening"),
        "waiting time": (
            "Time spent waiting for first appt/referral/service",
            "Time spent waiting between appointments",
        ),
        "facilities": ("Facilities/equipment", "Environment/ facilities"),
        "food": ("Food",),
        "cleanliness": ("Cleanliness",),
        "activities": ("Activities",),
        "medication": ("Medication",),
    },
    "apps": {},
}
THEME_SETS = tuple(CATEGORIES)
# Categories that apply to none of the sets. They were chosen before any system was run.
ABSENT_NAMES = ("battery", "software", "mortgage", "storyline", "fuel economy")

_APP_STARS = {"apps/negative10k.txt": 1.0, "apps/positive10k.txt": 5.0}
_CRITICALITIES = dict.fromkeys(("1", "2", "3", "4"), "positive") | dict.fromkeys(("-1", "-2", "-3", "-4"), "negative")


def load_theme_set(name: str, split: str) -> list[CategorisedReview]:
    """
    One split of one of `THEME_SETS`.

    Rows with the same text are merged. Then even rows are dev and odd rows test, and of more than 1,000 a seeded
    sample is taken. `apps` has no labels: it takes the first 1,000 reviews of eight words or more from each of its two
    files, as one and five stars.

    Args:
        split: "dev" or "test".

    Examples:
        >>> texts = [review.text for review in load_theme_set("shoes", "dev")]
    """
    if split not in SPLITS:
        raise InputError(f'{name} has no "{split}" split; choose from {", ".join(SPLITS)} with `split`.')
    rows = slice(SPLITS.index(split), None, 2)
    if name != "apps":
        half = merge_by_text(_READERS[name](CATEGORIES[name]))[rows]
        # Not the first rows, since those of `patients` are all from one of its three hospital trusts.
        return [half[row] for row in sorted(random.Random(0).sample(range(len(half)), min(len(half), SPLIT_SIZE)))]
    reviews = []
    for file, stars in _APP_STARS.items():
        merged = merge_by_text(CategorisedReview(line, rating=stars) for line in _lines(file))
        reviews += [review for review in merged[rows] if len(review.text.split()) >= LEAST_WORDS][:SPLIT_SIZE]
    return reviews


Names = Mapping[str, tuple[str, ...]]


def _hotels(names: Names) -> Iterator[CategorisedReview]:
    for text, labels in _quads("roast/hotels/quads"):
        yield _review(text, [(label.split(), polarity) for label, polarity in labels], names)


def _shoes(names: Names) -> Iterator[CategorisedReview]:
    for text, labels in _quads("shoes"):
        yield _review(text, [([label], polarity) for label, polarity in labels], names)


def _fast_food(names: Names) -> Iterator[CategorisedReview]:
    # Its few accented letters were garbled upstream, and no encoding restores them.
    for row in _table("fast_food/McDonalds-Yelp-Sentiment-DFE.csv", "latin-1"):
        yield _review(row["review"], [([label], "negative") for label in row["policies_violated"].split()], names)


def _patients(names: Names) -> Iterator[CategorisedReview]:
    for row in _table("patients/text_data.csv", "utf-8"):
        label = [row["subcategory"].strip()], _CRITICALITIES.get(row["criticality"], "")
        yield _review(row["feedback"], [label], names)


_READERS = {"hotels": _hotels, "shoes": _shoes, "fast_food": _fast_food, "patients": _patients}


def _review(text: str, labels: list[tuple[list[str], str]], names: Names) -> CategorisedReview:
    """Each label is given as its parts."""
    named = ((next((name for name in names if set(names[name]) & set(parts)), None), p) for parts, p in labels)
    return CategorisedReview(text, frozenset((name, p) for name, p in named if name and p in POLARITIES))


def _quads(folder: str) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Lines of `text####[[aspect, category, polarity, ...], ...]`, from all of the upstream's splits."""
    for split in ("train", "dev", "test"):
        for line in _lines(f"{folder}/{split}.txt"):
            text, quads = line.split("####")
            yield text, [(quad[1], quad[2]) for quad in ast.literal_eval(quads)]


def _lines(file: str) -> Iterator[str]:
    return filter(str.strip, fetch(file).read_text(encoding="utf-8").split("\n"))


def _table(file: str, encoding: str) -> list[dict[str, str]]:
    with fetch(file).open(encoding=encoding) as lines:
        return list(csv.DictReader(lines))
