"""Howard et al.'s DeBERTa-PT and DeBERTa-MA."""

from __future__ import annotations

import torch
from torch import nn
from transformers import PreTrainedModel

from .configuration_kg_deberta import KgDebertaConfig
from .modeling_kg_pivot_bert import KgPivotBert
from .modified_attention import ATTENTIONS, MarkedPositions, MarkTerms


class KgDebertaForTokenClassification(KgPivotBert):
    """`KgPivotBert`'s heads on a DeBERTa, which reads marks as pivot tokens or through modified attention."""

    config_class = KgDebertaConfig
    _supports_sdpa = False

    def _build_encoder(self) -> PreTrainedModel:
        config = self.config.encoder_config
        if config.model_type not in ATTENTIONS:
            raise ValueError(f"its type is {config.model_type}, not DeBERTa")
        if self.config.modified_attention and not (config.relative_attention and config.pos_att_type):
            raise ValueError("it has no relative attention for modified attention to build on")
        encoder = super()._build_encoder()
        for layer in encoder.encoder.layer:
            layer.attention.self = ATTENTIONS[config.model_type](config)
            if self.config.modified_attention:
                layer.attention.self.marks = MarkTerms(config)
        if self.config.modified_attention:
            self.mark_embeddings = nn.Embedding(2, config.hidden_size)
        return encoder

    def _take_weights(self, encoder: PreTrainedModel) -> None:
        new = {name: weight for name, weight in self.encoder.state_dict().items() if ".marks." in name}
        self.encoder.load_state_dict({**new, **encoder.state_dict()})
        if self.config.modified_attention:
            nn.init.normal_(self.mark_embeddings.weight)  # As large as the hidden states that they are set against.

    def _encode(
        self, input_ids: torch.Tensor, attention_mask: torch.Tensor, mark_ids: torch.Tensor | None
    ) -> torch.Tensor:
        if not self.config.modified_attention:
            return super()._encode(input_ids, attention_mask, mark_ids)
        if mark_ids is None:
            raise ValueError("Modified attention needs `mark_ids`, from a processor with `pivot_tokens=False`.")
        layers = self.encoder.encoder
        embedded = self.encoder.embeddings(inputs_embeds=self._embed(input_ids), mask=attention_mask)
        positions = MarkedPositions(layers.get_rel_pos(embedded), self.mark_embeddings.weight, mark_ids)
        return layers(embedded, attention_mask, output_hidden_states=False, relative_pos=positions).last_hidden_state
