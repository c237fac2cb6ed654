"""SetFit's ABSA as a peer. It runs in an environment of its own, which setfit-requirements.txt describes.

Every file is JSON Lines. Offsets count code points.

    texts     {"text": "Cozy bed."}
    labels    {"text": "Cozy bed.", "aspects": [{"start": 5, "end": 8, "polarity": "positive"}]}
    output    {"aspects": [{"aspect": "bed", "start": 5, "end": 8, "polarity": "positive", "score": 0.9}]}

A labelled span with a null polarity may or may not be an aspect, and nothing is learnt from it.
"""

from __future__ import annotations

import argparse
import json
import os
import random
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import torch
from datasets import Dataset
from safetensors.numpy import load_file, save_file
from sentence_transformers import SentenceTransformer
from setfit import AspectExtractor, AspectModel, PolarityModel, Trainer, TrainingArguments
from setfit.losses import SupConLoss
from setfit.span.modeling import SpanSetFitModel
from sklearn.linear_model import LogisticRegression
from spacy.pipeline import Sentencizer
from spacy.tokens import Doc

BACKBONE = ("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41")
STAGES = {"aspect": AspectModel, "polarity": PolarityModel}
PACKAGES = ("setfit", "sentence-transformers", "transformers", "torch", "scikit-learn", "spacy")
BATCH_SIZE = 32
# A longer sentence is cut, which keeps it well within the body's 256 word pieces.
MAX_SENTENCE_TOKENS = 100

SEED = 0
# These amounts take about a quarter of an hour of one core.
STEPS = {"aspect": 400, "polarity": 200}
MAX_HEAD_EXAMPLES = 16_000
LEARNING_RATE = 1e-4
# Training pads each batch to its longest member, so leaving long inputs to the head buys more steps.
MAX_CONTRASTIVE_WORDS = 30

Example = tuple[str, str]


@dataclass(frozen=True)
class Sentence:
    """Part of the text numbered `row`, from its character `start`, with the runs of nouns that SetFit proposes."""

    row: int
    start: int
    doc: Doc
    candidates: list[slice]

    def characters(self, tokens: slice) -> tuple[int, int]:
        span = self.doc[tokens]
        return self.start + span.start_char, self.start + span.end_char

    def model_input(self, model: SpanSetFitModel, tokens: slice) -> str:
        return next(model.prepend_aspects([self.doc], [[tokens]]))


def load_extractor() -> AspectExtractor:
    extractor = AspectExtractor(os.environ.get("KGABSA_SPACY_MODEL") or "en_core_web_sm")
    # Candidates need parts of speech alone; the parser and the entity recogniser would be most of spaCy's time.
    extractor.nlp.select_pipes(disable=["parser", "ner", "lemmatizer"])
    extractor.nlp.batch_size = 256
    return extractor


def read_sentences(extractor: AspectExtractor, texts: Sequence[str]) -> list[Sentence]:
    pieces = [
        (row, sentence[first : first + MAX_SENTENCE_TOKENS])
        for row, doc in enumerate(Sentencizer().pipe(extractor.nlp.tokenizer.pipe(texts)))
        for sentence in doc.sents
        for first in range(0, len(sentence), MAX_SENTENCE_TOKENS)
    ]
    tagged = zip(pieces, *extractor([piece.text for _, piece in pieces]), strict=True)
    return [Sentence(row, piece.start_char, doc, candidates) for (row, piece), doc, candidates in tagged]


def labelled_spans(sentence: Sentence, aspects: Sequence[dict[str, Any]]) -> Iterator[tuple[slice, str | None]]:
    """As in AbsaTrainer: labelled spans with their polarity, and with None the candidates that overlap no label."""
    for aspect in aspects:
        start, end = aspect["start"] - sentence.start, aspect["end"] - sentence.start
        if aspect["polarity"] and start >= 0 and (span := sentence.doc.char_span(start, end)):
            yield slice(span.start, span.end), aspect["polarity"]
    for tokens in sentence.candidates:
        start, end = sentence.characters(tokens)
        if not any(aspect["start"] < end and start < aspect["end"] for aspect in aspects):
            yield tokens, None


