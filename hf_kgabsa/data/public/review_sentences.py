"""The sentences of the public reviews that shipped weights may learn from. Only the text is read."""

from __future__ import annotations

import csv
import json
import re
import zipfile
from collections.abc import Iterator

from hf_kgabsa.data.public.upstream import fetch
from hf_kgabsa.models.segmentation import split_sentences

_TABLES = {
    "banks/reviews_banca_hsbc_pool.csv": ("review", "title"),
    "banking77/train.csv": ("text",),
    "hospitals/hospital.csv": ("Feedback",),
    "skytrax/lounge.csv": ("content",),
    "skytrax/seat.csv": ("content",),
    "steam/train.csv": ("cleaned_review", "review"),
    "theme_parks/cleaned_disneylandreviews.csv": ("Review_Text",),
}


def review_sentences() -> Iterator[tuple[str, str | None]]:
    """Each sentence, and the polarity of the heading that it stood under, if it was listed as a pro or a con."""
    for text, heading in _reviews():
        yield from ((text[s.span.start : s.span.end], heading) for s in split_sentences(text))


def _reviews() -> Iterator[tuple[str, str | None]]:
    for name, polarity in (("Pros", "positive"), ("Cons", "negative")):
        listed = "".join(_zipped("nltk/pros_cons.zip", f"Integrated{name}.txt"))
        yield from ((line, polarity) for line in re.findall(f"<{name}>(.*?)</", listed))
    yield from ((text, None) for text in _plain_reviews())


def _plain_reviews() -> Iterator[str]:
    for name, columns in _TABLES.items():
        with fetch(name).open(encoding="utf-8-sig", newline="") as file:
            yield from (row[column] for row in csv.DictReader(file) for column in columns)
    for domain in ("coursera", "phones_eng"):
        lines = fetch(f"roast/{domain}/quads/train.txt").read_text("utf-8").split("\n")
        yield from (line.partition("####")[0] for line in lines)
    for products in _zipped("nltk/product_reviews_2.zip", ".txt"):
        yield from (line.partition("##")[2] for line in products.split("\n"))
    yield from _zipped("nltk/sentence_polarity.zip", ".neg", ".pos")
    with zipfile.ZipFile(fetch("cebab/CEBaB-v1.1.zip")) as archive:
        yield from (row["description"] for row in json.loads(archive.read("CEBaB-v1.1/train_inclusive.json")))


def _zipped(name: str, *endings: str) -> list[str]:
    with zipfile.ZipFile(fetch(name)) as archive:
        return [archive.read(member).decode("latin-1") for member in archive.namelist() if member.endswith(endings)]
