"""A stand-in for a BERT-like encoder, whose layers run in ONNX Runtime."""

from __future__ import annotations

import hashlib
import os
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import cached_assets_path
from transformers import PreTrainedModel
from transformers.modeling_outputs import BaseModelOutput

from hf_kgabsa.atomic_writes import whole_or_nothing

_BUILT_LIKE_BERT = ("bert", "camembert", "mpnet", "roberta", "xlm-roberta")
_DIGEST_BYTES = 32


def can_export(encoder: torch.nn.Module) -> bool:
    config: Any = getattr(encoder, "config", None)
    return config is not None and config.model_type in _BUILT_LIKE_BERT and config.hidden_act == "gelu"


def weights_digest(module: torch.nn.Module, *more: bytes) -> str:
    digest = hashlib.sha256(b"".join(more))
    for weight in module.state_dict().values():
        digest.update(weight.cpu().contiguous().numpy().data)
    return digest.hexdigest()


class OnnxEncoder(torch.nn.Module):
    """Each call uses one core, and several threads may call at once. It cannot be trained or saved."""

    def __init__(self, encoder: PreTrainedModel, tokenizer: Any) -> None:
        super().__init__()
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        self.config, self.device = encoder.config, encoder.device
        # A copy, or it would keep the whole of the weights' file mapped into memory.
        self.embeddings = deepcopy(encoder.embeddings)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL  # See `_Graph.output`.
        options.enable_mem_pattern = False  # It keeps a plan for each shape, and hardly a shape comes twice.
        self._session = onnxruntime.InferenceSession(_exported(encoder, tokenizer), options, ["CPUExecutionProvider"])

    def get_input_embeddings(self) -> torch.nn.Embedding:
        return self.embeddings.word_embeddings

    def forward(
        self, input_ids: torch.Tensor | None = None, *, attention_mask: torch.Tensor, **inputs: torch.Tensor
    ) -> BaseModelOutput:
        embedded, lengths = self.embeddings(input_ids=input_ids, **inputs), attention_mask.sum(1, dtype=torch.int32)
        (states,) = self._session.run(None, {"embedded": embedded.detach().numpy(), "lengths": lengths.numpy()})
        return BaseModelOutput(torch.from_numpy(states))


def _exported(encoder: PreTrainedModel, tokenizer: Any) -> bytes:
    """
    From the cache, under a name that changes with the weights and with the code that exports them.

    The file ends with its own checksum, so one that is cut short or damaged is exported again.
    """
    code = Path(__file__).with_name("onnx_export.py").read_bytes()
    name = weights_digest(encoder, code, encoder.config.to_json_string().encode()) + ".onnx"
    with suppress(OSError):
        stored = (cached_assets_path("hf_kgabsa", "onnx") / name).read_bytes()
        if hashlib.sha256(model := stored[:-_DIGEST_BYTES]).digest() == stored[-_DIGEST_BYTES:]:
            return model
    from hf_kgabsa.analysis.engine.onnx_export import export_layers

    model = export_layers(encoder, tokenizer)
    with suppress(OSError), whole_or_nothing(cached_assets_path("hf_kgabsa", "onnx") / name) as partial:
        partial.write_bytes(model + hashlib.sha256(model).digest())
    return model
