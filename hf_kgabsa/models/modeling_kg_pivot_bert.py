"""A tagger that reads Howard et al.'s pivot tokens, and finds aspects, opinions and statements in one pass."""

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
from .statement_heads import StatementHeads, vector_loss, word_sums


@dataclass
class KgPivotBertOutput(ModelOutput):
    """
    Every tensor is indexed by word, not by word piece.

    Args:
        logits: (batch, words, 3), for outside, beginning and inside of an aspect.
        opinion_logits: The same for opinions.
        polarity_logits: (batch, words, 3), for positive, negative and neutral.
        pair_logits: (batch, words, words): whether the second word voices an opinion about the first.
        statement_logits: As `logits`, for statements. Like those below, only from a model with statement heads.
        trait_logits: (batch, words, 2): whether the word's statement is a request, and whether it is about the whole.
        word_states: (batch, words, width). `statements.vectors` takes their sum over a statement.
    """

    loss: torch.Tensor | None = None
    logits: torch.Tensor | None = None
    opinion_logits: torch.Tensor | None = None
    polarity_logits: torch.Tensor | None = None
    pair_logits: torch.Tensor | None = None
    statement_logits: torch.Tensor | None = None
    trait_logits: torch.Tensor | None = None
    word_states: torch.Tensor | None = None


class KgPivotBert(SelfContainedModel):
    """BERT-PT (Howard et al. 2022, section 3.3.1), with heads for polarity, opinions, their pairing and statements."""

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
        if config.vector_size:
            self.statements = StatementHeads(width, config.vector_size)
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
        statement_labels: torch.Tensor | None = None,
        trait_labels: torch.Tensor | None = None,
        statement_words: torch.Tensor | None = None,
        vector_labels: torch.Tensor | None = None,
        *,
        rival_topics: torch.Tensor | None = None,
        rival_points: torch.Tensor | None = None,
        rival_weight: float = 1.0,
    ) -> KgPivotBertOutput:
        """
        Args:
            input_ids: Word pieces. The two ids after the encoder's vocabulary are the pivot tokens.
            word_positions: (batch, words), where each word's first piece stands; 0 for padding.
            mark_ids: (batch, pieces), 1 for the pieces of marked words. Only modified attention reads it.
            labels: Like `opinion_labels` and `polarity_labels`, a probability for each of the logits. A row of
                zeros is an unknown label, which costs nothing.
            pair_labels: A probability for each pair of words; negative where unknown.
            statement_labels: As `labels`.
            trait_labels: A probability for each of the trait logits; negative where unknown.
            statement_words: (batch, statements, words), 1 for the words of each labelled statement.
            vector_labels: (batch, statements, 2, size), their topics' and points' vectors; zeros where unknown.
            rival_topics: Like `rival_points`, (names, size): the vectors of other names, to tell those from.
            rival_weight: How much that counts.
        """
        pieces = self._encode(input_ids, attention_mask, mark_ids)
        words = self.dropout(at_words(pieces, word_positions))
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
            losses.append(0.25 * _binary_cross_entropy(pair_logits, pair_labels))

        statement_logits = trait_logits = word_states = None
        if self.config.vector_size:
            statement_logits, trait_logits = self.statements.tags(words), self.statements.traits(words)
            word_states = word_sums(pieces, attention_mask, word_positions)
            if statement_labels is not None:
                losses.append(0.25 * _cross_entropy(statement_logits, statement_labels))
            if trait_labels is not None:
                losses.append(0.1 * _binary_cross_entropy(trait_logits, trait_labels))
            if statement_words is not None and vector_labels is not None:
                vectors = self.statements.vectors(statement_words.to(word_states.dtype) @ word_states)
                for side, rivals in enumerate((rival_topics, rival_points)):
                    losses.append(vector_loss(vectors[:, :, side], vector_labels[:, :, side], rivals, rival_weight))
        # Per sentence, not per word: batches hold sentences of like length, and short ones must not weigh more.
        loss = torch.stack(losses).sum() / len(input_ids) if losses else None
        return KgPivotBertOutput(
            loss, logits, opinion_logits, polarity_logits, pair_logits, statement_logits, trait_logits, word_states
        )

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


def _binary_cross_entropy(logits: torch.Tensor, probabilities: torch.Tensor) -> torch.Tensor:
    each = functional.binary_cross_entropy_with_logits(logits.float(), probabilities.clamp(min=0), reduction="none")
    return (each * (probabilities >= 0)).sum()


def _cross_entropy(logits: torch.Tensor, probabilities: torch.Tensor) -> torch.Tensor:
    return -(probabilities * logits.float().log_softmax(-1)).sum()
