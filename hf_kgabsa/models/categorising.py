"""Verdicts on named categories, and the one path by which an AAGCN reaches them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from .categories import Category
from .grammar import clauses, is_content
from .marking import stem
from .modeling_aagcn import AAGCNForSequenceClassification
from .pieces import at_words, batches_by_length, padded
from .processing_aagcn import AAGCNProcessor
from .segmentation import Sentence, text_windows
from .spans import POLARITIES, Mention, Span

# A sentence that voices an opinion says more about a review than one that only touches on the category.
_VOTES = dict(zip(POLARITIES, (1, 1, 0.5), strict=True))
# So that sentences with no aspect-aware word decide only if none has one.
_LEAST_SAY = 1e-6


@dataclass(frozen=True)
class Reading:
    """What one sentence, or one clause of it, says about one category. It has this much `say` in its text's verdict."""

    mention: float
    polarities: np.ndarray
    weights: np.ndarray
    attention: np.ndarray
    say: float


@dataclass(frozen=True)
class WeighedWord:
    """A word's aspect-aware weight, and the attention that the model paid it (Liang et al. 2021, figure 8)."""

    span: Span
    weight: float
    attention: float

    @property
    def bears_on_it(self) -> bool:
        return self.weight >= 0.5

    @property
    def decides(self) -> bool:
        return self.attention >= 0.2

    def to_dict(self) -> dict[str, Any]:
        return {**vars(self.span), "weight": round(self.weight, 2), "attention": round(self.attention, 2)}


