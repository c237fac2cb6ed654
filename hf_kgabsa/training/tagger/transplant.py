"""A BERT's weights in a DeBERTa's layers, for trying modified attention where no DeBERTa checkpoint can be had."""

from __future__ import annotations

import re

from transformers import DebertaV2Config, DebertaV2Model, PreTrainedModel

_KEPT = (
    *("vocab_size", "hidden_size", "num_hidden_layers", "num_attention_heads", "intermediate_size", "hidden_act"),
    *("max_position_embeddings", "type_vocab_size", "layer_norm_eps", "pad_token_id"),
)


def as_deberta(bert: PreTrainedModel, modified_attention: bool) -> DebertaV2Model:
    """It keeps BERT's absolute positions and starts with empty relative ones, so at first it answers as BERT does."""
    if bert.config.model_type != "bert":
        raise ValueError(f"its type is {bert.config.model_type}, not BERT")
    kept = {name: getattr(bert.config, name) for name in _KEPT}
    config = DebertaV2Config(**kept, relative_attention=True, pos_att_type=["c2p", "p2c"], max_relative_positions=32)
    deberta = DebertaV2Model(config)
    weights = deberta.state_dict()
    weights["encoder.rel_embeddings.weight"].zero_()
    # BERT divides its scores by sqrt(d), DeBERTa by sqrt(3d), and modified attention by sqrt(5d).
    scale = (5 if modified_attention else 3) ** 0.5
    for name, weight in bert.state_dict().items():
        renamed = re.sub(r"self\.(query|key|value)\.", r"self.\1_proj.", name)
        weights[renamed] = weight * scale if ".query." in name else weight
    deberta.load_state_dict(weights)
    return deberta
