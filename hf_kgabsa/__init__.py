"""Aspect-based sentiment analysis with knowledge graphs."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hf_kgabsa.analysis.analyzer import Analyzer
    from hf_kgabsa.analysis.analyzing import analyze
    from hf_kgabsa.analysis.features import FEATURES
    from hf_kgabsa.analysis.records import MentionDict, StatementDict, VerdictDict
    from hf_kgabsa.analysis.result import Analysis
    from hf_kgabsa.data.labels.votes import merge_votes
    from hf_kgabsa.data.public.builders import load_dataset
    from hf_kgabsa.data.review_files import ReviewFile
    from hf_kgabsa.errors import InputError, UnclearChoice
    from hf_kgabsa.models.graph import DomainGraph
    from hf_kgabsa.publishing.trained_models import train
    from hf_kgabsa.training.aagcn.settings import CategorySettings
    from hf_kgabsa.training.evaluation.metric import AbsaMetric
    from hf_kgabsa.training.settings import read_settings
    from hf_kgabsa.training.tagger.run import TaggerSettings

__version__ = "0.2.0"
__all__ = [
    "FEATURES",
    "AbsaMetric",
    "Analysis",
    "Analyzer",
    "CategorySettings",
    "DomainGraph",
    "InputError",
    "MentionDict",
    "ReviewFile",
    "StatementDict",
    "TaggerSettings",
    "UnclearChoice",
    "VerdictDict",
    "analyze",
    "load_dataset",
    "merge_votes",
    "read_settings",
    "train",
]

_HOMES = {
    "AbsaMetric": ".training.evaluation.metric",
    "Analysis": ".analysis.result",
    "Analyzer": ".analysis.analyzer",
    "CategorySettings": ".training.aagcn.settings",
    "DomainGraph": ".models.graph",
    "FEATURES": ".analysis.features",
    "InputError": ".errors",
    "MentionDict": ".analysis.records",
    "ReviewFile": ".data.review_files",
    "StatementDict": ".analysis.records",
    "TaggerSettings": ".training.tagger.run",
    "UnclearChoice": ".errors",
    "VerdictDict": ".analysis.records",
    "analyze": ".analysis.analyzing",
    "load_dataset": ".data.public.builders",
    "merge_votes": ".data.labels.votes",
    "read_settings": ".training.settings",
    "train": ".publishing.trained_models",
}


def __getattr__(name: str) -> Any:
    # On demand, so that `kgabsa --help` does not wait for torch.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    """So that a notebook completes the names that are not imported yet."""
    return sorted({*globals(), *__all__})
