"""The one error that is the user's to fix, and how a message names an option."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

# The last branch passes over a user's own words, which messages put in double quotes.
_OPTION = re.compile(r'`(?P<name>[a-z][a-z\d_]*)(?:="?(?P<value>[^`"]+)"?)?`|"[^"]*"')
_LONGEST = 2000


class InputError(ValueError):
    """
    A problem with the user's input or arguments. The message names the cause and the cure.

    It names an option in backticks and as Python spells it, such as `text_column` or `date_order="dmy"`.
    """

    def __str__(self) -> str:
        """A message may quote a user's cell of any length. Its cause comes first and its cure last."""
        message = super().__str__()
        return message if len(message) <= _LONGEST else f"{message[: _LONGEST // 2]} ... {message[-_LONGEST // 4 :]}"

    def worded(self, spell: Callable[[str, str | None], str]) -> str:
        """
        The message for another interface, such as a form.

        Args:
            spell: Takes an option's name and its value, if the message gives one, and returns the words for them.

        Examples:
            >>> InputError("Name a `text_column`.").worded(lambda name, value: name.replace("_", " "))
            'Name a text column.'
        """
        return _respelled(str(self), spell)


class UnclearChoice(InputError):
    """
    Which sheet or column holds the reviews is not evident, so an interface may ask.

    Attributes:
        option: "part" or "text_column".
        choices: The likely values.
    """

    def __init__(self, message: str, option: str = "", choices: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.option, self.choices = option, tuple(choices)


def as_flags(message: str) -> str:
    """An error or a line of the log, for the command line."""

    def flag(name: str, value: str | None) -> str:
        typed = value.lower() if value in ("True", "False") else value or ""
        return f"--{name.replace('_', '-')} {typed}".rstrip()

    return _respelled(message, flag)


def _respelled(message: str, spell: Callable[[str, str | None], str]) -> str:
    return _OPTION.sub(lambda found: spell(found["name"], found["value"]) if found["name"] else found[0], message)


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """Around the import of what only one of the package's extras installs."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise InputError(f'{error.name} is not installed; run pip install "hf-kgabsa[{extra}]".') from error
