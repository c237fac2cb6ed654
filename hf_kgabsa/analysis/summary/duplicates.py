"""Counting the texts that repeat an earlier one, without keeping them."""

from __future__ import annotations

from array import array
from hashlib import blake2b

import numpy as np


class Duplicates:
    """Keeps 8 bytes a text. The odds that any two of a million different texts share them are 1 in 37 million."""

    def __init__(self) -> None:
        self._digests = array("Q")

    def add(self, text: str) -> None:
        self._digests.frombytes(blake2b(text.encode(errors="surrogatepass"), digest_size=8).digest())

    def count(self) -> int:
        digests = np.sort(self._digests)
        return int(np.count_nonzero(digests[1:] == digests[:-1]))
