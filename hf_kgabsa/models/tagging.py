"""The one path from texts to mentions and statements: windows, marks, batches, the model, decoding, offsets."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import torch
from torch.nn.functional import normalize

from .decoding import OUTSIDE, WordScores, agreeing, borne_out, decode_mentions, decode_statements, whole_statement
from .grammar import is_content
from .marking import Marker
from .modeling_kg_pivot_bert import KgPivotBert
from .pieces import batches_by_length, padded
from .processing_kg_pivot_bert import KgPivotBertProcessor
from .segmentation import MAX_WINDOW_WORDS, Window, split_sentences, text_windows, with_headings
from .spans import Mention, Reading, Span, Statement
from .statement_heads import word_sums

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
        return [list(reading.mentions) for reading in self.read(texts, matcher, boilerplate, threshold)]

    @property
    def finds_statements(self) -> bool:
        return bool(self.model.config.vector_size)

    def read(
        self,
        texts: Sequence[str],
        matcher: Marker | None = None,
        boilerplate: Sequence[str] = (),
        threshold: float | None = None,
        columns: Sequence[Sequence[tuple[str, int]]] | None = None,
    ) -> list[Reading]:
        """
        The mentions and the statements of each text. Without statement heads, mentions stand in for statements.

        Args:
            columns: For each text, the cells that it was joined from. See `with_headings`.
        """
        windows = text_windows(texts, boilerplate)
        if self.finds_statements:
            windows = list(map(with_headings, windows, texts, columns or [()] * len(texts)))
        alike: dict[tuple[str, ...], dict[Window, None]] = {}
        for window in (window for text in windows for window in text):
            alike.setdefault(window.heading + window.sentence.words, {})[window] = None
        matcher = matcher if self.model.config.reads_marks else None
        distinct = list(alike)
        marks = [matcher.graded(words) if matcher else {} for words in distinct]
        read = {
            window: self._decode(scores, window, marks[index], threshold)
            for index, scores in self.score(distinct, list(map(list, marks)))
            for window in alike[distinct[index]]
        }
        return self._with_vectors([self._settled(_joined([read[window] for window in text])) for text in windows])

    def read_whole(self, quotes: Sequence[str]) -> list[Statement]:
        """Each quote as one statement, whatever the model would make of its parts. It needs statement heads."""
        sentences = [[word for part in split_sentences(q) for word in part.words][:MAX_WINDOW_WORDS] for q in quotes]
        found = {
            index: whole_statement(scores, Span(0, len(sentences[index]) or 1))
            for index, scores in self.score([words or ["."] for words in sentences])
        }
        whole = [replace(found[index], span=Span(0, len(quote))) for index, quote in enumerate(quotes)]
        return list(self._with_vectors([Reading((), whole)])[0].statements)

    def score(
        self, sentences: Sequence[Sequence[str]], marks: Sequence[Sequence[Span]] | None = None
    ) -> Iterator[tuple[int, WordScores]]:
        """Each sentence's index and probabilities, shortest sentence first."""
        encoded = self.processor.encode(sentences, marks)
        for batch in batches_by_length([len(row.ids) for row in encoded], self.model.device):
            with torch.inference_mode():
                inputs = self.processor.pad([encoded[i] for i in batch]).to(self.model.device)
                output = self.model(**inputs)
                tags = (output.logits, output.opinion_logits, output.polarity_logits)
                tensors = [*(logits.float().softmax(-1) for logits in tags), output.pair_logits.float().sigmoid()]
                if self.finds_statements:
                    tensors += [output.statement_logits.float().softmax(-1), output.trait_logits.float().sigmoid()]
                    wording = self._wording(inputs, [sentences[i] for i in batch], 1 - tensors[0][..., OUTSIDE])
                    tensors.append(torch.stack([output.word_states.float(), wording], 2))
                arrays = [tensor.cpu().numpy() for tensor in tensors]
            for row, index in enumerate(batch):
                yield index, WordScores(*(array[row] for array in arrays)).of_words(slice(len(sentences[index])))

    def _wording(self, inputs: Any, sentences: Sequence[Sequence[str]], is_aspect: torch.Tensor) -> torch.Tensor:
        """
        Each content word's vector in the encoder's word table, twice as long for an aspect.

        The heads draw a statement towards the topics that they were trained on. Its words tell a gearbox from a
        radiator in a domain that has neither among them.
        """
        table, ids = self.model.encoder.get_input_embeddings(), inputs["input_ids"]
        is_piece = ids < table.num_embeddings
        pieces = (table(ids * is_piece) - self._mean_piece.to(ids.device)) * is_piece[..., None]
        words = normalize(word_sums(pieces, inputs["attention_mask"], inputs["word_positions"]).float(), dim=-1)
        content = padded([[float(is_content(word)) for word in sentence] for sentence in sentences]).to(ids.device)
        return words * (content * (1 + is_aspect))[..., None]

    @cached_property
    def _mean_piece(self) -> torch.Tensor:
        return self.model.encoder.get_input_embeddings().weight.detach().mean(0)

    @torch.inference_mode()
    def statement_vectors(self, sums: Sequence[Any]) -> list[np.ndarray]:
        """Each statement's three vectors, from the sum of its words' states."""
        if not sums:
            return []
        states, wording = torch.from_numpy(np.array(sums)).to(self.model.device).unbind(1)
        learnt = self.model.statements.vectors(states)
        return list(torch.cat([learnt, normalize(wording[:, None, : learnt.shape[-1]], dim=-1)], 1).cpu().numpy())

    def _decode(
        self, scores: WordScores, window: Window, marks: Mapping[Span, float | None], threshold: float | None
    ) -> Reading:
        """What starts in the window's core, with offsets in code points."""
        sentence, config = window.sentence, self.model.config
        if skip := len(window.heading):
            scores = scores.of_words(slice(skip, None))
            marks = {Span(m.start - skip, m.end - skip): grade for m, grade in marks.items() if m.start >= skip}
        statements = decode_statements(scores, sentence, config.statement_threshold)
        mentions = decode_mentions(scores, sentence, config, marks, threshold)
        core, place = range(window.core.start, window.core.end), sentence.characters
        return Reading(
            [
                replace(m, span=place(m.span), opinions=tuple(map(place, m.opinions)))
                for m in mentions
                if m.span.start in core
            ],
            [replace(s, span=place(s.span)) for s in statements if s.span.start in core],
        )

    def _settled(self, reading: Reading) -> Reading:
        config = self.model.config
        statements = borne_out(reading.statements, config.statement_threshold, config.contrary_margin)
        return Reading(agreeing(reading.mentions, statements), statements)

    def _with_vectors(self, readings: Sequence[Reading]) -> list[Reading]:
        """Until here, a statement's `vectors` holds the sum of its words' states. All are mapped in one call."""
        if not self.finds_statements:
            return [Reading(r.mentions, list(map(Statement.standing_in, r.mentions))) for r in readings]
        vectors = iter(self.statement_vectors([s.vectors for reading in readings for s in reading.statements]))
        return [Reading(r.mentions, [replace(s, vectors=next(vectors)) for s in r.statements]) for r in readings]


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


def _joined(windows: Sequence[Reading]) -> Reading:
    """Two windows can disagree on where something at their border starts. The first is right."""
    joined: tuple[list[Any], list[Any]] = ([], [])
    for window in windows:
        for kept, found in zip(joined, window, strict=True):
            for item in list[Any](found):
                if not kept or kept[-1].span.end <= item.span.start:
                    kept.append(item)
    return Reading(*joined)
