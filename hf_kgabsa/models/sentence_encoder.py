"""Vectors for terms and sentences, from a sentence encoder."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

import numpy as np
import torch
from transformers import AutoTokenizer

from .encoders import best_device, load_encoder
from .pieces import batches_by_length, padded

# Also the default model's backbone, so it costs no second download. The themes' thresholds suit this space alone.
MINILM = ("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41")


class SentenceEncoder(torch.nn.Module):
    """`map_batches` may be replaced by a `map` that uses several threads."""

    # For pruning paths. Under MiniLM few words are as far apart as the paper's 0.2.
    least_relatedness = 0.4

    def __init__(self, name: str, revision: str | None = None) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
        self.encoder = load_encoder(name, revision).to(best_device())
        self.map_batches: Callable[..., Iterable[np.ndarray]] = map

    def forward(self, texts: Sequence[str]) -> np.ndarray:
        """A unit vector for each text: the mean of its word pieces."""
        vectors = np.empty((len(texts), self.encoder.config.hidden_size), np.float32)
        ids = self.tokenizer(list(texts), truncation=True)["input_ids"] if texts else []
        batches = list(batches_by_length(list(map(len, ids)), self.encoder.device))
        means = self.map_batches(self._means, ([ids[index] for index in batch] for batch in batches))
        for batch, its_means in zip(batches, means, strict=True):
            vectors[batch] = its_means
        return vectors

    @torch.inference_mode()
    def _means(self, rows: Sequence[Sequence[int]]) -> np.ndarray:
        ids = padded(rows, self.tokenizer.pad_token_id).to(self.encoder.device)
        mask = padded([[1] * len(row) for row in rows]).to(self.encoder.device)
        pieces = self.encoder(ids, attention_mask=mask).last_hidden_state.float() * mask[..., None]
        return torch.nn.functional.normalize(pieces.sum(1)).cpu().numpy()
