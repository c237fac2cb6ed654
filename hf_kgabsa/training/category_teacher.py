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
from hf_kgabsa.analysis.runtime import Runtime
from hf_kgabsa.data.category_labels import load_category_splits
from hf_kgabsa.data.labelled import LabelledReview
from hf_kgabsa.data.public_sets import load_public_set
from hf_kgabsa.models.encoders import best_device
from hf_kgabsa.models.pieces import batches_by_length, padded
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.training.default_recipe import DMASTE_DOMAINS

TEACHER = "cross-encoder/nli-MiniLM2-L6-H768"
# As much as the teacher gets through in twenty minutes on one core.
SENTENCES, MOST_WORDS = 14_000, 30
# For each sentence: names drawn from the nearest, from the next nearest, and from the commonest.
NAMES_EACH = (2, 2, 3)


@dataclass(frozen=True)
class Question:
    """`likeness` is the cosine of the two under MiniLM, less the name's mean over all sentences."""

    text: str
    name: str
    likeness: float = 0.0


class Teacher(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self._tokenizer = AutoTokenizer.from_pretrained(TEACHER)
        model = AutoModelForSequenceClassification.from_pretrained(TEACHER, use_safetensors=True).to(best_device())
        self.encoder, self.classifier, self.device = model.base_model, model.classifier, model.device
        self._classes = [model.config.label2id[name] for name in ("contradiction", "neutral", "entailment")]
        self.runtime = Runtime.choose("auto", self)
        self.runtime.prepare(self, self._tokenizer)

    def forward(self, questions: Sequence[Question], hypothesis: str) -> np.ndarray:
        """Logits for contradiction, neutral and entailment. `hypothesis` has {} for the name."""
        texts, claims = [q.text for q in questions], [hypothesis.format(q.name) for q in questions]
        ids = self._tokenizer(texts, claims, truncation="only_first", max_length=128)["input_ids"]
        batches, logits = list(batches_by_length(list(map(len, ids)), self.device)), np.empty((len(ids), 3), np.float32)
        answers = self.runtime.map(self._logits, ([ids[index] for index in batch] for batch in batches))
        for batch, its_logits in zip(batches, answers, strict=True):
            logits[batch] = its_logits
        return logits

    @torch.inference_mode()
    def _logits(self, rows: Sequence[Sequence[int]]) -> np.ndarray:
        ids = padded(rows, self._tokenizer.pad_token_id).to(self.device)
        states = self.encoder(ids, attention_mask=ids != self._tokenizer.pad_token_id).last_hidden_state
        return self.classifier(states)[:, self._classes].float().cpu().numpy()


def permitted_reviews() -> list[LabelledReview]:
    """The labelled text that shipped weights may learn from."""
    sets = [(domain, split) for domain in DMASTE_DOMAINS for split in ("train", "dev")]
    return [review for name in [*sets, ("mams", "train"), ("devices", "train")] for review in load_public_set(*name)]


def make_questions(seed: int = 0) -> list[Question]:
    """A sample of the permitted sentences, each with names that it likely, perhaps and hardly mentions."""
    reviews, rng = permitted_reviews(), random.Random(seed)
    texts = [review.text[s.span.start : s.span.end] for review in reviews for s in split_sentences(review.text)]
    texts += [label.text for label in load_category_splits("mams")["train"]]
    texts = rng.sample([text for text in dict.fromkeys(texts) if 1 < len(text.split()) <= MOST_WORDS], SENTENCES)
    counts = _names(reviews)
    names, encode = list(counts), load_sentence_encoder()
    cosines = encode(texts) @ encode(names).T
    nearest, likeness = torch.from_numpy(cosines).topk(100).indices.tolist(), cosines - cosines.mean(0)
    weights = [count**0.75 for count in counts.values()]
    often = iter(rng.choices(range(len(names)), weights, k=NAMES_EACH[2] * len(texts)))
    questions = []
    for text, near, its_likeness in zip(texts, nearest, likeness, strict=True):
        chosen = rng.sample(near[:10], NAMES_EACH[0]) + rng.sample(near[10:], NAMES_EACH[1])
        chosen += [next(often) for _ in range(NAMES_EACH[2])]
        questions += [Question(text, names[i], float(its_likeness[i])) for i in dict.fromkeys(chosen)]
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
