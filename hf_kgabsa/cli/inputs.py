"""The reviews that a command's arguments name."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from hf_kgabsa.cli.terminal import say
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.data.review_files.columns import listed
from hf_kgabsa.errors import UnclearChoice, as_flags

T = TypeVar("T")

_COLUMNS = ("id_column", "group_by", "rating_column", "date_column")
_LAYOUT = ("date_order", "date_format", "part", "encoding", "delimiter", "header_row")


def with_reviews(read: Callable[..., T], arguments: Namespace) -> T:
    """Calls `read` as it would `ReviewFile`. In a terminal, it asks for a column of reviews that is not evident."""
    files = arguments.files[0] if len(arguments.files) == 1 else list(map(Path, arguments.files))
    with_column = partial(read, files, **{name: getattr(arguments, name) for name in (*_COLUMNS, *_LAYOUT)})
    try:
        return with_column(arguments.text_column)
    except UnclearChoice as unclear:
        if unclear.option != "text_column" or not sys.stdin.isatty():
            raise
        say(f"Which column holds the reviews: {listed(unclear.choices)}? For several, put + between them.")
        if not (answer := sys.stdin.readline().strip()):
            raise
        columns = answer if answer in unclear.choices else answer.split("+")
    return with_column(columns)


def open_reviews(arguments: Namespace) -> ReviewFile:
    reviews = with_reviews(ReviewFile, arguments)
    for note in reviews.notes:
        say(as_flags(note))
    return reviews
