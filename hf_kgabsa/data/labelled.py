"""Readers of labelled reviews. Each gives texts with offsets in code points, whatever the file counts in."""

from __future__ import annotations

import ast
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from hf_kgabsa.models.spans import POLARITIES, Mention, Span

_POLARITY_CODES = {"POS": "positive", "NEG": "negative", "NEU": "neutral"}


@dataclass(frozen=True)
class LabelledReview:
    """
    Args:
        mentions: An aspect that is both praised and criticised has a mention for each polarity.
        implied: Opinions whose aspect is not in the text. Their `span` is the opinion's.
        has_opinions: False where the set labels no opinions, so that their absence means nothing.
    """

    text: str
    mentions: tuple[Mention, ...]
    implied: tuple[Mention, ...] = ()
    has_opinions: bool = True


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
    """SemEval-2014's XML, which MAMS uses too. The polarity `conflict` becomes unknown."""
    return [
        LabelledReview(
            sentence.findtext("text", ""),
            tuple(
                Mention(
                    Span(int(term.attrib["from"]), int(term.attrib["to"])),
                    term.get("polarity") if term.get("polarity") in POLARITIES else None,
                )
                for term in sentence.iter("aspectTerm")
            ),
            has_opinions=False,
        )
        for sentence in ElementTree.parse(path).iter("sentence")
    ]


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
        polarity = _POLARITY_CODES[code]
        voiced = {characters(words, *opinion)} if opinion[0] >= 0 else set()
        if aspect[0] >= 0:
            opinions.setdefault((characters(words, *aspect), polarity), set()).update(voiced)
        else:
            implied += [Mention(span, polarity) for span in voiced]
    mentions = (Mention(span, polarity, tuple(sorted(spans))) for (span, polarity), spans in sorted(opinions.items()))
    return LabelledReview(" ".join(words), tuple(mentions), tuple(implied))
