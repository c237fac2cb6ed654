"""The routes, their limits and their errors."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException

from hf_kgabsa import __version__
from hf_kgabsa.models.handler import MAX_CHARACTERS, MAX_TEXTS
from hf_kgabsa.serving.service import Service
from hf_kgabsa.serving.work_queue import WorkQueue

MAX_QUEUED = 64
# JSON can spend twelve bytes on a character.
MAX_BYTES = 15 * MAX_CHARACTERS

_TEXT = {"type": "string"}
_TEXTS = {"type": "array", "items": _TEXT}
_PARAMETERS = {
    "terms": {**_TEXTS, "description": "Words and phrases that are likely aspects."},
    "statements": {"type": "boolean", "description": "Whether to give statements in place of mentions."},
    "vectors": {"type": "boolean", "description": "Whether to give each statement's two vectors."},
    "category": {**_TEXT, "description": "What to judge, such as price."},
    "categories": {**_TEXTS, "description": "Several things to judge."},
}
_ERRORS = {
    400: f"The request is malformed, or has over {MAX_TEXTS} texts or {MAX_CHARACTERS:,} characters.",
    413: f"The body has over {MAX_BYTES:,} bytes; send at most {MAX_CHARACTERS:,} characters at a time.",
    500: "The server failed on this request; its log has the cause.",
    503: "The server's queue is full; try again shortly.",
}


def create_app(service: Service, queued: int = MAX_QUEUED) -> FastAPI:
    """`queued` is how many requests may be running or waiting at once."""
    queue = WorkQueue(service.runtime.pool(), queued)
    app = FastAPI(title="kgabsa", summary="Aspect-based sentiment analysis", version=__version__, redoc_url=None)

    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> Response:
        return _json({"error": error.detail}, error.status_code, error.headers)

    @app.exception_handler(Exception)
    async def failed(request: Request, error: Exception) -> Response:
        return _json({"error": _ERRORS[500]}, 500)

    @app.get("/health")
    async def health() -> dict[str, str]:
        """Answers once the model is loaded, however full the queue is."""
        return {"status": "ok"}

    @app.post("/", openapi_extra=_described(service.pipeline.request_parameters))
    async def analyze(request: Request) -> Response:
        """One answer for a text, or a list of answers for a list of texts."""
        body = await _body(request)
        try:
            return await queue.run(lambda: _json(service(_parsed(body))))
        except asyncio.QueueFull:
            raise HTTPException(503, _ERRORS[503], {"Retry-After": "1"}) from None
        except ValueError as error:
            raise HTTPException(400, str(error)) from error

    return app


async def _body(request: Request) -> bytes:
    """The framework's own limit would answer in plain text, which is not an endpoint's form of error."""
    body = bytearray()
    async for part in request.stream():
        body += part
        if len(body) > MAX_BYTES:
            raise HTTPException(413, _ERRORS[413])
    return bytes(body)


def _parsed(body: bytes) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError) as error:
        raise ValueError('The body is not JSON in UTF-8; send one such as {"inputs": "a text"}.') from error


def _json(content: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """In ASCII, because a text may hold half of a surrogate pair, which UTF-8 cannot encode."""
    return Response(json.dumps(content), status, headers, "application/json")


def _described(parameters: tuple[str, ...]) -> dict[str, Any]:
    """For the OpenAPI page alone: `answer_request` checks a request."""
    properties = {
        "inputs": {"oneOf": [_TEXT, {**_TEXTS, "maxItems": MAX_TEXTS}]},
        "parameters": {"type": "object", "properties": {name: _PARAMETERS[name] for name in parameters}},
    }
    example = {
        "inputs": ["The legroom was awful, but the crew were lovely."],
        "parameters": {"category": "service"} if "category" in parameters else {},
    }
    body = {"schema": {"type": "object", "required": ["inputs"], "properties": properties}, "example": example}
    error = {"application/json": {"schema": {"type": "object", "properties": {"error": _TEXT}}}}
    return {
        "requestBody": {"required": True, "content": {"application/json": body}},
        "responses": {str(status): {"description": text, "content": error} for status, text in _ERRORS.items()},
    }
