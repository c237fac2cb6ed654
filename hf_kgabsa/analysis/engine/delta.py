"""A model stored as its 8-bit difference from a public backbone: `config.json` and `delta.safetensors`."""

from __future__ import annotations

from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModel, PreTrainedConfig, PreTrainedModel

from hf_kgabsa.models.encoders import load_encoder

DELTA_FILE = "delta.safetensors"
_SCALE = ":scale"


def save_delta(model: PreTrainedModel, folder: Path) -> None:
    """Large matrices are rounded to 8 bits, with a scale for each row. Unchanged weights are left out."""
    base = _backbone_weights(model.config)
    tensors = {}
    for name, weight in model.state_dict().items():
        delta = weight.cpu() - base.get(name, 0)
        if name in base and not delta.any():
            continue
        if delta.ndim == 2 and delta.numel() > 10_000:
            scale = delta.abs().amax(1, keepdim=True).clamp(min=1e-12) / 127
            tensors[name], tensors[name + _SCALE] = (delta / scale).round().to(torch.int8), scale
        else:
            tensors[name] = delta
    model.config.save_pretrained(folder)
    save_file(tensors, folder / DELTA_FILE)


def load_delta(folder: Path) -> PreTrainedModel:
    config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
    weights = _backbone_weights(config)
    tensors = load_file(folder / DELTA_FILE)
    for name, delta in tensors.items():
        if not name.endswith(_SCALE):
            weights[name] = weights.get(name, 0) + delta * tensors.get(name + _SCALE, 1)
    model = AutoModel.from_config(config, trust_remote_code=False)
    model.load_state_dict(weights)
    return model.eval()


def _backbone_weights(config: PreTrainedConfig) -> dict[str, torch.Tensor]:
    if config.backbone is None:
        raise ValueError("a delta needs a model whose configuration names its backbone")
    return load_encoder(config.backbone, config.backbone_revision).state_dict(prefix="encoder.")
