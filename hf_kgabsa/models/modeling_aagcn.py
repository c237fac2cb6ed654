"""The aspect-aware graph convolutional network of Liang et al. 2021."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import torch
from torch import nn
from torch.nn import functional
from transformers import AutoModel
from transformers.utils import ModelOutput

from .aspect_graph import GraphConvolution, adjacency, normalised, retrieval_attention
from .configuration_aagcn import AAGCNConfig
from .encoders import load_encoder, without_pooler
from .pieces import at_words
from .processing_aagcn import AAGCNProcessor
from .repos import SelfContainedModel
from .spans import POLARITIES


@dataclass
class AAGCNOutput(ModelOutput):
    """
    Args:
        logits: (batch, 3), for positive, negative and neutral.
        attention: (batch, words), eq. 11's. None from a model with no blocks, as is `weights`.
        weights: (batch, words), each word's aspect-aware weight: the higher of the entity's and the attribute's.
        mention_logits: (batch,), whether the category is mentioned, from a model that weighs words itself.
    """

    loss: torch.Tensor | None = None
    logits: Any = None
    attention: Any = None
    weights: Any = None
    mention_logits: torch.Tensor | None = None


class BiLSTM(nn.Module):
    """Eq. 7."""

    def __init__(self, config: AAGCNConfig) -> None:
        super().__init__()
        self.embeddings = nn.Embedding(config.vocab_size, config.embedding_size)
        self.dropout = nn.Dropout(config.dropout)
        # Two one-way layers on padded rows: a packed two-way one is several times slower on a CPU.
        self.forwards = nn.LSTM(config.embedding_size, config.lstm_size, batch_first=True)
        self.backwards = nn.LSTM(config.embedding_size, config.lstm_size, batch_first=True)

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor) -> torch.Tensor:
        embedded = self.dropout(self.embeddings(input_ids))
        index = torch.arange(input_ids.shape[1], device=input_ids.device)
        mirror = (attention_mask.sum(1, keepdim=True) - 1 - index).clamp(min=0)
        behind = at_words(self.backwards(at_words(embedded, mirror))[0], mirror)
        return torch.cat([self.forwards(embedded)[0], behind], -1)


class AAGCNForSequenceClassification(SelfContainedModel):
    """The polarity of a sentence towards a category, on a BiLSTM or on any BERT-like encoder."""

    config_class = AAGCNConfig
    processor_class = AAGCNProcessor
    auto_class = "AutoModelForSequenceClassification"
    pipeline = ("text-classification", "CategoryPipeline")
    base_model_prefix = "encoder"
    accepts_loss_kwargs = False
    _supports_sdpa = True

    def __init__(self, config: AAGCNConfig) -> None:
        super().__init__(config)
        if config.encoder_config:
            self.encoder, width = (
                without_pooler(AutoModel.from_config(config.encoder_config)),
                config.encoder_config.hidden_size,
            )
        else:
            self.encoder, width = BiLSTM(config), 2 * config.lstm_size
        self.dropout = nn.Dropout(0.1 if config.encoder_config else 0.0)
        self.entity_layers = nn.ModuleList(GraphConvolution(width) for _ in range(config.blocks))
        self.attribute_layers = nn.ModuleList(
            GraphConvolution(width) for _ in range(config.blocks * config.has_attributes)
        )
        self.classifier = nn.Linear(width, len(POLARITIES))
        if config.weighs_words:
            self.word_scale = nn.Linear(1, 1)
            self.mention_scale = nn.Linear(2, 1)
        self.post_init()

    @classmethod
    def from_backbone(
        cls, backbone: str, revision: str | None = None, **settings: Any
    ) -> AAGCNForSequenceClassification:
        """A pretrained encoder under untrained blocks. `settings` go to the configuration."""
        encoder = load_encoder(backbone, revision)
        model = cls(AAGCNConfig(encoder.config, backbone, revision, **settings))
        model.encoder.load_state_dict(encoder.state_dict())
        return model

    @classmethod
    def from_vectors(cls, vectors: torch.Tensor, **settings: Any) -> AAGCNForSequenceClassification:
        """A BiLSTM whose word table starts as `vectors`, a row for each id."""
        model = cls(AAGCNConfig(vocab_size=len(vectors), embedding_size=vectors.shape[1], **settings))
        model.encoder.embeddings.weight.data.copy_(vectors)
        return model

    def forward(
        self,
        input_ids: torch.Tensor,
        attention_mask: torch.Tensor,
        word_positions: torch.Tensor,
        token_type_ids: torch.Tensor | None = None,
        entity_weights: torch.Tensor | None = None,
        attribute_weights: torch.Tensor | None = None,
        has_attribute: torch.Tensor | None = None,
        heads: torch.Tensor | None = None,
        name_ids: torch.Tensor | None = None,
        name_mask: torch.Tensor | None = None,
        pairs: torch.Tensor | None = None,
        labels: torch.Tensor | None = None,
        mention_labels: torch.Tensor | None = None,
    ) -> AAGCNOutput:
        """
        Args:
            word_positions: (batch, words), where each word's first piece stands; 0 for padding.
            entity_weights: (batch, words), like `attribute_weights`, and like `heads`, the index of each word's head.
            has_attribute: (batch,), False for a category that is an entity alone.
            name_ids: With `name_mask`, the pieces of each category's name, for a model that weighs words itself.
            pairs: (pairs, 2), the index of a sentence and of a name. The output then has a row for each pair,
                but for `mention_logits`, which are (batch, names).
            labels: A class for each row.
            mention_labels: For each of `mention_logits`, 1, 0, or -1 where it is not known.
        """
        pieces, is_word = self.encode(input_ids, attention_mask, token_type_ids), word_positions > 0
        words = self.dropout(at_words(pieces, word_positions))
        mention_logits = None
        if name_ids is not None and name_mask is not None:
            names = self.encode_names(name_ids, name_mask)
            if pairs is None:
                entity_weights, mention_logits = (part[:, 0] for part in self.weigh(words, is_word, names[:, None]))
            else:
                (rows, columns), (weights, mention_logits) = pairs.T, self.weigh(words, is_word, names[None])
                words, is_word, entity_weights = words[rows], is_word[rows], weights[rows, columns]
        if not self.config.blocks:
            output = AAGCNOutput(logits=self.classifier(self.dropout(pieces[:, 0])))
        elif entity_weights is None and self.config.needs_weights:
            raise ValueError("The model needs a category; pass all that its processor returns.")
        else:
            if entity_weights is None:
                entity_weights = attribute_weights = torch.zeros_like(is_word, dtype=torch.float32)
            output = self.judge(words, is_word, entity_weights, attribute_weights, has_attribute, heads)
        loss = None if labels is None else functional.cross_entropy(output.logits.float(), labels)
        if loss is not None and mention_labels is not None and mention_logits is not None:
            costs = functional.binary_cross_entropy_with_logits(
                mention_logits, mention_labels.float(), reduction="none"
            )
            loss = loss + costs[mention_labels >= 0].sum() / len(output.logits)
        return AAGCNOutput(loss, output.logits, output.attention, output.weights, mention_logits)

    def encode(
        self, input_ids: torch.Tensor, attention_mask: torch.Tensor, token_type_ids: torch.Tensor | None = None
    ) -> torch.Tensor:
        if not self.config.encoder_config:
            return self.encoder(input_ids, attention_mask)
        has_segments = getattr(self.config.encoder_config, "type_vocab_size", 0) > 1
        segments = {"token_type_ids": token_type_ids} if has_segments else {}
        return self.encoder(input_ids, attention_mask=attention_mask, **segments).last_hidden_state

    def encode_names(self, name_ids: torch.Tensor, name_mask: torch.Tensor) -> torch.Tensor:
        """Names of one length go together: most are a third as long as the longest."""
        lengths, order = name_mask.sum(1).sort(stable=True)
        groups = ((order[lengths == length], slice(length)) for length in lengths.unique().tolist())
        sums = [self.encode(name_ids[group], name_mask[group]).sum(1) for group in groups]
        return functional.normalize(torch.cat(sums).float())[order.argsort()]

    def weigh(
        self, words: torch.Tensor, is_word: torch.Tensor, names: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Each word's weight (batch, names, words) by its likeness to each name, and whether the name is mentioned."""
        with torch.autocast(words.device.type, enabled=False):
            words = words.float() * is_word[..., None]
            each = names @ functional.normalize(words, dim=-1).mT
            whole = names @ functional.normalize(words.sum(1))[..., None]
            closest = each.masked_fill(~is_word[:, None], -1).amax(-1, keepdim=True)
            weights = self.word_scale(each[..., None].to(self.dtype))[..., 0].float().sigmoid() * is_word[:, None]
            return weights, self.mention_scale(torch.cat([closest, whole], -1).to(self.dtype))[..., 0].float()

    def judge(
        self,
        words: torch.Tensor,
        is_word: torch.Tensor,
        entity_weights: torch.Tensor,
        attribute_weights: torch.Tensor | None = None,
        has_attribute: torch.Tensor | None = None,
        heads: torch.Tensor | None = None,
    ) -> AAGCNOutput:
        """Eq. 8 to 13, on words that are already encoded."""
        entity_graph = self._graph(entity_weights, heads, is_word)
        attribute_graph = None if attribute_weights is None else self._graph(attribute_weights, heads, is_word)
        nodes = words
        for block, entity_layer in enumerate(self.entity_layers):
            nodes = entity_layer(entity_graph, nodes)
            if attribute_graph is not None and has_attribute is not None and self.config.has_attributes:
                nodes = torch.where(
                    has_attribute[:, None, None], self.attribute_layers[block](attribute_graph, nodes), nodes
                )
        attention = retrieval_attention(words, nodes, is_word, self.config.scaled_attention)
        weights = entity_weights if attribute_weights is None else entity_weights.maximum(attribute_weights)
        summed = (attention[..., None] * words).sum(1).to(words.dtype)
        return AAGCNOutput(None, self.classifier(summed), attention, weights)

    def _graph(self, weights: torch.Tensor, heads: torch.Tensor | None, is_word: torch.Tensor) -> torch.Tensor:
        if self.config.fully_connected:
            return normalised(adjacency(torch.full_like(weights, 0.5), None, is_word))
        if self.config.needs_parse and heads is None:
            raise ValueError("The model needs each word's head; pass all that its processor returns.")
        return normalised(
            adjacency(weights * self.config.use_weights, heads if self.config.needs_parse else None, is_word)
        )
