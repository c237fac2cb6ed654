"""Model-made labels for the shipped category model: an NLI model judges names against the permitted train text."""

from __future__ import annotations

import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from hf_kgabsa.analysis.loading import load_sentence_encoder
from hf_kgabsa.data.category_labels import load_category_splits
from hf_kgabsa.data.labelled import LabelledReview
from hf_kgabsa.data.public_sets import load_public_set
from hf_kgabsa.models.encoders import best_device
from hf_kgabsa.models.pieces import batches_by_length
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.training.default_recipe import DMASTE_DOMAINS

TEACHER = "facebook/bart-large-mnli"
# For each sentence: names drawn from the nearest, from the next nearest, and from the commonest.
NAMES_EACH = (4, 4, 4)


@dataclass(frozen=True)
class Question:
    text: str
    name: str


class Teacher:
    def __init__(self) -> None:
        device = best_device()
        self._tokenizer = AutoTokenizer.from_pretrained(TEACHER)
        dtype = torch.float16 if device == "cuda" else torch.float32
        self._model = AutoModelForSequenceClassification.from_pretrained(TEACHER, dtype=dtype).to(device)

    @torch.inference_mode()
    def __call__(self, questions: Sequence[Question], hypothesis: str) -> np.ndarray:
        """Logits for contradiction, neutral and entailment. `hypothesis` has {} for the name."""
        texts, claims = [q.text for q in questions], [hypothesis.format(q.name) for q in questions]
        ids = self._tokenizer(texts, claims, truncation="only_first", max_length=128)["input_ids"]
        logits = np.empty((len(ids), 3), np.float32)
        for batch in batches_by_length(list(map(len, ids)), self._model.device):
            rows = np.full((len(batch), len(ids[batch[-1]])), self._tokenizer.pad_token_id)
            for row, index in zip(rows, batch, strict=True):
                row[: len(ids[index])] = ids[index]
            inputs = torch.from_numpy(rows).to(self._model.device)
            mask = inputs != self._tokenizer.pad_token_id
            logits[batch] = self._model(inputs, mask, use_cache=False).logits.float().cpu().numpy()
        return logits


def permitted_reviews() -> list[LabelledReview]:
    """The labelled text that shipped weights may learn from."""
    sets = [(domain, split) for domain in DMASTE_DOMAINS for split in ("train", "dev")]
    return [review for name in [*sets, ("mams", "train"), ("devices", "train")] for review in load_public_set(*name)]


def make_questions(seed: int = 0) -> list[Question]:
    """Each permitted sentence, with names that it likely, perhaps and hardly mentions."""
    reviews, rng = permitted_reviews(), random.Random(seed)
    texts = [review.text[s.span.start : s.span.end] for review in reviews for s in split_sentences(review.text)]
    texts += [label.text for label in load_category_splits("mams")["train"]]
    texts = [text for text in dict.fromkeys(texts) if 1 < len(text.split()) <= 60]
    counts = _names(reviews)
    names, encode = list(counts), load_sentence_encoder()
    nearest = torch.from_numpy(encode(texts) @ encode(names).T).topk(100).indices.tolist()
    often = iter(rng.choices(names, [count**0.75 for count in counts.values()], k=NAMES_EACH[2] * len(texts)))
    questions = []
    for text, near in zip(texts, nearest, strict=True):
        chosen = [names[i] for i in rng.sample(near[:10], NAMES_EACH[0]) + rng.sample(near[10:], NAMES_EACH[1])]
        chosen += [next(often) for _ in range(NAMES_EACH[2])]
        questions += [Question(text, name) for name in dict.fromkeys(chosen)]
    return questions


def _names(reviews: Sequence[LabelledReview]) -> Counter[str]:
    """The data's own aspects; and, since categories are often qualities, a noun made from each opinion adjective."""
    counts: Counter[str] = Counter()
    for review in reviews:
        for mention in review.mentions:
            if re.fullmatch(
                r"[a-z]{3,}( [a-z]{3,})?", aspect := review.text[mention.span.start : mention.span.end].lower()
            ):
                counts[aspect] += 1
        for adjective in re.findall(
            r"\b(?:very|too|so|quite|extremely) ([a-z]{3,}) (?:[.,!]|and)", review.text.lower()
        ):
            counts[
                re.sub(r"y$", "i", adjective).removesuffix("able")
                + ("ability" if adjective.endswith("able") else "ness")
            ] += 1
    return Counter({name: count for name, count in counts.items() if count >= 3})
