"""The processes that `accelerate launch` starts, for training and analysis alike. With one, nothing is shared."""

from __future__ import annotations

import atexit
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import TypeVar

import numpy as np
import torch
from torch import distributed

from hf_kgabsa.errors import InputError

T = TypeVar("T")


def uses_gpu() -> bool:
    return torch.cuda.is_available() and os.environ.get("ACCELERATE_USE_CPU", "").lower() != "true"


def join() -> None:
    """Meets the other processes of this launch. Call it before loading a model, which then goes to its own GPU."""
    if "LOCAL_RANK" not in os.environ or os.environ.get("WORLD_SIZE", "1") == "1" or distributed.is_initialized():
        return
    if torch.cuda.is_available():
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]) % torch.cuda.device_count())
    # Messages go through gloo. NCCL starts only when gradients are shared, so an analysis may share a GPU.
    backend = "cpu:gloo,cuda:nccl" if uses_gpu() and distributed.is_nccl_available() else "gloo"
    with _connection():
        # A process that ends is noticed at once, so the time limit is only for one that hangs.
        distributed.init_process_group(backend, timeout=timedelta(hours=6))
    atexit.register(lambda: distributed.is_initialized() and distributed.destroy_process_group())


def world_size() -> int:
    return distributed.get_world_size() if distributed.is_initialized() else 1


def rank() -> int:
    return distributed.get_rank() if distributed.is_initialized() else 0


def is_first_process() -> bool:
    return os.environ.get("RANK", "0") == "0"  # Known before the processes have met.


def own_share(items: Sequence[T]) -> Sequence[T]:
    """Each item goes to one process. None is repeated to even out the shares, so counts stay exact."""
    return items[rank() :: world_size()] if distributed.is_initialized() else items


def summed(counts: np.ndarray) -> np.ndarray:
    """Over all processes, each of which must call this."""
    if not distributed.is_initialized():
        return counts
    total = torch.tensor(counts, device="cuda" if distributed.get_backend() == "nccl" else "cpu")
    distributed.all_reduce(total)
    return total.cpu().numpy()


def send(message: bytes, to: int) -> None:
    with _connection():
        distributed.send(torch.tensor([len(message)]), to)
        distributed.send(torch.frombuffer(bytearray(message), dtype=torch.uint8), to)


def receive(sender: int) -> bytes:
    with _connection():
        distributed.recv(length := torch.zeros(1, dtype=torch.int64), sender)
        distributed.recv(message := torch.empty(int(length), dtype=torch.uint8), sender)
    return message.numpy().tobytes()


@contextmanager
def _connection() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        raise InputError(
            "Another process of this run has stopped or is out of reach; see its message, and launch again to resume."
        ) from error
