"""The models that learn from a larger one: the default from `base`, and `fast` from the default."""

from __future__ import annotations

from copy import deepcopy

import torch

from hf_kgabsa.models.tagging import Tagger

FAST_LAYERS = (0, 2, 5)


def thinned(tagger: Tagger) -> Tagger:
    """A copy with only `FAST_LAYERS` of the encoder."""
    model = deepcopy(tagger.model)
    stack = model.encoder.encoder
    stack.layer = torch.nn.ModuleList(stack.layer[index] for index in FAST_LAYERS)
    model.config.encoder_config.num_hidden_layers = len(FAST_LAYERS)
    return Tagger(model, tagger.processor)
