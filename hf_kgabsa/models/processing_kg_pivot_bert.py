"""Words and marks in, `KgPivotBert`'s inputs out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from transformers import AutoConfig, AutoTokenizer, BatchFeature, ProcessorMixin

from .segmentation import Window, split_sentences, split_windows
from .spans import Span

PIVOT_TOKENS = ("[domain-b]", "[domain-i]")
# With a pivot token after every word, a window of 64 words still fits 512 positions.
MAX_WINDOW_WORDS = 64
MAX_WORD_PIECES = 6
_MAX_CACHED_WORDS = 200_000


class KgPivotBertProcessor(ProcessorMixin):
    """Puts `[domain-b]` after the first word of each mark and `[domain-i]` after its other words."""

    def __init__(self, tokenizer: Any, **kwargs: Any) -> None:
        super().__init__(tokenizer)
        self._pieces: dict[str, list[int]] = {}

    @classmethod
    def from_backbone(cls, backbone: str, revision: str | None = None) -> KgPivotBertProcessor:
        tokenizer = AutoTokenizer.from_pretrained(backbone, revision=revision)
        rows = AutoConfig.from_pretrained(backbone, revision=revision).vocab_size
        # Some word tables have spare rows, and the pivot tokens' ids must follow the last.
        spare = [f"[spare-{index}]" for index in range(len(tokenizer), rows)]
        tokenizer.add_tokens([*spare, *PIVOT_TOKENS], special_tokens=True)
        return cls(tokenizer)

    def windows(self, text: str) -> list[Window]:
        """The stretches of `text` that the model reads, one at a time."""
        return [window for sentence in split_sentences(text) for window in split_windows(sentence, MAX_WINDOW_WORDS)]

    def __call__(
        self, sentences: Sequence[Sequence[str]], marks: Sequence[Sequence[Span]] | None = None
    ) -> BatchFeature:
        """A padded batch of tensors. Each sentence is a list of words, and its marks are ranges of words."""
        if any(isinstance(words, str) for words in sentences):
            raise TypeError("The processor takes lists of words; `processor.windows(text)` cuts a text into them.")
        return self.pad(self.encode(sentences, marks))

    def encode(
        self, sentences: Sequence[Sequence[str]], marks: Sequence[Sequence[Span]] | None = None
    ) -> list[tuple[list[int], list[int]]]:
        """For each sentence, its ids and the position of each word's first piece."""
        self._learn({word for words in sentences for word in words})
        begin, inside, first, last = self.tokenizer.convert_tokens_to_ids(
            [*PIVOT_TOKENS, self.tokenizer.cls_token, self.tokenizer.sep_token]
        )
        encoded = []
        for words, spans in zip(sentences, marks or [()] * len(sentences), strict=True):
            pivots = {i: begin if i == span.start else inside for span in spans for i in range(span.start, span.end)}
            ids, positions = [first], []
            for index, word in enumerate(words):
                positions.append(len(ids))
                ids += self._pieces[word]
                if index in pivots:
                    ids.append(pivots[index])
            encoded.append(([*ids, last], positions))
        return encoded

    def pad(self, encoded: Sequence[tuple[list[int], list[int]]]) -> BatchFeature:
        def padded(rows: list[list[int]], filler: int) -> torch.Tensor:
            width = max(map(len, rows))
            return torch.tensor([row + [filler] * (width - len(row)) for row in rows])

        return BatchFeature(
            {
                "input_ids": padded([ids for ids, _ in encoded], self.tokenizer.pad_token_id),
                "attention_mask": padded([[1] * len(ids) for ids, _ in encoded], 0),
                "word_positions": padded([positions for _, positions in encoded], 0),
            }
        )

    def _learn(self, words: set[str]) -> None:
        if len(self._pieces) > _MAX_CACHED_WORDS:
            self._pieces.clear()
        new = [word for word in words if word not in self._pieces]
        if new:
            # Byte-level tokenizers read the space before a word as part of it.
            spaced = [word if word[0] in ".,!?;:)'" else " " + word for word in new]
            for word, ids in zip(new, self.tokenizer(spaced, add_special_tokens=False)["input_ids"], strict=True):
                self._pieces[word] = ids[:MAX_WORD_PIECES] or [self.tokenizer.unk_token_id]
