"""Text in, answers out: all that a Hub repo needs at load time. Importing it registers the Auto classes."""

from transformers import AutoConfig, AutoModel, AutoModelForTokenClassification, AutoProcessor

from .configuration_kg_pivot_bert import KgPivotBertConfig
from .modeling_kg_pivot_bert import KgPivotBert
from .processing_kg_pivot_bert import KgPivotBertProcessor
from .spans import Span

__all__ = ["KgPivotBert", "KgPivotBertConfig", "KgPivotBertProcessor", "Span"]

AutoConfig.register(KgPivotBertConfig.model_type, KgPivotBertConfig)
AutoModel.register(KgPivotBertConfig, KgPivotBert)
AutoModelForTokenClassification.register(KgPivotBertConfig, KgPivotBert)
AutoProcessor.register(KgPivotBertConfig, KgPivotBertProcessor)
