"""Training a `KgPivotBert` through `Trainer`."""

from __future__ import annotations

import random
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from transformers import Trainer, TrainingArguments, set_seed
from transformers.trainer_pt_utils import LengthGroupedSampler

from hf_kgabsa.models import KgPivotBert, KgPivotBertProcessor
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.collator import TaggerCollator
from hf_kgabsa.training.examples import Example
from hf_kgabsa.training.stochastic_marks import StochasticMarks


@dataclass(frozen=True)
class Recipe:
    """
    Args:
        learning_rate: The encoder's. The heads and pivot tokens start untrained, and take `head_learning_rate`.
        frozen_layers: How many of the encoder's lowest layers stay as they are. Its embeddings always do.
        mark_precision: Howard et al.'s p.
        mark_recall: Their r. At 0 the model never sees a mark.
        unmarked_share: See `TaggerCollator`, for `mask_share` and `show_marks` too.
    """

    epochs: float = 3
    batch_size: int = 16
    learning_rate: float = 1.5e-4
    head_learning_rate: float = 1e-3
    frozen_layers: int = 0
    mark_precision: float = 0.4
    mark_recall: float = 0.6
    unmarked_share: float = 0.3
    mask_share: float = 0.0
    show_marks: bool = True
    seed: int = 0


class _LengthGroupedTrainer(Trainer):
    # Trainer's own grouping reads lengths from ready-made ids, and ours are made in the collator.
    def _get_train_sampler(self, train_dataset: Any = None) -> LengthGroupedSampler:
        examples = self.train_dataset if train_dataset is None else train_dataset
        return LengthGroupedSampler(self.args.train_batch_size, lengths=[len(example.words) for example in examples])


def precision_arguments() -> dict[str, bool]:
    """For `TrainingArguments`: bfloat16 where the hardware has it, since elsewhere it is slower than float32."""
    if torch.cuda.is_available():
        return {"bf16": torch.cuda.is_bf16_supported(including_emulation=False)}
    return {"bf16": True, "use_cpu": True} if torch.cpu.get_capabilities().get("avx512_bf16") else {}


def untrained_tagger(backbone: str, revision: str | None, seed: int) -> Tagger:
    set_seed(seed)
    return Tagger(KgPivotBert.from_backbone(backbone, revision), KgPivotBertProcessor.from_backbone(backbone, revision))


def train_tagger(tagger: Tagger, examples: Sequence[Example], recipe: Recipe) -> None:
    """Train `tagger` in place, and leave it ready to tag."""
    model = tagger.model
    model.config.predicts_polarity = any(example.targets.polarity.any() for example in examples)
    model.config.predicts_opinions = any(example.targets.opinion.any() for example in examples)
    for name, module in model.encoder.named_modules():
        if name.endswith("attention.self.dropout"):
            module.p = 0.0  # Dropout inside attention rules out the fused kernel on a CPU.
    model.encoder.embeddings.requires_grad_(False)
    if recipe.frozen_layers:
        model.encoder.encoder.layer[: recipe.frozen_layers].requires_grad_(False)

    encoder: list[torch.Tensor] = []
    heads: list[torch.Tensor] = []
    for name, parameter in model.named_parameters():
        if parameter.requires_grad:
            (encoder if name.startswith("encoder.") else heads).append(parameter)
    groups = [{"params": encoder, "lr": recipe.learning_rate}, {"params": heads, "lr": recipe.head_learning_rate}]
    marks = StochasticMarks(examples, recipe.mark_precision, recipe.mark_recall) if recipe.mark_recall else None
    collator = TaggerCollator(
        tagger.processor, marks, recipe.unmarked_share, recipe.mask_share, random.Random(recipe.seed), recipe.show_marks
    )
    with tempfile.TemporaryDirectory() as scratch:
        arguments = TrainingArguments(
            output_dir=scratch,
            num_train_epochs=recipe.epochs,
            per_device_train_batch_size=recipe.batch_size,
            warmup_steps=0.06,
            max_grad_norm=10.0,
            seed=recipe.seed,
            **precision_arguments(),
            logging_steps=100,
            save_strategy="no",
            report_to="none",
            remove_unused_columns=False,
            dataloader_pin_memory=False,
        )
        trainer = _LengthGroupedTrainer(
            model,
            arguments,
            data_collator=collator,
            train_dataset=examples,
            optimizer_cls_and_kwargs=(torch.optim.AdamW, {"params": groups, "weight_decay": 0.01, "fused": True}),
        )
        trainer.train()
    trainer.accelerator.unwrap_model(model, keep_fp32_wrapper=False).eval()