def make_examples(
    extractor: AspectExtractor, models: dict[str, SpanSetFitModel], reviews: Sequence[dict[str, Any]]
) -> dict[str, list[Example]]:
    """AbsaTrainer takes a row for each aspect, so it would never see the sentences that have none."""
    examples: dict[str, list[Example]] = {stage: [] for stage in STAGES}
    for sentence in read_sentences(extractor, [review["text"] for review in reviews]):
        for tokens, polarity in labelled_spans(sentence, reviews[sentence.row]["aspects"]):
            label = "aspect" if polarity else "no aspect"
            examples["aspect"].append((sentence.model_input(models["aspect"], tokens), label))
            if polarity:
                examples["polarity"].append((sentence.model_input(models["polarity"], tokens), polarity))
    return {stage: list(dict.fromkeys(its)) for stage, its in examples.items()}


def contrastive_sample(examples: Sequence[Example], count: int) -> tuple[list[str], list[int]]:
    """Whole batches, half from each of the two commonest classes: a class seen once in a batch makes the loss NaN."""
    short = [(text, label) for text, label in examples if len(text.split()) <= MAX_CONTRASTIVE_WORDS]
    classes = Counter(label for _, label in short).most_common(2)
    each, rng = min(count // 2, classes[-1][1]), random.Random(SEED)
    each -= each % (BATCH_SIZE // 2)
    parts = [rng.sample([text for text, label in short if label == name], each) for name, _ in classes]
    return [*parts[0], *parts[1]], [0] * each + [1] * each


def fit(model: SpanSetFitModel, examples: Sequence[Example], steps: int, bfloat16: bool) -> dict[str, Any]:
    """Tunes the body, then fits the head. Returns the amounts."""
    texts, labels = contrastive_sample(examples, steps * BATCH_SIZE)
    for_head = random.Random(SEED).sample(examples, min(len(examples), MAX_HEAD_EXAMPLES))
    # Cached casts would outlive the weights that each step changes.
    with tempfile.TemporaryDirectory() as scratch, torch.autocast("cpu", enabled=bfloat16, cache_enabled=False):
        arguments = TrainingArguments(
            output_dir=scratch,
            batch_size=BATCH_SIZE,
            max_steps=steps,
            body_learning_rate=LEARNING_RATE,
            # It compares all pairs in a batch. The default loss takes 16, and lists every pair of the data first.
            loss=SupConLoss,
            seed=SEED,
            save_strategy="no",
            report_to="none",
        )
        trainer = Trainer(model, arguments, Dataset.from_dict({"text": texts, "label": labels}))
        trainer.train_embeddings(texts, labels)
        trainer.train_classifier([text for text, _ in for_head], [label for _, label in for_head])
    return {
        "examples": Counter(label for _, label in examples),
        "steps": steps,
        "contrastive_examples": len(texts),
        "head_examples": len(for_head),
    }


def save_stage(model: SpanSetFitModel, folder: Path) -> None:
    """SetFit's own `save_pretrained` would pickle the head."""
    model.model_body.save(str(folder), create_model_card=False)
    head = model.model_head
    weights = {"coef": np.ascontiguousarray(head.coef_), "intercept": head.intercept_}
    save_file(weights, folder / "head.safetensors")
    write_json(folder / "classes.json", head.classes_.tolist())


def load_stage(stage: str, model: Path) -> SpanSetFitModel:
    folder, head = model / stage, LogisticRegression()
    weights = load_file(folder / "head.safetensors")
    head.coef_, head.intercept_ = weights["coef"], weights["intercept"]
    head.classes_ = np.array(json.loads((folder / "classes.json").read_bytes()))
    return STAGES[stage](model_body=SentenceTransformer(str(folder), local_files_only=True), model_head=head)


def untrained_stage(stage: str) -> SpanSetFitModel:
    body = SentenceTransformer(BACKBONE[0], revision=BACKBONE[1])
    return STAGES[stage](model_body=body, model_head=LogisticRegression(max_iter=1000))


def train(data: Path, model: Path) -> None:
    """Trains both stages on a file of labels. The folder appears only when it is whole."""
    if model.exists():
        raise SystemExit(f"{model} exists; remove it, or name another folder.")
    extractor, reviews = load_extractor(), read_lines(data)
    models = {stage: untrained_stage(stage) for stage in STAGES}
    examples = make_examples(extractor, models, reviews)
    bfloat16 = not torch.cuda.is_available() and torch.cpu._is_avx512_bf16_supported()
    unfinished, amounts = model.with_name(f"{model.name}.partial"), {}
    for stage, its in models.items():
        amounts[stage] = fit(its, examples[stage], STEPS[stage], bfloat16)
        save_stage(its, unfinished / stage)
    record = {
        "backbone": BACKBONE,
        "spacy_model": "{lang}_{name} {version}".format(**extractor.nlp.meta),
        "versions": {package: version(package) for package in PACKAGES},
        "seed": SEED,
        "loss": SupConLoss.__name__,
        "learning_rate": LEARNING_RATE,
        "batch_size": BATCH_SIZE,
        "max_contrastive_words": MAX_CONTRASTIVE_WORDS,
        "bfloat16": bfloat16,
        "texts": len(reviews),
        "stages": amounts,
    }
    write_json(unfinished / "training.json", record)
    write_json(unfinished / "threshold.json", 0.5)
    unfinished.rename(model)


def probabilities(model: SpanSetFitModel, spans: Sequence[tuple[Sentence, slice]]) -> list[dict[str, float]]:
    """One call for all spans lets the body batch them by length, and a repeated input is encoded once."""
    inputs = [sentence.model_input(model, tokens) for sentence, tokens in spans]
    if not (distinct := list(dict.fromkeys(inputs))):
        return []
    rows = model.predict_proba(distinct, batch_size=BATCH_SIZE, as_numpy=True, show_progress_bar=False)
    classes, by_input = model.model_head.classes_.tolist(), dict(zip(distinct, rows.tolist(), strict=True))
    return [dict(zip(classes, by_input[text], strict=True)) for text in inputs]


def predict(model: Path, texts: Path, out: Path, threshold: float | None) -> None:
    """Writes a line for each text. The steps are those of `AbsaModel.predict`, which keeps no offsets or scores."""
    if threshold is None:
        threshold = json.loads((model / "threshold.json").read_bytes())
    reviews = [record["text"] for record in read_lines(texts)]
    candidates = [(s, tokens) for s in read_sentences(load_extractor(), reviews) for tokens in s.candidates]
    scored = zip(candidates, probabilities(load_stage("aspect", model), candidates), strict=True)
    kept = [(span, its["aspect"]) for span, its in scored if its["aspect"] >= threshold]
    polarities = probabilities(load_stage("polarity", model), [span for span, _ in kept])
    found: list[list[dict[str, Any]]] = [[] for _ in reviews]
    for ((sentence, tokens), score), its in zip(kept, polarities, strict=True):
        start, end = sentence.characters(tokens)
        place = {"aspect": reviews[sentence.row][start:end], "start": start, "end": end}
        found[sentence.row].append({**place, "polarity": max(its, key=its.__getitem__), "score": score})
    out.write_text("".join(json.dumps({"aspects": aspects}) + "\n" for aspects in found), encoding="utf-8")


def read_lines(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def write_json(path: Path, value: Any) -> None:
    path.write_text(json.dumps(value, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("train", help="train on labelled texts")
    command.add_argument("data", type=Path, help="the file of labels")
    command.add_argument("model", type=Path, help="the folder to make")
    command.set_defaults(run=train)
    command = commands.add_parser("predict", help="find each text's aspects and their polarity")
    command.add_argument("model", type=Path, help="the folder that train made")
    command.add_argument("texts", type=Path, help="the file of texts")
    command.add_argument("out", type=Path, help="the file to write")
    command.add_argument("--threshold", type=float, help="the least score of an aspect (default: the model's own)")
    command.set_defaults(run=predict)
    options = vars(parser.parse_args())
    options.pop("run")(**options)
