"""Low-rank adaptation (Hu et al. 2022): a large encoder learns faster, and its change stays small."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import nn


class _Adapted(nn.Module):
    def __init__(self, linear: nn.Linear, rank: int) -> None:
        super().__init__()
        self.linear = linear
        self.down = nn.Parameter(torch.randn(rank, linear.in_features).to(linear.weight) / linear.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(linear.out_features, rank).to(linear.weight))

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        rows = inputs.flatten(0, -2)
        return self.linear(rows).addmm_(rows @ self.down.T, self.up.T).unflatten(0, inputs.shape[:-1])


@contextmanager
def low_rank(encoder: nn.Module, rank: int) -> Iterator[None]:
    """Within this, each matrix that is not frozen learns only a change of that rank, which is added at the end."""
    adapted = {
        name: _Adapted(module, rank)
        for name, module in encoder.named_modules()
        if isinstance(module, nn.Linear) and module.weight.requires_grad
    }
    for name, module in adapted.items():
        module.linear.weight.requires_grad_(False)
        encoder.set_submodule(name, module)
    try:
        yield
    finally:
        for name, module in adapted.items():
            module.linear.weight.add_((module.up @ module.down).detach()).requires_grad_(True)
            encoder.set_submodule(name, module.linear)
