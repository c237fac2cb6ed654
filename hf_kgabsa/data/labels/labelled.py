"""Readers of labelled reviews. Each gives texts with offsets in code points, whatever the file counts in."""

from __future__ import annotations

import ast
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from hf_kgabsa.models.spans import POLARITIES, Mention, Span, Statement

POLARITY_CODES = {"POS": "positive", "NEG": "negative", "NEU": "neutral"}


@dataclass(frozen=True)
class LabelledStatement:
    """An empty `topic` or `point` is unknown."""

    span: Span
    polarity: str | None
    request: bool = False
    overall: bool = False
    topic: str = ""
    point: str = ""

    @classmethod
    def of(cls, statement: Statement) -> LabelledStatement:
        return cls(statement.span, statement.polarity, statement.request, statement.overall)


@dataclass(frozen=True)
class LabelledReview:
    """
    Args:
        mentions: An aspect that is both praised and criticised has a mention for each polarity.
        implied: Opinions whose aspect is not in the text. Their `span` is the opinion's.
        has_opinions: False where the set labels no opinions, so that their absence means nothing.
        unpaired_opinions: Opinions of a set that does not say which aspect each is about.
        statements: None where the set labels none.
        has_aspects: False where it labels only statements.
        columns: The name and first offset of each cell that `text` was joined from.
    """

    text: str
    mentions: tuple[Mention, ...]
    implied: tuple[Mention, ...] = ()
    has_opinions: bool = True
    unpaired_opinions: tuple[Span, ...] | None = None
    statements: tuple[LabelledStatement, ...] | None = None
    has_aspects: bool = True
    columns: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True)
class CategoryLabel:
    text: str
    category: str
    polarity: str


@dataclass(frozen=True)
class CategorisedReview:
    """`labels` holds every (category, polarity) of the whole review, and `rating` is from one to five stars."""

    text: str
    labels: frozenset[tuple[str, str]] = frozenset()
    rating: float | None = None


def merge_by_text(reviews: Iterable[CategorisedReview]) -> list[CategorisedReview]:
    """One review for each text, where it first occurs, with the labels of all its rows and the first rating."""
    merged: dict[str, CategorisedReview] = {}
    for review in reviews:
        if text := review.text.strip():
            first = merged.get(text, review)
            rating = review.rating if first.rating is None else first.rating
            merged[text] = CategorisedReview(text, first.labels | review.labels, rating)
    return list(merged.values())


def read_dmaste(path: Path) -> list[LabelledReview]:
    """DMASTE's and ASTE's lines: `words####[(aspect's word indices, opinion's word indices, polarity), ...]`."""
    reviews = []
    for line in path.read_text(encoding="utf-8").split("\n"):
        if line.strip():
            text, triples = line.split("####")[:2]
            ranges = [((a[0], a[-1] + 1), (o[0], o[-1] + 1), code) for a, o, code in ast.literal_eval(triples)]
            reviews.append(_from_triples(text.split(), ranges))
    return reviews


def read_memd(path: Path) -> list[LabelledReview]:
    """MEMD-ABSA's quadruples, less their categories."""
    return [
        _from_triples(
            record["raw_words"].split(),
            [
                ((q["aspect"]["from"], q["aspect"]["to"]), (q["opinion"]["from"], q["opinion"]["to"]), q["sentiment"])
                for q in record["quadruples"]
            ],
        )
        for record in json.loads(path.read_text(encoding="utf-8"))
    ]


def read_semeval_xml(path: Path) -> list[LabelledReview]:
    """SemEval's XML of any year, which MAMS uses too. The polarity `conflict` becomes unknown."""
    reviews = []
    for number, sentence in enumerate(ElementTree.parse(path).iter("sentence"), start=1):
        text = sentence.findtext("text", "")
        terms = [
            *sentence.iter("aspectTerm"),
            *(o for o in sentence.iter("Opinion") if o.get("target", "NULL") != "NULL"),
        ]
        try:
            mentions = tuple(dict.fromkeys(_xml_mention(term, text) for term in terms))
        except ValueError as error:
            raise ValueError(f"in sentence {sentence.get('id', number)}, {error}") from error
        reviews.append(LabelledReview(text, mentions, has_opinions=False))
    return reviews


def _xml_mention(term: ElementTree.Element, text: str) -> Mention:
    place = {key: int(term.attrib[name]) for key, name in (("start", "from"), ("end", "to")) if name in term.attrib}
    polarity = None if term.get("polarity", "").lower() in ("conflict", "") else term.get("polarity")
    return Mention.from_dict({"aspect": term.get("term", term.get("target")), **place, "polarity": polarity}, text)


def characters(words: Sequence[str], start: int, end: int) -> Span:
    """Where a range of words stands once they are joined by spaces."""
    first = sum(len(word) + 1 for word in words[:start])
    return Span(first, first + len(" ".join(words[start:end])))


def _from_triples(
    words: Sequence[str], triples: Iterable[tuple[tuple[int, int], tuple[int, int], str]]
) -> LabelledReview:
    opinions: dict[tuple[Span, str], set[Span]] = {}
    implied = []
    for aspect, opinion, code in triples:
        polarity = POLARITY_CODES[code]
        voiced = {characters(words, *opinion)} if opinion[0] >= 0 else set()
        if aspect[0] >= 0:
            opinions.setdefault((characters(words, *aspect), polarity), set()).update(voiced)
        else:
            implied += [Mention(span, polarity) for span in voiced]
    mentions = (Mention(span, polarity, tuple(sorted(spans))) for (span, polarity), spans in sorted(opinions.items()))
    return LabelledReview(" ".join(words), tuple(mentions), tuple(implied))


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
