"""Knowledge from elsewhere: ConceptNet, SenticNet and vectors."""

from hf_kgabsa.knowledge.sources.source import Source

__all__ = ["Source"]
