"""Loading models, and the runtimes that run them."""

from hf_kgabsa.analysis.engine.core import Engine

__all__ = ["Engine"]
