"""Aspect-based sentiment analysis with knowledge graphs."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hf_kgabsa.analysis.analyzer import Analyzer
    from hf_kgabsa.analysis.features import FEATURES
    from hf_kgabsa.data.labels.votes import merge_votes
    from hf_kgabsa.data.public.builders import load_dataset
    from hf_kgabsa.errors import InputError
    from hf_kgabsa.models.graph import DomainGraph
    from hf_kgabsa.training.evaluation.metric import AbsaMetric

__version__ = "0.2.0"
__all__ = ["FEATURES", "AbsaMetric", "Analyzer", "DomainGraph", "InputError", "load_dataset", "merge_votes"]

_HOMES = {
    "AbsaMetric": ".training.evaluation.metric",
    "Analyzer": ".analysis.analyzer",
    "DomainGraph": ".models.graph",
    "FEATURES": ".analysis.features",
    "InputError": ".errors",
    "load_dataset": ".data.public.builders",
    "merge_votes": ".data.labels.votes",
}


def __getattr__(name: str) -> Any:
    # On demand, so that `kgabsa --help` does not wait for torch.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
