"""
One analysis shared by the processes that `accelerate launch` starts.

They take the chunks in turn and send their lines to the first process. It alone touches the folder, so machines
need share no disk. With one process nothing is sent.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import TypeVar

import torch
from torch import distributed

from hf_kgabsa.errors import InputError

T = TypeVar("T")


@dataclass(frozen=True)
class Shard:
    rank: int = 0
    count: int = 1

    def own(self, chunks: Iterable[T], start: int) -> Iterator[T]:
        """This process's chunks, from the number `start` on."""
        return (chunk for number, chunk in enumerate(chunks) if number >= start and number % self.count == self.rank)

    def tell_others(self, message: bytes) -> None:
        for rank in range(1, self.count):
            send(message, rank)

    def gather(self, own: Iterator[bytes], numbers: range) -> Iterator[bytes]:
        """In the first process: everyone's lines, in order."""
        for number in numbers:
            yield receive(number % self.count) if number % self.count else next(own)
        yield from own  # It has no more, but only now does it read to the end of the file.


@contextmanager
def joined() -> Iterator[Shard]:
    """This process's place among those of its launch, each with a GPU of its own if there are any."""
    if "LOCAL_RANK" not in os.environ or int(os.environ.get("WORLD_SIZE", "1")) == 1:
        yield Shard()
        return
    if torch.cuda.is_available():
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]) % torch.cuda.device_count())
    with _connection():
        # A process that ends is noticed at once, so the time limit is only for one that hangs.
        distributed.init_process_group("gloo", timeout=timedelta(hours=6))
    try:
        yield Shard(distributed.get_rank(), distributed.get_world_size())
    finally:
        distributed.destroy_process_group()


def send(message: bytes, rank: int) -> None:
    with _connection():
        distributed.send(torch.tensor([len(message)]), rank)
        distributed.send(torch.frombuffer(bytearray(message), dtype=torch.uint8), rank)


def receive(rank: int) -> bytes:
    with _connection():
        distributed.recv(length := torch.zeros(1, dtype=torch.int64), rank)
        distributed.recv(message := torch.empty(int(length), dtype=torch.uint8), rank)
    return message.numpy().tobytes()


@contextmanager
def _connection() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        raise InputError(
            "Another process of this run has stopped or is out of reach; see its message, and launch again to go on."
        ) from error
