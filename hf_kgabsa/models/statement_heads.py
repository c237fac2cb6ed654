"""The heads that find statements in the same pass as aspects, and give each a vector for its topic and its point."""

from __future__ import annotations

import torch
from torch import nn
from torch.nn import functional

from .configuration_kg_pivot_bert import TAGS

TRAITS = ("request", "overall")
_TEMPERATURE = 0.06


class StatementHeads(nn.Module):
    """Both vectors lie in the space of a sentence encoder, near its vectors for the names of the topic and point."""

    def __init__(self, width: int, vector_size: int) -> None:
        super().__init__()
        self.tags = nn.Linear(width, len(TAGS))
        self.traits = nn.Linear(width, len(TRAITS))
        self.topic = nn.Linear(width, vector_size)
        self.point = nn.Linear(width, vector_size)

    def vectors(self, pooled: torch.Tensor) -> torch.Tensor:
        """From (statements, width), the sums of their words' states, to unit vectors of (statements, 2, size)."""
        pooled = (functional.normalize(pooled.float(), dim=-1) * pooled.shape[-1] ** 0.5).to(self.topic.weight.dtype)
        return functional.normalize(torch.stack([self.topic(pooled), self.point(pooled)], -2).float(), dim=-1)


def word_sums(pieces: torch.Tensor, attention_mask: torch.Tensor, word_positions: torch.Tensor) -> torch.Tensor:
    """For each word, the sum of the states of all its pieces."""
    last = attention_mask.sum(1, keepdim=True) - 1
    following = functional.pad(word_positions[:, 1:], (0, 1))
    ends = torch.where(following > 0, following, last) * (word_positions > 0)
    index = torch.arange(pieces.shape[1], device=pieces.device)
    return ((word_positions[..., None] <= index) & (index < ends[..., None])).to(pieces.dtype) @ pieces


def vector_loss(
    vectors: torch.Tensor, targets: torch.Tensor, rivals: torch.Tensor | None, weight: float = 1.0
) -> torch.Tensor:
    """
    Draws each vector to its target, and has it rank the rival names as its target does.

    Args:
        vectors: (statements, size). A target of zeros is unknown.
        rivals: (names, size). A near-synonym of the target ranks high, so it is not pushed away.
        weight: Of the ranking.
    """
    known = targets.any(-1)
    vectors, targets = vectors[known], targets[known]
    loss = (1 - (vectors * targets).sum(-1)).sum()
    if rivals is None:
        return loss
    with torch.autocast(vectors.device.type, enabled=False):
        names = torch.cat([targets, rivals]).T / _TEMPERATURE
        ranks = functional.kl_div((vectors @ names).log_softmax(-1), (targets @ names).softmax(-1), reduction="sum")
    return loss + weight * ranks
