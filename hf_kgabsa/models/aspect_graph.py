"""A sentence's aspect-aware graph, and the layers that read it (Liang et al. 2021, eq. 6 and 8 to 11)."""

from __future__ import annotations

import torch
from torch import nn


def adjacency(weights: torch.Tensor, heads: torch.Tensor | None, is_word: torch.Tensor) -> torch.Tensor:
    """Eq. 6, plus 1 between a word and its head, with a loop of 1 on each word. All three are (batch, words)."""
    index = torch.arange(weights.shape[1], device=weights.device)
    edges = weights[:, :, None] + weights[:, None, :]
    if heads is not None:
        arcs = heads[:, :, None] == index
        edges = edges + (arcs | arcs.mT)
    return torch.where(index[:, None] == index, 1.0, edges) * (is_word[:, :, None] & is_word[:, None, :])


def normalised(edges: torch.Tensor) -> torch.Tensor:
    """Eq. 10."""
    return edges / (edges.sum(-1, keepdim=True) + 1)


class GraphConvolution(nn.Module):
    """Eq. 8, and eq. 9."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.linear = nn.Linear(width, width)

    def forward(self, graph: torch.Tensor, nodes: torch.Tensor) -> torch.Tensor:
        return self.linear(graph.to(nodes.dtype) @ nodes).relu()


def retrieval_attention(words: torch.Tensor, nodes: torch.Tensor, is_word: torch.Tensor, scaled: bool) -> torch.Tensor:
    """Eq. 11: a word counts by how well it matches all of the graph's nodes."""
    query = (nodes * is_word[..., None]).sum(1)
    if scaled:
        query = query / is_word.sum(1, keepdim=True) / words.shape[-1] ** 0.5
    # Not a matrix product, which autocast would round to 8 bits: the scores run into the hundreds.
    return (words.float() * query[:, None].float()).sum(-1).masked_fill(~is_word, -torch.inf).softmax(-1)
