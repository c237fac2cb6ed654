"""The small network that says whether a statement belongs under a name, from the vectors of both."""

from __future__ import annotations

import torch
from safetensors.torch import load, save
from torch import nn

_WIDTH, _DROPOUT = 128, 0.3
# Unit vectors have small entries, from which layers of the usual initial size learn slowly.
_GAIN = 10


class CategoryScorer(nn.Module):
    """
    A weighted sum of cosines, which serves any name, plus a learnt term for what likeness misses.

    "The waiter was rude" is little like the word "service", and yet an analyst files it there.
    """

    def __init__(self, size: int) -> None:
        super().__init__()
        self.cosines = nn.Parameter(torch.tensor([[7.0, 0], [7, 0], [0, 0]]))
        self.bias = nn.Parameter(torch.tensor(-7.0))
        last = nn.Linear(_WIDTH, _WIDTH)
        last.weight.data /= _GAIN
        self.statements = nn.Sequential(nn.Dropout(_DROPOUT), nn.Linear(2 * size, _WIDTH), nn.GELU(), last)
        self.names = nn.Sequential(nn.Dropout(_DROPOUT), nn.Linear(size, _WIDTH))

    def forward(self, statements: torch.Tensor, names: torch.Tensor) -> torch.Tensor:
        """
        The log odds, as (statements, names).

        Args:
            statements: (statements, 3, size): topic, point and wording.
            names: (names, 2, size): a sentence encoder's vector, and the wording.
        """
        likeness = statements.flatten(1) @ (self.cosines @ names).flatten(1).T
        learnt = self.statements(_GAIN * statements[:, :2].flatten(1)) @ self.names(_GAIN * names[:, 0]).T
        return likeness + learnt / 4 + self.bias

    def to_bytes(self) -> bytes:
        """As safetensors, in half precision."""
        return save({name: weight.half() for name, weight in self.state_dict().items()})

    @classmethod
    def from_bytes(cls, content: bytes) -> CategoryScorer:
        weights = load(content)
        with torch.device("meta"):
            scorer = cls(weights["names.1.weight"].shape[1])
        scorer.load_state_dict({name: weight.float() for name, weight in weights.items()}, assign=True)
        return scorer.eval()
