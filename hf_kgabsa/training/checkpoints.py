"""A run's state after each epoch, as safetensors and JSON. Trainer's own checkpoints hold pickles."""

from __future__ import annotations

import json
import shutil
from dataclasses import dataclass, field
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from transformers import PreTrainedModel, TrainerState

_HISTORY, _BEST, _OPTIMIZER = "history.json", "best.safetensors", "optimizer.safetensors"


@dataclass
class History:
    """The dev score after each epoch, and the weights that gave the highest."""

    scores: list[float] = field(default_factory=list)
    best: dict[str, torch.Tensor] = field(default_factory=dict)

    def add(self, score: float, model: PreTrainedModel) -> None:
        if not self.scores or score > max(self.scores):
            self.best = {name: weight.detach().clone() for name, weight in model.state_dict().items()}
        self.scores.append(score)

    @property
    def epochs_since_best(self) -> int:
        return len(self.scores) - 1 - self.scores.index(max(self.scores)) if self.scores else 0


def last_checkpoint(folder: Path) -> Path | None:
    return max(folder.glob("step-*"), key=step_of, default=None)


def step_of(checkpoint: Path) -> int:
    return int(checkpoint.name.removeprefix("step-"))


def save_checkpoint(
    folder: Path, model: PreTrainedModel, optimizer: torch.optim.Optimizer, state: TrainerState, history: History
) -> None:
    """Whole or not at all, and in place of the one before."""
    earlier, partial = list(folder.glob("step-*")), folder / "partial"
    PreTrainedModel.save_pretrained(model, partial)  # The weights and the configuration alone.
    state.save_to_json(str(partial / "trainer_state.json"))
    moments = optimizer.state_dict()["state"]
    save_file({f"{i}.{k}": value for i, its in moments.items() for k, value in its.items()}, partial / _OPTIMIZER)
    save_file(history.best, partial / _BEST)
    (partial / _HISTORY).write_text(json.dumps(history.scores))
    partial.rename(folder / f"step-{state.global_step}")
    for path in earlier:
        shutil.rmtree(path)


def load_history(checkpoint: Path) -> History:
    return History(json.loads((checkpoint / _HISTORY).read_bytes()), _tensors(checkpoint / _BEST))


def load_optimizer(checkpoint: Path, optimizer: torch.optim.Optimizer) -> None:
    moments: dict[int, dict[str, torch.Tensor]] = {}
    for name, value in _tensors(checkpoint / _OPTIMIZER).items():
        index, key = name.split(".")
        moments.setdefault(int(index), {})[key] = value
    optimizer.load_state_dict({**optimizer.state_dict(), "state": moments})


def _tensors(path: Path) -> dict[str, torch.Tensor]:
    """Not memory-mapped: the next checkpoint deletes this one, which Windows refuses for a mapped file."""
    return load_file(path, backend="pread")
