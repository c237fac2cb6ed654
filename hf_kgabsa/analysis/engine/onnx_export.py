"""
A BERT's or an MPNet's layers as an ONNX model with int8 weights and fused attention.

The graph is written out directly: tracing and then fusing takes longer than analysing a thousand reviews, and stops
fusing without a word when transformers changes how it masks.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from onnx import TensorProto, helper, numpy_helper
from transformers import PreTrainedModel

_FUSED = "com.microsoft"
# Seven bits. An x86 processor without VNNI adds pairs of products in 16 bits, which eight would overflow.
_LARGEST_WEIGHT = 63
_TINY = 1e-9
_HEADROOM = 1.1


class _Graph:
    """Each method adds to the graph, and returns the name of its result."""

    def __init__(self, samples: Mapping[torch.nn.Module, torch.Tensor]) -> None:
        self.samples = samples
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self.quantised: dict[str, tuple[str, str, str]] = {}

    def constant(self, value: torch.Tensor) -> str:
        self.constants.append(numpy_helper.from_array(np.ascontiguousarray(value.numpy()), f"c{len(self.constants)}"))
        return self.constants[-1].name

    def apply(self, operator: str, *inputs: str, **attributes: Any) -> str:
        self.nodes.append(helper.make_node(operator, inputs, [f"n{len(self.nodes)}"], **attributes))
        return self.nodes[-1].output[0]

    def linear(self, layer: torch.nn.Linear, states: str, smooth: bool = False) -> str:
        """
        The weights have a scale for each output. The inputs have a fixed one, with room beyond the sample's range: one
        that was measured on each batch would make a sentence's result depend on its neighbours.
        """
        inputs, matrix = self.samples[layer], layer.weight.data
        if smooth:
            # A few inputs are twenty times the rest, and would leave those few of the 256 steps. So half of their
            # size moves into the weights (SmoothQuant, Xiao et al. 2023).
            peaks = inputs.abs().amax(0)
            moved = peaks.clamp(min=max(float(peaks.median()), _TINY)).sqrt()
            states, inputs, matrix = self.apply("Mul", states, self.constant(1 / moved)), inputs / moved, matrix * moved
        scale = matrix.abs().amax(1).clamp(min=_TINY) / _LARGEST_WEIGHT
        least, most = _HEADROOM * inputs.min().clamp(max=0), _HEADROOM * inputs.max().clamp(min=0)
        steps, step = (matrix.T / scale).round(), (most - least).clamp(min=_TINY) / 255
        # What rounding takes from the mean output goes back into the bias, or the tagger would find fewer aspects.
        lost = matrix @ inputs.mean(0) - ((inputs / step).round().mean(0) * step) @ steps * scale
        weight, scales, bias = map(self.constant, (steps.to(torch.int8), scale, layer.bias + lost))
        if states not in self.quantised:  # The query, key and value share their input.
            its_step, zero = map(self.constant, (step[None], (-least / step).round().to(torch.uint8)[None]))
            self.quantised[states] = self.apply("QuantizeLinear", states, its_step, zero), its_step, zero
        whole, its_step, zero = self.quantised[states]
        return self.apply("MatMulIntegerToFloat", whole, weight, its_step, scales, zero, "", bias, domain=_FUSED)

    def output(self, dense: torch.nn.Linear, norm: Any, states: str, residual: str, smooth: bool = False) -> str:
        # As two operators this is six times as fast as SkipLayerNormalization, which is not vectorised.
        summed = self.apply("Add", self.linear(dense, states, smooth), residual)
        return self.apply(
            "LayerNormalization", summed, self.constant(norm.weight), self.constant(norm.bias), epsilon=norm.eps
        )

    def position_bias(self, encoder: Any, states: str) -> str:
        """What MPNet adds to every layer's attention scores, for the distance between two pieces."""
        index = torch.arange(encoder.config.max_position_embeddings)
        every = self.constant(encoder.relative_position_bucket(index[None] - index[:, None]).int())
        length = self.apply("Shape", states, start=1, end=2)
        square = self.apply("Concat", length, length, axis=0)
        buckets = self.apply("Slice", every, self.constant(torch.tensor([0, 0])), square)
        return self.apply("Gather", self.constant(encoder.relative_attention_bias.weight.T[None]), buckets, axis=2)

    def layer(self, layer: Any, states: str, position_bias: str) -> str:
        block = layer.attention
        if position_bias:
            own, norm = block.attn, block.LayerNorm
            *projections, dense = own.q, own.k, own.v, own.o
        else:
            own, norm = block.self, block.output.LayerNorm
            *projections, dense = own.query, own.key, own.value, block.output.dense
        inputs = [*(self.linear(part, states) for part in projections), "", "lengths", position_bias]
        attended = self.apply("MultiHeadAttention", *inputs, num_heads=own.num_attention_heads, domain=_FUSED)
        states = self.output(dense, norm, attended, states)
        widened = self.apply("Gelu", self.linear(layer.intermediate.dense, states, smooth=True), domain=_FUSED)
        return self.output(layer.output.dense, layer.output.LayerNorm, widened, states, smooth=True)


def _sample_inputs(encoder: PreTrainedModel, tokenizer: Any) -> dict[torch.nn.Module, torch.Tensor]:
    """What each linear layer is given. The extremes come at special tokens and full stops, so random words serve."""
    samples = {}

    def note(layer: torch.nn.Module, inputs: tuple[torch.Tensor]) -> None:
        samples[layer] = inputs[0].flatten(0, 1)

    ids = torch.randint(tokenizer.vocab_size // 4, (16, 24), generator=torch.Generator().manual_seed(0))
    ids[:, [0, -2, -1]] = torch.tensor(tokenizer.convert_tokens_to_ids([tokenizer.cls_token, ".", tokenizer.sep_token]))
    hooks = [layer.register_forward_pre_hook(note) for layer in encoder.modules() if isinstance(layer, torch.nn.Linear)]
    encoder(ids)
    for hook in hooks:
        hook.remove()
    return samples


@torch.inference_mode()
def export_layers(encoder: PreTrainedModel, tokenizer: Any) -> bytes:
    """From `embedded` (batch, pieces, width), padded on the right, and `lengths` (batch,) to the last states."""
    graph, states = _Graph(_sample_inputs(encoder, tokenizer)), "embedded"
    position_bias = graph.position_bias(encoder.encoder, states) if encoder.config.model_type == "mpnet" else ""
    for layer in encoder.encoder.layer:
        states = graph.layer(layer, states, position_bias)
    inputs = [
        helper.make_tensor_value_info("embedded", TensorProto.FLOAT, ["batch", "pieces", "width"]),
        helper.make_tensor_value_info("lengths", TensorProto.INT32, ["batch"]),
    ]
    outputs = [helper.make_tensor_value_info(states, TensorProto.FLOAT, None)]
    return helper.make_model(
        helper.make_graph(graph.nodes, "encoder", inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)],
        ir_version=8,
    ).SerializeToString()
