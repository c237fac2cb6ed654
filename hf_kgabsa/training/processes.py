"""Sharing work between the processes that `accelerate launch` starts. With one process, each of these does nothing."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TypeVar

import numpy as np
import torch
from torch import distributed

T = TypeVar("T")


def world_size() -> int:
    return distributed.get_world_size() if distributed.is_initialized() else 1


def is_first_process() -> bool:
    return os.environ.get("RANK", "0") == "0"  # Known before the processes have met.


def own_share(items: Sequence[T]) -> Sequence[T]:
    """Each item goes to one process. None is repeated to even out the shares, so counts stay exact."""
    return items[distributed.get_rank() :: world_size()] if distributed.is_initialized() else items


def summed(counts: np.ndarray) -> np.ndarray:
    """Over all processes, each of which must call this."""
    if not distributed.is_initialized():
        return counts
    total = torch.tensor(counts, device="cuda" if distributed.get_backend() == "nccl" else "cpu")
    distributed.all_reduce(total)
    return total.cpu().numpy()
