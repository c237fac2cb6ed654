"""Reads the model-made statement labels: those keyed to public sentences, and the synthetic reviews."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from hf_kgabsa.data.labels.labelled import LabelledReview, LabelledStatement
from hf_kgabsa.data.public.public_sets import load_public_set
from hf_kgabsa.data.public.review_sentences import review_sentences
from hf_kgabsa.models.graph import OVERALL
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.models.spans import Mention, Span

DMASTE_DOMAINS = ("beauty", "electronics", "fashion", "home")
# Each sign's polarity, and whether it is a request. "~" is a request whose polarity was not labelled.
SIGNS = {
    "+": ("positive", False),
    "-": ("negative", False),
    "=": ("neutral", False),
    "!": ("negative", True),
    "?": ("neutral", True),
    "~": (None, True),
}
_STATEMENT = re.compile(r"\{([-+!?=]) ([^{}|]+?) *\|([^{}|]+)(?:\|([^{}|]*))?\}")


def sentence_key(text: str) -> str:
    return hashlib.sha256("".join(text.split()).encode()).hexdigest()[:10]


def public_sentences() -> dict[str, tuple[LabelledReview, str | None]]:
    """By key: each permitted sentence with people's labels, if any, and the polarity of its heading, if any."""
    unlabelled = (
        (LabelledReview(text, (), has_opinions=False, has_aspects=False), lean) for text, lean in review_sentences()
    )
    reviews = (r for domain in DMASTE_DOMAINS for split in ("train", "dev") for r in load_public_set(domain, split))
    labelled = ((sentence, None) for review in reviews for sentence in _sentences(review))
    return {sentence_key(sentence.text): (sentence, lean) for sentence, lean in (*unlabelled, *labelled)}


def read_keyed(path: Path) -> Iterator[tuple[LabelledReview, str | None]]:
    """The sentences of `public_sentences` that have labels of either kind, with all their labels."""
    sentences = public_sentences()
    for key, has_aspects, statements in map(json.loads, path.read_text("utf-8").splitlines()):
        sentence, lean = sentences.pop(key)
        yield _with_labels(sentence, has_aspects, statements), lean
    yield from ((sentence, lean) for sentence, lean in sentences.values() if sentence.has_aspects)


def read_synthetic(folder: Path, names: str = "*") -> Iterator[LabelledReview]:
    for path in sorted(folder.glob(f"{names}.txt")):
        lines = path.read_text("utf-8").split("\n")
        yield from (parse_synthetic(line) for line in lines if line.strip() and not line.startswith("# "))


def parse_synthetic(line: str) -> LabelledReview:
    """`{SIGN words | topic | point}` is a statement; within it, `[...]` is an aspect and `<...>` an opinion."""
    text, end, statements, mentions, implied = "", 0, [], [], []
    for match in _STATEMENT.finditer(line):
        text, end = text + line[end : match.start()], match.end()
        start, aspects, opinions = len(text), list[Span](), list[Span]()
        for part in re.split(r"(\[.*?\]|<.*?>)", match[2]):
            if part.startswith(("[", "<")):
                (aspects if part[0] == "[" else opinions).append(Span(len(text), len(text) + len(part) - 2))
                part = part[1:-1]
            text += part
        statements.append(_statement(Span(start, len(text)), match[1], match[3], match[4] or ""))
        mentions += [Mention(aspect, statements[-1].polarity, tuple(opinions)) for aspect in aspects]
        implied += [Mention(opinion, statements[-1].polarity) for opinion in opinions if not aspects]
    return LabelledReview(text + line[end:], tuple(mentions), tuple(implied), statements=tuple(statements))


def _statement(span: Span, sign: str, topic: str, point: str) -> LabelledStatement:
    topic, point = topic.strip().lower(), point.strip().lower()
    return LabelledStatement(span, *SIGNS[sign], topic == OVERALL, topic, point)


def _with_labels(sentence: LabelledReview, has_aspects: bool, records: Sequence[Any]) -> LabelledReview:
    places = [index for index, character in enumerate(sentence.text) if not character.isspace()]

    def span(start: int, end: int) -> Span:
        return Span(places[start], places[end - 1] + 1)

    statements, mentions = [], []
    for start, end, sign, topic, point, *pairs in records:
        statements.append(_statement(span(start, end), sign, topic, point))
        mentions += [Mention(span(*pair[:2]), statements[-1].polarity, (span(*pair[2:]),)) for pair in pairs]
    if has_aspects and not sentence.has_aspects:
        sentence = LabelledReview(sentence.text, tuple(mentions))
    return replace(sentence, statements=tuple(statements))


def _sentences(review: LabelledReview) -> Iterator[LabelledReview]:
    for sentence in split_sentences(review.text):
        whole = sentence.span
        mentions, implied = (
            tuple(
                Mention(span, mention.polarity, _within(mention.opinions, whole))
                for mention in given
                for span in _within([mention.span], whole)
            )
            for given in (review.mentions, review.implied)
        )
        # An opinion whose aspect stands in another sentence is implied in its own.
        apart = (m for m in review.mentions if not m.span.overlaps(whole))
        implied += tuple(Mention(span, m.polarity) for m in apart for span in _within(m.opinions, whole))
        yield LabelledReview(review.text[whole.start : whole.end], mentions, implied)


def _within(spans: Sequence[Span], whole: Span) -> tuple[Span, ...]:
    start = whole.start
    return tuple(Span(max(s.start, start) - start, min(s.end, whole.end) - start) for s in spans if s.overlaps(whole))
