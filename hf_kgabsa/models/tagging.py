"""The one path from texts to mentions: windows, marks, batches, the model, decoding, offsets."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch

from .decoding import WordScores, decode_mentions
from .marking import Marker
from .modeling_kg_pivot_bert import KgPivotBert
from .pieces import batches_by_length
from .processing_kg_pivot_bert import KgPivotBertProcessor
from .segmentation import Sentence, Window, text_windows
from .spans import Mention, Span

CHUNK_TEXTS = 512
CHUNK_CHARACTERS = 64_000


@dataclass(frozen=True)
class Tagger:
    model: KgPivotBert
    processor: KgPivotBertProcessor

    def __post_init__(self) -> None:
        self.model.processor = self.processor

    def __call__(
        self,
        texts: Sequence[str],
        matcher: Marker | None = None,
        boilerplate: Sequence[str] = (),
        threshold: float | None = None,
    ) -> list[list[Mention]]:
        """The mentions of each text in reading order, with offsets in code points. See `decode_mentions`."""
        windows = text_windows(texts, boilerplate)
        distinct = list(dict.fromkeys(window.sentence.words for text in windows for window in text))
        matcher = matcher if self.model.config.reads_marks else None
        marks = {words: matcher.graded(words) if matcher else {} for words in distinct}
        scored = self.score(distinct, [list(spans) for spans in marks.values()])
        scores = {distinct[index]: its_scores for index, its_scores in scored}

        def decode(sentence: Sentence) -> list[Mention]:
            words = sentence.words
            return decode_mentions(scores[words], sentence, self.model.config, marks[words], threshold)

        return [_mentions(text, decode) for text in windows]

    def score(
        self, sentences: Sequence[Sequence[str]], marks: Sequence[Sequence[Span]] | None = None
    ) -> Iterator[tuple[int, WordScores]]:
        """Each sentence's index and probabilities, shortest sentence first."""
        encoded = self.processor.encode(sentences, marks)
        for batch in batches_by_length([len(row.ids) for row in encoded], self.model.device):
            with torch.inference_mode():
                output = self.model(**self.processor.pad([encoded[i] for i in batch]).to(self.model.device))
                aspect, opinion, polarity = (
                    logits.float().softmax(-1).cpu().numpy()
                    for logits in (output.logits, output.opinion_logits, output.polarity_logits)
                )
                pair = output.pair_logits.float().sigmoid().cpu().numpy()
            for row, index in enumerate(batch):
                n = len(sentences[index])
                yield index, WordScores(aspect[row, :n], opinion[row, :n], polarity[row, :n], pair[row, :n, :n])


def chunks(texts: Iterable[Any], length: Callable[[Any], int] = len) -> Iterator[list[Any]]:
    """As many texts at a time as go to a model together. A text's result depends on no text outside its chunk."""
    chunk, characters = [], 0
    for text in texts:
        chunk.append(text)
        characters += length(text)
        if len(chunk) == CHUNK_TEXTS or characters >= CHUNK_CHARACTERS:
            yield chunk
            chunk, characters = [], 0
    if chunk:
        yield chunk


def _mentions(windows: Sequence[Window], decode: Callable[[Sentence], list[Mention]]) -> list[Mention]:
    mentions: list[Mention] = []
    for window in windows:
        sentence = window.sentence
        for mention in decode(sentence):
            span = sentence.characters(mention.span)
            # Two windows can disagree on where an aspect at their border starts.
            seen = bool(mentions) and mentions[-1].span.end > span.start
            if window.core.start <= mention.span.start < window.core.end and not seen:
                opinions = tuple(map(sentence.characters, mention.opinions))
                mentions.append(replace(mention, span=span, opinions=opinions))
    return mentions
