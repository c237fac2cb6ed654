"""A loaded model that answers requests. It runs the package's code, and never the code in a model's repo."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import Any

from hf_kgabsa.analysis.engine.loading import DEFAULT_MODEL, load_model, load_sentence_encoder
from hf_kgabsa.analysis.engine.runtime import Runtime
from hf_kgabsa.models import AAGCNForSequenceClassification
from hf_kgabsa.models.handler import answer_request
from hf_kgabsa.models.pipelines import AspectPipeline, CategoryPipeline


@dataclass(frozen=True)
class Service:
    pipeline: AspectPipeline | CategoryPipeline
    runtime: Runtime

    @classmethod
    def load(cls, name: str | None = None, runtime: str = "auto") -> Service:
        """A tagger in `runtime`, or an AAGCN, which runs in torch."""
        model = load_model(DEFAULT_MODEL if name is None else name)
        judges = isinstance(model, AAGCNForSequenceClassification)
        chosen = Runtime.choose("torch" if judges else runtime, model)
        pipeline = (CategoryPipeline if judges else AspectPipeline)(model, device=chosen.device)
        chosen.prepare(model, model.processor.tokenizer)
        if isinstance(pipeline, AspectPipeline) and model.processor.category_scorer:
            encoder = pipeline.name_encoder = load_sentence_encoder()
            chosen.prepare(encoder, encoder.tokenizer)
        return cls(pipeline, chosen)

    def __call__(self, request: Any) -> Any:
        """What `handler.py` answers. Raises ValueError for a bad request."""
        return self.runtime.run(partial(answer_request, self.pipeline), request)
