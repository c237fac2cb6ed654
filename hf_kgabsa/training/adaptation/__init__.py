"""Adapting a tagger to a domain that has no labels."""

from hf_kgabsa.training.adaptation.rounds import FOR_USERS, Adaptation, adapt, sentences_of

__all__ = ["FOR_USERS", "Adaptation", "adapt", "sentences_of"]
