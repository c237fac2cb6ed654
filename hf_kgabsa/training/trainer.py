"""Running `Trainer` for any of our models: two learning rates, mixed precision, early stopping and resume."""

from __future__ import annotations

import os
import tempfile
import warnings
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from transformers import PreTrainedModel, Trainer, TrainerCallback, TrainingArguments, set_seed
from transformers.trainer_pt_utils import LengthGroupedSampler

from hf_kgabsa.errors import InputError
from hf_kgabsa.processes import is_first_process, uses_gpu
from hf_kgabsa.training.checkpoints import (
    History,
    last_checkpoint,
    load_history,
    load_optimizer,
    save_checkpoint,
    step_of,
)

# A new tagger first learns to find nothing. On little data that lasts for epochs, and is no reason to stop.
LEAST_STEPS = 100


def setting(default: Any, explanation: str) -> Any:
    """A dataclass field, with the help that `HfArgumentParser` shows."""
    return field(default=default, metadata={"help": explanation})


@dataclass(frozen=True, kw_only=True)
class Schedule:
    epochs: float = setting(3, "at most this many passes over the data")
    batch_size: int = setting(16, "the batch size of each process")
    learning_rate: float = setting(1.5e-4, "the learning rate of the pretrained encoder")
    head_learning_rate: float = setting(1e-3, "the learning rate of the weights that start untrained")
    warmup: float = setting(0.06, "the share of the steps over which the rates rise")
    decay: Literal["linear", "constant"] = setting("linear", "how the learning rates fall after the warm-up")
    weight_decay: float = setting(0.01, "AdamW's weight decay")
    max_grad_norm: float = setting(10.0, "gradients are clipped to this")
    patience: int = setting(2, "stop after this many epochs with no better dev score")
    group_by_length: bool = setting(True, "batch sentences of like length, which is faster")
    precision: Literal["auto", "fp32", "bf16", "fp16"] = setting("auto", "auto is the launcher's, or bf16 if native")
    seed: int = setting(0, "the random seed for new weights, the order of the data, marks and dropout")


def precision_arguments(precision: str = "auto") -> dict[str, bool]:
    """For `TrainingArguments`. Unasked, bfloat16 only where the hardware has it: elsewhere it is slower."""
    on_gpu = uses_gpu()
    if precision == "auto" and os.environ.get("ACCELERATE_MIXED_PRECISION", "no") != "no":
        precision = os.environ["ACCELERATE_MIXED_PRECISION"]
    if precision == "auto" and on_gpu:
        precision = "bf16" if torch.cuda.is_bf16_supported(including_emulation=False) else "fp16"
    if precision == "auto":
        precision = "bf16" if torch.cpu.get_capabilities().get("avx512_bf16") else "fp32"
    return {"bf16": precision == "bf16", "fp16": precision == "fp16", "use_cpu": not on_gpu}


class OneDeviceArguments(TrainingArguments):
    """Each process trains on one device, in the precision that it was given."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not (self.bf16 or self.fp16):
            self.mixed_precision = "no"  # It would otherwise be the launcher's.

    @property
    def n_gpu(self) -> int:
        """With more, `Trainer` would wrap the model in `DataParallel` and multiply the batch."""
        return min(super().n_gpu, 1)


def mixed_precision(model: PreTrainedModel, precision: str) -> torch.autocast:
    """For passes over text between trainings, in the trainings' precision."""
    chosen = precision_arguments(precision)
    dtype = torch.float16 if chosen["fp16"] else torch.bfloat16
    return torch.autocast(model.device.type, dtype, chosen["bf16"] or chosen["fp16"], cache_enabled=False)


def freeze_lowest(encoder: PreTrainedModel, layers: int) -> None:
    """Training leaves the embeddings and that many layers as they are, and runs them without dropout."""
    depth = encoder.config.num_hidden_layers
    stacks = (m for m in encoder.modules() if isinstance(m, torch.nn.ModuleList) and len(m) == depth)
    stack = next(stacks, torch.nn.ModuleList())
    if layers > len(stack):
        raise InputError(
            f"The encoder has {len(stack)} layers that can be frozen, not {layers}; lower `frozen_layers`."
        )
    frozen = torch.nn.ModuleList([encoder.embeddings, *stack[:layers]]).requires_grad_(False)
    for module in frozen.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = 0.0


