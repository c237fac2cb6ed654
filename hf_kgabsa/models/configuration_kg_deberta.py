"""The configuration of `KgDebertaForTokenClassification`."""

from __future__ import annotations

from typing import Any

from transformers import DebertaConfig, PreTrainedConfig

from .configuration_kg_pivot_bert import KgPivotBertConfig


class KgDebertaConfig(KgPivotBertConfig):
    """
    Takes all that `KgPivotBertConfig` takes.

    Args:
        encoder_config: The configuration of a DeBERTa, of version 1, 2 or 3.
        modified_attention: Whether marks reach the model through its attention. If not, they are pivot tokens.
    """

    model_type = "kg_deberta"

    def __init__(
        self,
        encoder_config: PreTrainedConfig | dict[str, Any] | None = None,
        modified_attention: bool = False,
        **kwargs: Any,
    ) -> None:
        self.modified_attention = modified_attention
        super().__init__(encoder_config or DebertaConfig(relative_attention=True, pos_att_type="c2p|p2c"), **kwargs)
