"""The files that a command's arguments name."""

from __future__ import annotations

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from hf_kgabsa.analysis.folder import graph_in
from hf_kgabsa.cli.terminal import say
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.data.review_files.columns import UnclearTextColumn, listed


def open_reviews(arguments: Namespace) -> ReviewFile:
    with_column = partial(
        ReviewFile,
        arguments.file,
        id_column=arguments.id_column,
        group_by=arguments.group_by,
        encoding=arguments.encoding,
        date_column=arguments.date_column,
        part=arguments.part,
        date_order=arguments.date_order,
    )
    try:
        reviews = with_column(arguments.text_column)
    except UnclearTextColumn as unclear:
        if not sys.stdin.isatty():
            raise
        say(f"Which column holds the reviews: {listed(unclear.columns)}?")
        if not (answer := sys.stdin.readline().strip()):
            raise
        reviews = with_column(answer)
    else:
        if arguments.text_column is None and len(reviews.columns) > 1:
            say(f'Taking the reviews from the column "{reviews.text_column}". To choose another, pass --text-column.')
    if arguments.part is None and reviews.part is not None:
        say(f'Reading "{reviews.part}" of {reviews.name}. To choose another part of it, pass --part.')
    return reviews


def graph_choice(arguments: Namespace) -> tuple[Path | None, bool]:
    """The graph file, if one is named, and whether to mark."""
    if arguments.kg is not None and arguments.kg.lower() == "none":
        return None, False
    return None if arguments.kg is None else graph_in(Path(arguments.kg)), True
