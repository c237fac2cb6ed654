"""Words as word pieces, each word's place among them, and padded batches."""

from __future__ import annotations

import threading
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import torch

from .segmentation import is_emoji

BATCH_PIECES = 512
GPU_BATCH_PIECES = 16_384
MAX_WORD_PIECES = 6
_MAX_CACHED_WORDS = 200_000
# A tokenizer stores the settings of each call, so threads must take turns.
_TOKENIZING = threading.Lock()


class WordPieces:
    """Tokenises each distinct word once."""

    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self._known: dict[str, list[int]] = {}

    def __call__(self, sentences: Iterable[Sequence[str]]) -> list[list[list[int]]]:
        """For each sentence, the ids of each word. A word has at least one."""
        sentences, mask = list(sentences), self._tokenizer.mask_token
        known = self._known = {} if len(self._known) > _MAX_CACHED_WORDS else self._known
        if new := list({word for words in sentences for word in words if word not in known}):
            # A text encoder knows an emoji's name, and seldom the emoji.
            spelled = (unicodedata.name(word, word).lower() if is_emoji(word) else word for word in new)
            # Byte-level tokenizers read the space before a word as part of it. DeBERTa's splits it from the mask.
            spaced = [word if word[0] in ".,!?;:)'" or word == mask else " " + word for word in spelled]
            with _TOKENIZING:
                pieces = self._tokenizer(spaced, add_special_tokens=False)["input_ids"]
            for word, ids in zip(new, pieces, strict=True):
                known[word] = ids[:MAX_WORD_PIECES] or [self._tokenizer.unk_token_id]
        return [[known[word] for word in words] for words in sentences]


def padded(rows: Sequence[Sequence[float]], filler: float = 0) -> torch.Tensor:
    width = max(map(len, rows))
    array = torch.from_numpy(np.array([[*row, *[filler] * (width - len(row))] for row in rows]))
    return array.float() if array.is_floating_point() else array


def at_words(pieces: torch.Tensor, word_positions: torch.Tensor) -> torch.Tensor:
    """Each word's vector, which is that of its first piece."""
    firsts = torch.arange(pieces.shape[0], device=pieces.device)[:, None] * pieces.shape[1]
    return torch.nn.functional.embedding(firsts + word_positions, pieces.flatten(0, 1))


def batches_by_length(lengths: Sequence[int], device: torch.device) -> Iterator[list[int]]:
    """
    Indices in batches of like length, each about `BATCH_PIECES` word pieces when padded.

    On a CPU nothing is padded. Padding changes the last digits of a sum, which int8 can round to another answer.
    """
    on_cpu = device.type == "cpu"
    most = BATCH_PIECES if on_cpu else GPU_BATCH_PIECES
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and ((len(batch) + 1) * lengths[index] > most or (on_cpu and lengths[index] > lengths[batch[0]])):
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch
