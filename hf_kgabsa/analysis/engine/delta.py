"""A model stored as its 8-bit difference from a public backbone: `config.json` and `delta.safetensors`."""

from __future__ import annotations

from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModel, PreTrainedConfig, PreTrainedModel
from transformers.initialization import no_init_weights

from hf_kgabsa.models.encoders import load_encoder

DELTA_FILE = "delta.safetensors"
_SCALE, _LEFT, _RIGHT = ":scale", ":left", ":right"


def save_delta(model: PreTrainedModel, folder: Path, rank: int | None = None) -> None:
    """
    Large matrices are rounded to 8 bits, with a scale for each row. Unchanged weights are left out.

    Args:
        rank: The change to each large matrix of the backbone is kept as two factors of this rank.
    """
    base = _backbone_weights(model.config)
    tensors = {}
    for name, weight in model.state_dict().items():
        delta = weight.cpu() - base.get(name, 0)
        if name in base and not delta.any():
            continue
        if delta.ndim != 2 or delta.numel() <= 10_000:
            tensors[name] = delta
        elif rank and name in base:
            left, sizes, right = torch.linalg.svd(delta, full_matrices=False)
            tensors |= _rounded(name + _LEFT, (left * sizes).T[:rank]) | _rounded(name + _RIGHT, right[:rank])
        else:
            tensors |= _rounded(name, delta)
    model.config.save_pretrained(folder)
    save_file(tensors, folder / DELTA_FILE)


def load_delta(folder: Path) -> PreTrainedModel:
    config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
    weights = _backbone_weights(config)
    tensors = load_file(folder / DELTA_FILE)

    def stored(name: str) -> torch.Tensor:
        return tensors[name] * tensors.get(name + _SCALE, 1)

    for name in tensors:
        weight = name.removesuffix(_LEFT)
        if not name.endswith((_SCALE, _RIGHT)):
            delta = stored(name) if name == weight else stored(name).T @ stored(weight + _RIGHT)
            weights[weight] = weights.get(weight, 0) + delta
    with no_init_weights():
        model = AutoModel.from_config(config, trust_remote_code=False)
    # A model may have fewer layers than its backbone.
    model.load_state_dict({name: weights[name] for name in model.state_dict() if name in weights}, assign=True)
    return model.eval()


def _rounded(name: str, matrix: torch.Tensor) -> dict[str, torch.Tensor]:
    scale = matrix.abs().amax(1, keepdim=True).clamp(min=1e-12) / 127
    return {name: (matrix / scale).round().to(torch.int8).contiguous(), name + _SCALE: scale.contiguous()}


def _backbone_weights(config: PreTrainedConfig) -> dict[str, torch.Tensor]:
    if config.backbone is None:
        raise ValueError("a delta needs a model whose configuration names its backbone")
    return load_encoder(config.backbone, config.backbone_revision).state_dict(prefix="encoder.")
