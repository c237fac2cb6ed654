"""
DeBERTa's attention with two more terms, between content and marks (Howard et al. 2022, eq. 4).

Both versions of transformers' layer add a bias to their scores, made from `relative_pos`. The marks travel in that
argument, and the new terms are added to that bias, so the layers' own `forward` serves unchanged.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import torch
from torch import nn
from transformers import PreTrainedConfig
from transformers.models.deberta import modeling_deberta
from transformers.models.deberta_v2 import modeling_deberta_v2


class MarkedPositions(NamedTuple):
    """`embeddings` holds m- and m+, and `mark_ids` (batch, pieces) chooses one of them for each piece."""

    relative_pos: torch.Tensor
    embeddings: torch.Tensor
    mark_ids: torch.Tensor


class MarkTerms(nn.Module):
    def __init__(self, config: PreTrainedConfig) -> None:
        super().__init__()
        self.heads = config.num_attention_heads
        self.query = nn.Linear(config.hidden_size, config.hidden_size)
        self.key = nn.Linear(config.hidden_size, config.hidden_size)

    def forward(
        self, query: torch.Tensor, key: torch.Tensor, positional: torch.Tensor, terms: int, marks: MarkedPositions
    ) -> torch.Tensor:
        """
        What to add to the layer's c2c scores for them to become eq. 4's.

        Args:
            query: (batch, heads, pieces, d), like `key`. It is already divided by sqrt(terms * d).
            positional: c2p + p2c, divided likewise.
            terms: How many terms the stock layer sums: 3 in the paper.
        """
        mark_query, mark_key = (
            projection(marks.embeddings)[marks.mark_ids].unflatten(-1, (self.heads, -1)).transpose(1, 2)
            for projection in (self.query, self.key)
        )
        c2c = query @ key.mT
        c2m = query @ mark_key.mT
        m2c = mark_query @ key.mT / (terms * key.shape[-1]) ** 0.5
        return (c2c + positional + c2m + m2c) * (terms / (terms + 2)) ** 0.5 - c2c


class DebertaAttention(modeling_deberta.DisentangledSelfAttention):
    def disentangled_att_bias(
        self, query: torch.Tensor, key: torch.Tensor, positions: Any, table: torch.Tensor, terms: int
    ) -> torch.Tensor:
        stock = super().disentangled_att_bias
        if isinstance(positions, MarkedPositions):
            bias = self.marks(query, key, stock(query, key, positions.relative_pos, table, terms), terms, positions)
        else:
            bias = stock(query, key, positions, table, terms)
        # Under autocast the layer masks with the least number of the query's type, which its scores must hold.
        return torch.as_tensor(bias).to(query)


class DebertaV2Attention(modeling_deberta_v2.DisentangledSelfAttention):
    def disentangled_attention_bias(
        self, query: torch.Tensor, key: torch.Tensor, positions: Any, table: torch.Tensor, terms: int
    ) -> torch.Tensor:
        stock = super().disentangled_attention_bias
        if not isinstance(positions, MarkedPositions):
            return stock(query, key, positions, table, terms)
        # This version folds the heads into the batch, and has not scaled the query.
        parts = (query / (terms * key.shape[-1]) ** 0.5, key, stock(query, key, positions.relative_pos, table, terms))
        unfolded = (part.unflatten(0, (-1, self.num_attention_heads)) for part in parts)
        return self.marks(*unfolded, terms, positions).flatten(0, 1)


ATTENTIONS = {"deberta": DebertaAttention, "deberta-v2": DebertaV2Attention}
