"""The one path from texts to mentions and statements: windows, marks, batches, the model, decoding, offsets."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import torch
from torch.nn.functional import embedding_bag, normalize

from .decoding import OUTSIDE, WordScores, agreeing, borne_out, decode_mentions, decode_statements, whole_statement
from .grammar import is_content
from .marking import Marker
from .modeling_kg_pivot_bert import KgPivotBert
from .pieces import batches_by_length
from .processing_kg_pivot_bert import KgPivotBertProcessor
from .segmentation import MAX_WINDOW_WORDS, Window, split_sentences, text_windows, unwrapped, with_headings
from .spans import Mention, Reading, Span, Statement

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
        columns = columns or [()] * len(texts)
        windows = text_windows(list(map(unwrapped, texts, columns)), boilerplate)
        if self.finds_statements:
            windows = list(map(with_headings, windows, texts, columns))
        every = [window for text in windows for window in text]
        alike: dict[tuple[str, ...], list[int]] = {}
        for number, window in enumerate(every):
            alike.setdefault(window.heading + window.sentence.words, []).append(number)
        matcher = matcher if self.model.config.reads_marks else None
        distinct = list(alike)
        marks = [matcher.graded(words) if matcher else {} for words in distinct]
        decoded = {
            number: self._decode(scores, every[number], marks[index], threshold)
            for index, scores in self.score(distinct, list(map(list, marks)))
            for number in alike[distinct[index]]
        }
        in_order = [decoded[number] for number in range(len(every))]
        vectors = iter(self.statement_vectors([each for _, sums in in_order for each in sums]))
        read = (Reading(r.mentions, [replace(s, vectors=next(vectors)) for s in r.statements]) for r, _ in in_order)
        return [self._settled(_joined(list(itertools.islice(read, len(text))))) for text in windows]

    def read_whole(self, quotes: Sequence[str]) -> list[Statement]:
        """Each quote as one statement, whatever the model would make of its parts. It needs statement heads."""
        sentences = [[word for part in split_sentences(q) for word in part.words][:MAX_WINDOW_WORDS] for q in quotes]
        found, sums = {}, {}
        for index, scores in self.score([words or ["."] for words in sentences]):
            span = Span(0, len(sentences[index]) or 1)
            found[index], sums[index] = whole_statement(scores, span), _summed_states(scores, span)
        vectors = self.statement_vectors([sums[index] for index in range(len(quotes))])
        return [replace(found[i], span=Span(0, len(quote)), vectors=vectors[i]) for i, quote in enumerate(quotes)]

    def score(
        self, sentences: Sequence[Sequence[str]], marks: Sequence[Sequence[Span]] | None = None
    ) -> Iterator[tuple[int, WordScores]]:
        """Each sentence's index and probabilities, shortest sentence first."""
        encoded = self.processor.encode(sentences, marks)
        rows = {word: row for row, word in enumerate(dict.fromkeys(itertools.chain.from_iterable(sentences)))}
        wording = self._wording(list(rows)) if self.finds_statements and rows else None
        for batch in batches_by_length([len(row.ids) for row in encoded], self.model.device):
            with torch.inference_mode():
                inputs = self.processor.pad([encoded[i] for i in batch]).to(self.model.device)
                output = self.model(**inputs)
                tags = (output.logits, output.opinion_logits, output.polarity_logits)
                tensors = [*(logits.float().softmax(-1) for logits in tags), output.pair_logits.float().sigmoid()]
                if wording is not None:
                    tensors += [output.statement_logits.float().softmax(-1), output.trait_logits.float().sigmoid()]
                    tensors.append(output.word_states.float())
                arrays = [tensor.cpu().numpy() for tensor in tensors]
            for row, index in enumerate(batch):
                count = len(sentences[index])
                aspect, opinion, polarity, pair, *more = (array[row, :count] for array in arrays)
                if wording is not None:
                    # An aspect's wording counts twice.
                    own = wording[[rows[word] for word in sentences[index]]] * (2 - aspect[:, OUTSIDE, None])
                    more[-1] = np.concatenate([more[-1][:, None], own[:, None]], 1)
                yield index, WordScores(aspect, opinion, polarity, pair[:, :count], *more)

    @torch.inference_mode()
    def _wording(self, words: Sequence[str]) -> np.ndarray:
        """
        Each content word's unit vector in the encoder's word table; zeros for other words.

        The heads draw a statement towards the topics that they were trained on. Its words tell a gearbox from a
        radiator in a domain that has neither among them.
        """
        table, pieces = self.model.encoder.get_input_embeddings().weight, self.processor.pieces(words)
        ids = torch.tensor([piece for its in pieces for piece in its], device=table.device)
        starts = torch.tensor([0, *itertools.accumulate(map(len, pieces[:-1]))], device=table.device)
        vectors = normalize((embedding_bag(ids, table, starts) - self._mean_piece.to(table.device)).float())
        return vectors.cpu().numpy() * np.array(list(map(is_content, words)))[:, None]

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
    ) -> tuple[Reading, list[np.ndarray]]:
        """What starts in the window's core, with offsets in code points; and the sum of each statement's states."""
        sentence, config = window.sentence, self.model.config
        if skip := len(window.heading):
            scores = scores.of_words(slice(skip, None))
            marks = {Span(m.start - skip, m.end - skip): grade for m, grade in marks.items() if m.start >= skip}
        statements = decode_statements(scores, sentence, config.statement_threshold, bool(skip))
        mentions = decode_mentions(scores, sentence, config, marks, threshold)
        core, place = range(window.core.start, window.core.end), sentence.characters
        statements = [statement for statement in statements if statement.span.start in core]
        reading = Reading(
            [
                Mention(place(m.span), m.polarity, tuple(map(place, m.opinions)), m.score)
                for m in mentions
                if m.span.start in core
            ],
            [replace(statement, span=place(statement.span)) for statement in statements],
        )
        return reading, [_summed_states(scores, statement.span) for statement in statements]

    def _settled(self, reading: Reading) -> Reading:
        if not self.finds_statements:
            return Reading(reading.mentions, list(map(Statement.standing_in, reading.mentions)))
        config = self.model.config
        statements = borne_out(reading.statements, config.statement_threshold, config.contrary_margin)
        return Reading(agreeing(reading.mentions, statements), statements)


def _summed_states(scores: WordScores, span: Span) -> np.ndarray:
    assert scores.states is not None
    return scores.states[span.start : span.end].sum(0)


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
