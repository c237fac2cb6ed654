"""The handler that a Hugging Face Inference Endpoint runs. Its toolkit answers an exception with status 400."""

from __future__ import annotations

import json
from typing import Any

from transformers import pipeline

MAX_TEXTS = 256
MAX_CHARACTERS = 200_000


class EndpointHandler:
    """
    Takes `{"inputs": TEXT or [TEXT, ...], "parameters": {...}}`, and returns what the model's pipeline does.

    A tagger's parameters are `terms`, `statements`, `vectors` and `categories`. An AAGCN's are `category` and
    `categories`.
    """

    def __init__(self, path: str = "") -> None:
        self._pipeline = pipeline(model=path or ".", trust_remote_code=True)

    def __call__(self, data: Any) -> Any:
        return answer_request(self._pipeline, data)


def answer_request(model_pipeline: Any, data: Any) -> Any:
    """The one path of this handler and of `kgabsa serve`. Raises ValueError, naming the fault, for a bad request."""
    if not isinstance(data, dict) or not isinstance(data.get("inputs"), str | list | dict):
        raise ValueError('The body must be {"inputs": "a text"} or {"inputs": ["a text", ...]}.')
    if stranger := next((key for key in model_pipeline.request_parameters if key in data), None):
        raise ValueError(f'"{stranger}" belongs inside "parameters".')
    inputs, parameters = data["inputs"], data.get("parameters") or {}
    allowed = model_pipeline.request_parameters
    if not isinstance(parameters, dict) or not parameters.keys() <= set(allowed):
        raise ValueError(f'"parameters" must be an object with no other key than {", ".join(allowed)}.')
    if isinstance(inputs, list) and len(inputs) > MAX_TEXTS:
        raise ValueError(f"The request has {len(inputs):,} texts; send at most {MAX_TEXTS} at a time.")
    if (size := len(json.dumps([inputs, parameters], ensure_ascii=False))) > MAX_CHARACTERS:
        raise ValueError(f"The request has {size:,} characters; send at most {MAX_CHARACTERS:,} at a time.")
    return model_pipeline(inputs, **parameters)
