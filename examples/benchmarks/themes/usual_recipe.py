"""The usual recipe for themes: k-means on sentence vectors, and an off-the-shelf model for each sentence's polarity."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from sklearn.cluster import KMeans
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from hf_kgabsa.knowledge.sources.vectors import MINILM, SentenceEncoder
from hf_kgabsa.models.pieces import batches_by_length
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.training.evaluation.themes import LARGEST_THEMES, Findings

SST2 = ("distilbert/distilbert-base-uncased-finetuned-sst-2-english", "714eb0fa89d2f80546fda750413ed43d93601a13")
SEED = 0
# The model has no neutral class, and calls many plain facts negative.
COMPLAINT_THRESHOLD = 0.99

METHOD: dict[str, Any] = {
    "model": {"backbone": MINILM[0], "backbone_revision": MINILM[1], "precision": "float32"},
    "polarity_model": SST2,
    "clusters": LARGEST_THEMES,
    "complaint_threshold": COMPLAINT_THRESHOLD,
    "seeds": [SEED],
}


def find(texts: Sequence[str]) -> Findings:
    """Every sentence has a theme and a polarity."""
    spans = [(row, sentence.span) for row, text in enumerate(texts) for sentence in split_sentences(text)]
    sentences = [texts[row][span.start : span.end] for row, span in spans]
    clusters = KMeans(LARGEST_THEMES, n_init=10, random_state=SEED).fit_predict(SentenceEncoder(*MINILM)(sentences))
    themes, complains = [set() for _ in texts], [False] * len(texts)
    for (row, _), cluster, negative in zip(spans, clusters, _negative(sentences).tolist(), strict=True):
        themes[row].add((str(cluster), "negative" if negative > 0.5 else "positive"))
        complains[row] |= negative >= COMPLAINT_THRESHOLD
    return Findings(themes, complains)


@torch.inference_mode()
def _negative(sentences: Sequence[str]) -> np.ndarray:
    """The probability that each is negative."""
    tokenizer = AutoTokenizer.from_pretrained(SST2[0], revision=SST2[1])
    model = AutoModelForSequenceClassification.from_pretrained(SST2[0], revision=SST2[1])
    ids, negative = tokenizer(list(sentences), truncation=True)["input_ids"], np.empty(len(sentences))
    for batch in batches_by_length(list(map(len, ids)), model.device):
        inputs = tokenizer.pad({"input_ids": [ids[index] for index in batch]}, return_tensors="pt")
        negative[batch] = model(**inputs).logits.softmax(-1)[:, model.config.label2id["NEGATIVE"]].numpy()
    return negative
