"""Text in, answers out: all that a Hub repo needs at load time. Importing it registers the Auto classes."""

from transformers import (
    AutoConfig,
    AutoModel,
    AutoModelForSequenceClassification,
    AutoModelForTokenClassification,
    AutoProcessor,
)

from .configuration_aagcn import AAGCNConfig
from .configuration_kg_deberta import KgDebertaConfig
from .configuration_kg_pivot_bert import KgPivotBertConfig
from .modeling_aagcn import AAGCNForSequenceClassification
from .modeling_kg_deberta import KgDebertaForTokenClassification
from .modeling_kg_pivot_bert import KgPivotBert
from .processing_aagcn import AAGCNProcessor
from .processing_kg_pivot_bert import KgPivotBertProcessor
from .spans import Span

__all__ = [
    "AAGCNConfig",
    "AAGCNForSequenceClassification",
    "AAGCNProcessor",
    "KgDebertaConfig",
    "KgDebertaForTokenClassification",
    "KgPivotBert",
    "KgPivotBertConfig",
    "KgPivotBertProcessor",
    "Span",
]

for _model, _task, _processor in (
    (KgPivotBert, AutoModelForTokenClassification, KgPivotBertProcessor),
    (KgDebertaForTokenClassification, AutoModelForTokenClassification, KgPivotBertProcessor),
    (AAGCNForSequenceClassification, AutoModelForSequenceClassification, AAGCNProcessor),
):
    AutoConfig.register(_model.config_class.model_type, _model.config_class)
    AutoModel.register(_model.config_class, _model)
    _task.register(_model.config_class, _model)
    AutoProcessor.register(_model.config_class, _processor)
