"""How models run: in what precision, and on how many threads."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any, TypeVar

import torch

from hf_kgabsa.analysis.engine.onnx_encoder import OnnxEncoder, can_export
from hf_kgabsa.errors import InputError

T = TypeVar("T")
R = TypeVar("R")

RUNTIMES = ("auto", "torch", "onnx")
# Beyond this, threads only wait for the interpreter. More cores take more processes.
_MOST_THREADS = 12

if hasattr(os, "register_at_fork"):
    # A forked process inherits OpenMP's pool but not its threads, and would wait for them for ever.
    os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))


@dataclass(frozen=True)
class Runtime:
    """
    Args:
        precision: float32 or float16 in torch, or int8 in ONNX Runtime.
        threads: How many chunks are in work at once, so that one is read or decoded while another is encoded.
    """

    precision: str = "float32"
    device: str = "cpu"
    threads: int = 1

    @classmethod
    def choose(cls, name: str, model: Any) -> Runtime:
        """`auto` is half precision on a GPU, and on a CPU int8 if the model's encoder allows."""
        if name not in RUNTIMES:
            raise InputError(f'"{name}" is not a runtime; choose one of {", ".join(RUNTIMES)}.')
        if name == "onnx" and not can_export(model.encoder):
            kind = model.config.encoder_config.model_type
            raise InputError(f"The runtime onnx takes encoders that are built like BERT, not {kind}; choose torch.")
        if name != "onnx" and model.device.type == "cuda":
            return cls("float16" if name == "auto" else "float32", str(model.device), threads=2)
        if name == "torch" or not can_export(model.encoder):
            return cls()
        cores = torch.get_num_threads()
        return cls("int8", threads=min(cores + (cores > 1), _MOST_THREADS))

    def prepare(self, model: Any, tokenizer: Any) -> None:
        """Changes `model`, which has an `encoder`, in place."""
        if self.precision == "int8":
            model.to("cpu")
            model.encoder = OnnxEncoder(model.encoder, tokenizer)

    def run(self, work: Callable[[T], R], item: T) -> R:
        """In this thread, and in this precision."""
        halved = self.precision == "float16"
        with torch.autocast(torch.device(self.device).type, torch.float16) if halved else nullcontext():
            return work(item)

    def pool(self) -> ThreadPoolExecutor:
        """Threads to `run` in. A lone one has all the cores, and several have one each."""
        cores = torch.get_num_threads() if self.threads == 1 else 1
        return ThreadPoolExecutor(self.threads, initializer=torch.set_num_threads, initargs=(cores,))

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """As the built-in: in order, and reading only a few items ahead."""
        if self.threads == 1:
            yield from (self.run(work, item) for item in items)
            return
        cores, pending = torch.get_num_threads(), deque[Future[R]]()
        pool = self.pool()
        try:
            for item in items:
                pending.append(pool.submit(self.run, work, item))
                if len(pending) > 2 * self.threads:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)
            torch.set_num_threads(cores)  # The workers' setting is also what later threads would start with.
