"""A tagger that reads Howard et al.'s pivot tokens, and finds aspects, polarities and opinions in one pass."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import torch
from torch import nn
from torch.nn import functional
from transformers import AutoModel, PreTrainedModel
from transformers.utils import ModelOutput

from .configuration_kg_pivot_bert import TAGS, KgPivotBertConfig
from .encoders import load_encoder, without_pooler
from .pieces import at_words
from .processing_kg_pivot_bert import KgPivotBertProcessor
from .repos import SelfContainedModel
from .spans import POLARITIES


@dataclass
class KgPivotBertOutput(ModelOutput):
    """
    Every tensor is indexed by word, not by word piece.

    Args:
        logits: (batch, words, 3), for outside, beginning and inside of an aspect.
        opinion_logits: The same for opinions.
        polarity_logits: (batch, words, 3), for positive, negative and neutral.
        pair_logits: (batch, words, words): whether the second word voices an opinion about the first.
    """

    loss: torch.Tensor | None = None
    logits: torch.Tensor | None = None
    opinion_logits: torch.Tensor | None = None
    polarity_logits: torch.Tensor | None = None
    pair_logits: torch.Tensor | None = None


class KgPivotBert(SelfContainedModel):
    """BERT-PT (Howard et al. 2022, section 3.3.1), with heads for polarity, opinions and their pairing."""

    config_class: type[KgPivotBertConfig] = KgPivotBertConfig
    processor_class = KgPivotBertProcessor
    auto_class = "AutoModelForTokenClassification"
    pipeline = ("token-classification", "AspectPipeline")
    base_model_prefix = "encoder"
    accepts_loss_kwargs = False
    _supports_sdpa = True

    def __init__(self, config: KgPivotBertConfig) -> None:
        super().__init__(config)
        width = config.encoder_config.hidden_size
        self.encoder = self._build_encoder()
        # Apart from the word table, so that the table can stay frozen and out of the shipped delta.
        self.pivot_embeddings = nn.Embedding(2, width)
        self.dropout = nn.Dropout(0.1)
        self.pair_query = nn.Linear(width, config.pair_size)
        self.pair_key = nn.Linear(width, config.pair_size)
        self.pair_distance = nn.Embedding(2 * config.max_pair_distance + 1, 1)
        self.opinion_context = nn.Linear(width, width)
        self.aspect_head = nn.Linear(width, len(TAGS))
        self.opinion_head = nn.Linear(width, len(TAGS))
        self.polarity_head = nn.Linear(width, len(POLARITIES))
        self.post_init()

    @classmethod
    def from_backbone(cls, backbone: str, revision: str | None = None, **settings: Any) -> KgPivotBert:
        """A pretrained encoder under untrained heads. `settings` go to the configuration."""
        encoder = load_encoder(backbone, revision)
        return cls.from_encoder(encoder, backbone=backbone, backbone_revision=revision, **settings)

    @classmethod
    def from_encoder(cls, encoder: PreTrainedModel, **settings: Any) -> KgPivotBert:
        """The same, from an encoder that is already loaded."""
        model = cls(cls.config_class(encoder.config, **settings))
        model._take_weights(encoder)
        if backbone := model.config.backbone:
            pivots = not settings.get("modified_attention")
            model.processor = KgPivotBertProcessor.from_backbone(backbone, model.config.backbone_revision, pivots)
        return model

    def forward(
        self,
        input_ids: torch.Tensor,
        attention_mask: torch.Tensor,
        word_positions: torch.Tensor,
        mark_ids: torch.Tensor | None = None,
        labels: torch.Tensor | None = None,
        opinion_labels: torch.Tensor | None = None,
        polarity_labels: torch.Tensor | None = None,
        pair_labels: torch.Tensor | None = None,
    ) -> KgPivotBertOutput:
        """
        Args:
            input_ids: Word pieces. The two ids after the encoder's vocabulary are the pivot tokens.
            word_positions: (batch, words), where each word's first piece stands; 0 for padding.
            mark_ids: (batch, pieces), 1 for the pieces of marked words. Only modified attention reads it.
            labels: Like `opinion_labels` and `polarity_labels`, a probability for each of the logits. A row of
                zeros is an unknown label, which costs nothing.
            pair_labels: A probability for each pair of words; negative where unknown.
        """
        words = self.dropout(self.encode_words(input_ids, attention_mask, word_positions, mark_ids))
        is_word = word_positions > 0

        pair_logits = self._pair(words).masked_fill(~is_word[:, None, :], -1e4)
        # A word is an aspect because of what is said about it, so both heads also see its likely opinion words.
        informed = words + functional.gelu(self.opinion_context(pair_logits.softmax(-1) @ words))
        logits = self.aspect_head(informed)
        opinion_logits = self.opinion_head(words)
        polarity_logits = self.polarity_head(informed)

        losses = []
        if labels is not None:
            losses.append(_cross_entropy(logits, labels))
        if opinion_labels is not None:
            losses.append(0.5 * _cross_entropy(opinion_logits, opinion_labels))
        if polarity_labels is not None:
            losses.append(0.5 * _cross_entropy(polarity_logits, polarity_labels))
        if pair_labels is not None:
            each = functional.binary_cross_entropy_with_logits(pair_logits, pair_labels.clamp(min=0), reduction="none")
            losses.append(0.25 * (each * (pair_labels >= 0)).sum())
        # Per sentence, not per word: batches hold sentences of like length, and short ones must not weigh more.
        loss = torch.stack(losses).sum() / len(input_ids) if losses else None
        return KgPivotBertOutput(loss, logits, opinion_logits, polarity_logits, pair_logits)

    def encode_words(
        self,
        input_ids: torch.Tensor,
        attention_mask: torch.Tensor,
        word_positions: torch.Tensor,
        mark_ids: torch.Tensor | None = None,
    ) -> torch.Tensor:
        """The encoder's last state for each word."""
        return at_words(self._encode(input_ids, attention_mask, mark_ids), word_positions)

    def _build_encoder(self) -> PreTrainedModel:
        return without_pooler(AutoModel.from_config(self.config.encoder_config))

    def _take_weights(self, encoder: PreTrainedModel) -> None:
        self.encoder.load_state_dict(encoder.state_dict())

    def _encode(
        self, input_ids: torch.Tensor, attention_mask: torch.Tensor, mark_ids: torch.Tensor | None
    ) -> torch.Tensor:
        return self.encoder(inputs_embeds=self._embed(input_ids), attention_mask=attention_mask).last_hidden_state

    def _embed(self, input_ids: torch.Tensor) -> torch.Tensor:
        table = self.encoder.get_input_embeddings()
        pivot = input_ids - table.num_embeddings
        ordinary = table(input_ids.clamp(max=table.num_embeddings - 1))
        return torch.where(pivot[..., None] >= 0, self.pivot_embeddings(pivot.clamp(min=0)), ordinary)

    def _pair(self, words: torch.Tensor) -> torch.Tensor:
        index = torch.arange(words.shape[1], device=words.device)
        reach = self.config.max_pair_distance
        distance = (index[None, :] - index[:, None]).clamp(-reach, reach) + reach
        content = self.pair_query(words) @ self.pair_key(words).transpose(1, 2) / self.config.pair_size**0.5
        return content + self.pair_distance(distance).squeeze(-1)


def _cross_entropy(logits: torch.Tensor, probabilities: torch.Tensor) -> torch.Tensor:
    return -(probabilities * logits.float().log_softmax(-1)).sum()