def fit(
    model: PreTrainedModel,
    examples: Sequence[Any],
    collator: Callable[[Sequence[Any]], Any],
    schedule: Schedule,
    judge: Callable[[], float] | None = None,
    checkpoints: Path | None = None,
    length: Callable[[Any], int] = lambda example: len(example.words),
    epsilon: float = 1e-8,
) -> list[float]:
    """
    Trains `model` in place, leaves it ready to answer, and returns the judge's score after each epoch.

    Args:
        judge: Scores the model as it stands. With one, the best epoch's weights are kept.
        checkpoints: A folder for the state after each epoch. A run resumes from the state that it finds there.
        length: What `group_by_length` sorts examples by.
        epsilon: AdamW's epsilon.
    """
    pretrained: list[torch.Tensor] = []
    new: list[torch.Tensor] = []
    for name, parameter in model.named_parameters():
        if parameter.requires_grad:
            (pretrained if name.startswith("encoder.") and ".marks." not in name else new).append(parameter)
    groups = [{"params": pretrained, "lr": schedule.learning_rate}, {"params": new, "lr": schedule.head_learning_rate}]
    optimizer = {"params": groups, "weight_decay": schedule.weight_decay, "eps": epsilon, "fused": True}
    epochs = _Epochs(schedule, judge, checkpoints)
    with tempfile.TemporaryDirectory() as scratch:
        arguments = OneDeviceArguments(
            output_dir=scratch,
            num_train_epochs=schedule.epochs,
            per_device_train_batch_size=schedule.batch_size,
            warmup_steps=schedule.warmup,
            lr_scheduler_type="linear" if schedule.decay == "linear" else "constant_with_warmup",
            max_grad_norm=schedule.max_grad_norm,
            seed=schedule.seed,
            **precision_arguments(schedule.precision),
            logging_strategy="epoch",
            logging_nan_inf_filter=False,  # It waits for the GPU at every step.
            disable_tqdm=False,
            save_strategy="no",
            report_to="none",
            remove_unused_columns=False,
            dataloader_pin_memory=False,
        )
        trainer = (_LengthGroupedTrainer if schedule.group_by_length else Trainer)(
            model,
            arguments,
            data_collator=collator,
            train_dataset=examples,
            callbacks=[epochs],
            optimizer_cls_and_kwargs=(torch.optim.AdamW, optimizer),
        )
        trainer.example_length = length
        if not (epochs.resumed and epochs.out_of_patience(step_of(epochs.resumed))):
            # On a CPU, the fused attention's backward pass in bfloat16 can take a third of a step.
            with sdpa_kernel(SDPBackend.MATH) if arguments.use_cpu and arguments.bf16 else nullcontext():
                trainer.train(resume_from_checkpoint=epochs.resumed and str(epochs.resumed))
    trainer.accelerator.unwrap_model(model, keep_fp32_wrapper=False).eval()
    # Accelerate leaves this flag, and would run a later training in full precision and with no shared gradients.
    vars(model).pop("_is_accelerate_prepared", None)
    if epochs.history.best:
        model.load_state_dict(epochs.history.best)
    return epochs.history.scores


class _LengthGroupedTrainer(Trainer):
    example_length: Callable[[Any], int]

    # Trainer's own grouping reads lengths from ready-made ids, and ours are made in the collator.
    def _get_train_sampler(self, train_dataset: Any = None) -> LengthGroupedSampler:
        examples = self.train_dataset if train_dataset is None else train_dataset
        return LengthGroupedSampler(self.args.train_batch_size, lengths=list(map(self.example_length, examples)))


class _Epochs(TrainerCallback):
    def __init__(self, schedule: Schedule, judge: Callable[[], float] | None, checkpoints: Path | None) -> None:
        self._schedule, self._judge, self._checkpoints = schedule, judge, checkpoints
        self.resumed = last_checkpoint(checkpoints) if checkpoints else None
        self.history = load_history(self.resumed) if self.resumed else History()

    def out_of_patience(self, step: int) -> bool:
        return step >= LEAST_STEPS and self.history.epochs_since_best >= self._schedule.patience

    def on_train_begin(self, args: Any, state: Any, control: Any, **run: Any) -> None:
        if self.resumed:
            load_optimizer(self.resumed, run["optimizer"])
            run["lr_scheduler"].last_epoch = state.global_step - 1
            with warnings.catch_warnings(action="ignore"):  # That the optimizer has not stepped yet.
                run["lr_scheduler"].step()

    def on_epoch_begin(self, args: Any, state: Any, control: Any, **run: Any) -> None:
        # Each epoch has its own seed, so a resumed run needs no saved state of the generators.
        set_seed((self._schedule.seed * 1_000_003 + state.global_step) % 2**32)

    def on_epoch_end(self, args: Any, state: Any, control: Any, **run: Any) -> None:
        if self._judge:
            model = run["model"].eval()
            self.history.add(self._judge(), model)
            control.should_training_stop |= self.out_of_patience(state.global_step)
        if self._checkpoints and is_first_process():
            save_checkpoint(self._checkpoints, run["model"], run["optimizer"], state, self.history)
