"""
One analysis shared by the processes that `accelerate launch` starts.

They take the chunks in turn and send their lines to the first process. It alone touches the folder, so machines
need share no disk. With one process nothing is sent.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from hf_kgabsa import processes

T = TypeVar("T")


@dataclass(frozen=True)
class Shard:
    rank: int = 0
    count: int = 1

    @classmethod
    def of_this_process(cls) -> Shard:
        processes.join()
        return cls(processes.rank(), processes.world_size())

    def own(self, chunks: Iterable[T], start: int) -> Iterator[T]:
        """This process's chunks, from the number `start` on."""
        return (chunk for number, chunk in enumerate(chunks) if number >= start and number % self.count == self.rank)

    def tell_others(self, message: bytes) -> None:
        for rank in range(1, self.count):
            processes.send(message, rank)

    def gather(self, own: Iterator[bytes], numbers: range) -> Iterator[bytes]:
        """In the first process: everyone's lines, in order."""
        for number in numbers:
            yield processes.receive(number % self.count) if number % self.count else next(own)
        yield from own  # It has no more, but only now does it read to the end of the file.
