"""Loading a pretrained encoder."""

from __future__ import annotations

import torch
from transformers import AutoModel, PreTrainedModel


def load_encoder(backbone: str, revision: str | None) -> PreTrainedModel:
    """A pretrained encoder in float32, less its pooler."""
    encoder, info = AutoModel.from_pretrained(
        backbone, revision=revision, dtype=torch.float32, use_safetensors=True, output_loading_info=True
    )
    missing = sorted(key for key in info["missing_keys"] if not key.startswith("pooler."))
    if missing:
        raise ValueError(f"{backbone} lacks {len(missing)} of its encoder's weights, such as {missing[0]}")
    return without_pooler(encoder)


def without_pooler(encoder: PreTrainedModel) -> PreTrainedModel:
    if hasattr(encoder, "pooler"):
        encoder.pooler = None
    return encoder


def best_device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"