@dataclass(frozen=True)
class Verdict:
    """What a text says about a category. `span` is the evidence, and `words` are those in it that decided."""

    polarity: str
    score: float
    span: Span
    words: tuple[WeighedWord, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """The form that `reviews.jsonl` stores, with only the words that count."""
        telling = [word for word in self.words if word.bears_on_it or word.decides]
        return {
            "polarity": self.polarity,
            "score": round(self.score, 3),
            "start": self.span.start,
            "end": self.span.end,
            "words": [word.to_dict() for word in telling],
        }

    @classmethod
    def from_dict(cls, record: Mapping[str, Any], text: str) -> Verdict:
        """Read the stored form, which a person may have corrected. Raises ValueError if it does not fit `text`."""
        whole = Mention.from_dict({"start": 0, "end": len(text), **record}, text)
        if whole.polarity is None:
            raise ValueError('a category has no "polarity"')
        words = record.get("words") or ()
        spans = (Mention.from_dict(word, text).span for word in words)
        weighed = (WeighedWord(s, float(w["weight"]), float(w["attention"])) for s, w in zip(spans, words, strict=True))
        return cls(whole.polarity, whole.score, whole.span, tuple(weighed))


def stored_verdicts(verdicts: Mapping[str, Verdict | None]) -> dict[str, Any]:
    """A text's `categories` in `reviews.jsonl`."""
    return {name: verdict and verdict.to_dict() for name, verdict in verdicts.items()}


def winning_polarity(votes: Iterable[tuple[str, float]]) -> str:
    """Of votes that are each a polarity and a weight."""
    totals = dict.fromkeys(POLARITIES, 0.0)
    for polarity, weight in votes:
        totals[polarity] += weight * _VOTES[polarity]
    return max(totals, key=totals.__getitem__)


def refuse_examples(categories: Sequence[Category]) -> None:
    """Raises ValueError for a category that an AAGCN cannot take."""
    if category := next((category for category in categories if category.has_examples), None):
        raise ValueError(
            f'"{category.name}" has examples, which only a tagger with a category scorer takes; '
            "remove them, or use the default model."
        )


@dataclass(frozen=True)
class Categoriser:
    model: AAGCNForSequenceClassification
    processor: AAGCNProcessor

    def __post_init__(self) -> None:
        self.model.processor = self.processor

    def __call__(
        self,
        texts: Sequence[str],
        categories: Sequence[Category],
        boilerplate: Sequence[str] = (),
        threshold: float | None = None,
    ) -> list[dict[str, Verdict | None]]:
        """For each text and category's name, a verdict, or None if the category is not mentioned."""
        refuse_examples(categories)
        by_name = self.model.config.weighs_words
        # Read whole, "the food was good but the staff were rude" gets one polarity for both of a user's names.
        parts = [
            [(w.sentence.span, part) for w in text for part in (clauses(w.sentence) if by_name else [w.sentence])]
            for text in text_windows(texts, boilerplate, emoji=False)
        ]
        distinct = list(dict.fromkeys(part.words for text in parts for _, part in text))
        read = self.read(distinct, categories, threshold) if by_name else self.judge(distinct, categories)
        readings = {(distinct[row], column): reading for row, column, reading in read}
        return [
            {
                category.name: _verdict(
                    [(whole, part, readings[part.words, i]) for whole, part in text if (part.words, i) in readings]
                )
                for i, category in enumerate(categories)
            }
            for text in parts
        ]

    @torch.inference_mode()
    def read(
        self, sentences: Sequence[Sequence[str]], categories: Sequence[Category], threshold: float | None = None
    ) -> Iterator[tuple[int, int, Reading]]:
        """A sentence is encoded once, whatever the categories. The GCN runs only for those that it mentions."""
        model, device = self.model, self.model.device
        threshold = model.config.mention_threshold if threshold is None else threshold
        phrases = [[category.name, *category.hints] for category in categories]
        names = model.encode_names(**self.processor.encode_names([p for its in phrases for p in its]).to(device))
        for batch in batches_by_length([len(words) + 2 for words in sentences], device):
            inputs = self.processor.encode_sentences([sentences[row] for row in batch]).to(device)
            positions = inputs.pop("word_positions")
            words, is_word = at_words(model.encode(**inputs), positions), positions > 0
            weights, mention = (
                torch.stack([part.amax(1) for part in by_phrase.split(list(map(len, phrases)), 1)], 1)
                for by_phrase in model.weigh(words, is_word, names.expand(len(batch), -1, -1))
            )
            stems = [[stem(word) for word in sentences[row]] for row in batch]
            given = [padded([[float(c.graph_weights.get(s, 0)) for s in its] for its in stems]) for c in categories]
            known = torch.stack(given, 1).to(device)
            weights, mention = weights.maximum(known), (mention + model.config.graph_bonus * known.amax(-1)).sigmoid()
            rows, columns = (mention >= threshold).nonzero(as_tuple=True)
            if len(rows):
                # In context, a "the" stands for its whole clause, and would draw the attention from the telling words.
                content = padded([list(map(int, map(is_content, sentences[row]))) for row in batch]).to(device) > 0
                nodes = torch.where(content.any(1, keepdim=True), content, is_word)[rows]
                output = model.judge(words[rows], nodes, weights[rows, columns] * nodes)
                parts = (
                    rows,
                    columns,
                    mention[rows, columns],
                    output.logits.float().softmax(-1),
                    output.weights,
                    output.attention,
                )
                for row, column, likely, polarities, weight, attention in zip(
                    *(p.cpu().numpy() for p in parts), strict=True
                ):
                    count = len(sentences[batch[row]])
                    yield (
                        batch[row],
                        int(column),
                        Reading(float(likely), polarities, weight[:count], attention[:count], float(likely)),
                    )

    @torch.inference_mode()
    def judge(
        self, sentences: Sequence[Sequence[str]], categories: Sequence[Category]
    ) -> Iterator[tuple[int, int, Reading]]:
        """The paper's models take a mention for granted, so a sentence's weightiest word says how much it counts."""
        for batch in batches_by_length([len(words) + 2 for words in sentences], self.model.device):
            rows = [sentences[row] for row in batch]
            heads = self.processor.parser(rows) if self.processor.parser else None
            for column, category in enumerate(categories):
                output = self.model(
                    **self.processor.encode(rows, [category.name] * len(rows), heads).to(self.model.device)
                )
                for index, row in enumerate(batch):
                    count = len(sentences[row])
                    weights, attention = (
                        np.zeros(count) if part is None else part[index, :count].float().cpu().numpy()
                        for part in (output.weights, output.attention)
                    )
                    polarities = output.logits[index].float().softmax(-1).cpu().numpy()
                    yield row, column, Reading(1.0, polarities, weights, attention, _LEAST_SAY + float(weights.max()))


def _verdict(mentioning: Sequence[tuple[Span, Sentence, Reading]]) -> Verdict | None:
    """The clauses vote, and the sentence of the surest on the winning side is the evidence."""
    if not mentioning:
        return None
    votes = ((POLARITIES[r.polarities.argmax()], r.say * float(r.polarities.max())) for _, _, r in mentioning)
    winner = POLARITIES.index(winning_polarity(votes))
    agreeing = [each for each in mentioning if each[2].polarities.argmax() == winner]
    whole, clause, reading = max(agreeing, key=lambda each: each[2].say * each[2].polarities[winner])
    words = tuple(map(WeighedWord, clause.offsets, reading.weights.tolist(), reading.attention.tolist()))
    return Verdict(POLARITIES[winner], float(reading.mention * reading.polarities[winner]), whole, words)
