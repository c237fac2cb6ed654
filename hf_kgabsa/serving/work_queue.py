"""The bounded queue between the server's event loop and the model's threads."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from typing import TypeVar

T = TypeVar("T")


class WorkQueue:
    """Holds at most `size` jobs, running or waiting, and starts them in order. Only the event loop may call it."""

    def __init__(self, threads: Executor, size: int) -> None:
        self._threads, self._free = threads, size

    async def run(self, job: Callable[[], T]) -> T:
        """Raises `asyncio.QueueFull` at once if there is no room."""
        if not self._free:
            raise asyncio.QueueFull
        self._free -= 1
        try:
            return await asyncio.wrap_future(self._threads.submit(job))
        finally:
            self._free += 1
