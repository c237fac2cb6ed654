"""Trains a tagger with transformers' `Trainer`, and scores it with `AbsaMetric` in `compute_metrics`."""

from __future__ import annotations

from typing import Any

import torch
from datasets import DatasetDict
from torch.nn.utils.rnn import pad_sequence
from transformers import EvalPrediction, Trainer, TrainingArguments

from hf_kgabsa import AbsaMetric, load_dataset
from hf_kgabsa.data.labels.tags import tagged_spans
from hf_kgabsa.models import KgPivotBert

TAGS = ("O", "B-ASP", "I-ASP")
# The model takes a probability for each tag. The data's last two tags are of opinions, which count as O here.
PROBABILITIES = torch.eye(len(TAGS))[[0, 1, 2, 0, 0]]


def compute_metrics(evaluation: EvalPrediction) -> dict[str, float]:
    is_word = evaluation.label_ids.sum(-1) > 0

    def mentions(scores: Any) -> list[list[dict[str, int]]]:
        rows = ([TAGS[tag] for tag in row[kept].argmax(-1)] for row, kept in zip(scores, is_word, strict=True))
        return [[{"start": span.start, "end": span.end} for span in tagged_spans(tags)] for tags in rows]

    found, gold = mentions(evaluation.predictions), mentions(evaluation.label_ids)
    return AbsaMetric().compute(predictions=found, references=gold)["aspect"]


def make_trainer(backbone: str, data: DatasetDict, out: str, **arguments: Any) -> Trainer:
    model = KgPivotBert.from_backbone(backbone, reads_marks=False, predicts_polarity=False, predicts_opinions=False)

    def collate(rows: list[dict[str, Any]]) -> dict[str, torch.Tensor]:
        labels = pad_sequence([PROBABILITIES[row["tags"]] for row in rows], batch_first=True)
        return {**model.processor([row["tokens"] for row in rows]), "labels": labels}

    return Trainer(
        model,
        TrainingArguments(out, label_names=["labels"], remove_unused_columns=False, save_strategy="no", **arguments),
        data_collator=collate,
        train_dataset=data["train"],
        eval_dataset=data["test"],
        compute_metrics=compute_metrics,
        preprocess_logits_for_metrics=lambda outputs, _: outputs[0],  # The aspects' logits.
    )


if __name__ == "__main__":
    trainer = make_trainer("sentence-transformers/all-MiniLM-L6-v2", load_dataset("devices_v2"), "build/trainer")
    trainer.train()
    print(trainer.evaluate())
