"""Loading a pretrained encoder."""

from __future__ import annotations

from typing import Any

import torch
from transformers import AutoModel, PreTrainedModel


def load_encoder(backbone: str, revision: str | None) -> PreTrainedModel:
    """A pretrained encoder in float32, less its pooler. Of a `pytorch_model.bin`, only tensors are unpickled."""
    encoder, info = AutoModel.from_pretrained(
        backbone, revision=revision, dtype=torch.float32, weights_only=True, output_loading_info=True
    )
    missing = sorted(key for key in info["missing_keys"] if not key.startswith("pooler."))
    if missing:
        raise ValueError(f"{backbone} lacks {len(missing)} of its encoder's weights, such as {missing[0]}")
    return without_pooler(encoder)


def check_bert_like(encoder: PreTrainedModel, tokenizer: Any) -> None:
    needed = (tokenizer.cls_token, tokenizer.sep_token, tokenizer.pad_token, tokenizer.mask_token)
    if not (hasattr(encoder, "embeddings") and all(needed)):
        raise ValueError(f"its type, {encoder.config.model_type}, is not an encoder like BERT")


def without_pooler(encoder: PreTrainedModel) -> PreTrainedModel:
    if hasattr(encoder, "pooler"):
        encoder.pooler = None
    return encoder


def best_device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"
