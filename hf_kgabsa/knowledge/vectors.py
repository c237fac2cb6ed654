"""Vectors for terms and sentences, from a sentence encoder."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from transformers import AutoTokenizer

from hf_kgabsa.models.encoders import best_device, load_encoder
from hf_kgabsa.models.pieces import batches_by_length

# Also the default model's backbone, so it costs no second download. The themes' thresholds suit this space alone.
MINILM = ("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41")


class SentenceEncoder:
    # For pruning paths. Under MiniLM few words are as far apart as the paper's 0.2.
    least_relatedness = 0.4

    def __init__(self, name: str, revision: str | None = None) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
        self._encoder = load_encoder(name, revision).to(best_device())

    @torch.inference_mode()
    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        """A unit vector for each text: the mean of its word pieces."""
        vectors = np.empty((len(texts), self._encoder.config.hidden_size), np.float32)
        lengths = [len(ids) for ids in self._tokenizer(list(texts), truncation=True)["input_ids"]] if texts else []
        for batch in batches_by_length(lengths, self._encoder.device):
            inputs = self._tokenizer([texts[i] for i in batch], truncation=True, padding=True, return_tensors="pt")
            pieces = (
                self._encoder(**inputs.to(self._encoder.device)).last_hidden_state * inputs["attention_mask"][..., None]
            )
            vectors[batch] = torch.nn.functional.normalize(pieces.sum(1)).cpu().numpy()
        return vectors
