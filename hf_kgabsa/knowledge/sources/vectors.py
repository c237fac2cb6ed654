"""A sentence encoder as a source of vectors. It lives in `models`, because a Hub repo needs it for categories."""

from hf_kgabsa.models.sentence_encoder import MINILM, SentenceEncoder

__all__ = ["MINILM", "SentenceEncoder"]
