"""
The values inside a JSON document that is too large to load, each decoded by the `json` module.

ijson would stream them too, but it refuses the NaN that Python writes, and changes text that holds half an emoji.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

from hf_kgabsa.data.review_files.text_files import MAX_ROW_CHARACTERS, opening
from hf_kgabsa.errors import InputError

# Numbers stay as typed, NaN is a blank, and a string may hold a bare tab.
DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False)

_CHUNK = 1 << 16
_MAX_DEPTH = 10
_SPACE = re.compile(r"\s*")


class JsonStream:
    """Steps over the outer brackets and commas, and leaves each value within to the standard decoder."""

    def __init__(self, path: Path, file: TextIO) -> None:
        self._path, self._file = path, file
        self._text, self._at, self._lines_before = opening(file.read(_CHUNK)), 0, 0

    @property
    def line(self) -> int:
        return self._lines_before + self._text.count("\n", 0, self._at) + 1

    def peek(self) -> str:
        """The next character that is not a space; empty at the end."""
        while True:
            if space := _SPACE.match(self._text, self._at):
                self._at = space.end()
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = DECODER.raw_decode(self._text, self._at)
            except RecursionError:
                raise self.fault("nested too deeply") from None
            except json.JSONDecodeError as error:
                if len(self._text) - self._at > MAX_ROW_CHARACTERS and error.msg.startswith("Unterminated"):
                    raise self.fault(f"a value of over {MAX_ROW_CHARACTERS:,} characters") from None
                if len(self._text) - self._at > MAX_ROW_CHARACTERS or not self._read_more():
                    self._at = error.pos
                    raise self.fault(error.msg.removesuffix(" at")) from None
                continue
            # A number that is cut after its "1." or "1e-" decodes too.
            if end + 2 < len(self._text) or end - self._at > MAX_ROW_CHARACTERS or not self._read_more():
                self._at = end
                return value

    def array_items(self, keys: tuple[str, ...] = ()) -> Iterator[tuple[str, Any]]:
        """The items of the outermost arrays in the next value, each with the keys that lead to its array."""
        if self.peek() == "[":
            name = ".".join(keys)
            for _ in self._members("]"):
                yield name, self.value()
        elif self.peek() == "{" and len(keys) < _MAX_DEPTH:
            for _ in self._members("}"):
                key = self.value()
                self._step_over(":")
                yield from self.array_items((*keys, str(key)))
        else:
            self.value()

    def fault(self, cause: str) -> InputError:
        return InputError(
            f"{self._path} is cut short or is not JSON at line {self.line:,} ({cause}); correct it, or export it again."
        )

    def _members(self, closing: str) -> Iterator[None]:
        self._at += 1
        while self.peek() != closing:
            yield
            if self.peek() != closing:
                self._step_over(",")
        self._at += 1

    def _step_over(self, mark: str) -> None:
        if self.peek() != mark:
            raise self.fault(f"Expecting '{mark}'")
        self._at += 1

    def _read_more(self) -> bool:
        # Doubling keeps the repeated decoding of a long value linear.
        if more := self._file.read(max(_CHUNK, len(self._text) - self._at)):
            self._lines_before = self.line - 1
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)
