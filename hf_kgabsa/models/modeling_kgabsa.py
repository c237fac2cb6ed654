"""
What a model repo's `auto_map` points to.

transformers fetches only the files that the named module imports, and gives each such set its own copy of the classes.
With one module for all of them, the classes agree, and a model that was loaded from a repo can save a whole one.
"""

from .configuration_aagcn import AAGCNConfig
from .configuration_kg_deberta import KgDebertaConfig
from .configuration_kg_pivot_bert import KgPivotBertConfig
from .handler import EndpointHandler
from .modeling_aagcn import AAGCNForSequenceClassification
from .modeling_kg_deberta import KgDebertaForTokenClassification
from .modeling_kg_pivot_bert import KgPivotBert
from .pipelines import AspectPipeline, CategoryPipeline
from .processing_aagcn import AAGCNProcessor
from .processing_kg_pivot_bert import KgPivotBertProcessor

__all__ = [
    "AAGCNConfig",
    "AAGCNForSequenceClassification",
    "AAGCNProcessor",
    "AspectPipeline",
    "CategoryPipeline",
    "EndpointHandler",
    "KgDebertaConfig",
    "KgDebertaForTokenClassification",
    "KgPivotBert",
    "KgPivotBertConfig",
    "KgPivotBertProcessor",
]
