"""The one error that is the user's to fix."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """A problem with the user's input or arguments. The message names the cause and the cure."""


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """Around the import of what only one of the package's extras installs."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise InputError(f'{error.name} is not installed; run pip install "hf-kgabsa[{extra}]".') from error
