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
        arguments.files[0] if len(arguments.files) == 1 else list(map(Path, arguments.files)),
        id_column=arguments.id_column,
        group_by=arguments.group_by,
        encoding=arguments.encoding,
        date_column=arguments.date_column,
        part=arguments.part,
        date_order=arguments.date_order,
        rating_column=arguments.rating_column,
        delimiter=arguments.delimiter,
        header_row=arguments.header_row,
        date_format=arguments.date_format,
    )
    try:
        reviews = with_column(arguments.text_column)
    except UnclearTextColumn as unclear:
        if not sys.stdin.isatty():
            raise
        say(f"Which column holds the reviews: {listed(unclear.columns)}? For several, put + between them.")
        if not (answer := sys.stdin.readline().strip()):
            raise
        reviews = with_column(answer if answer in unclear.columns else answer.split("+"))
    for note in reviews.notes:
        say(note)
    return reviews


def graph_choice(arguments: Namespace) -> tuple[Path | None, bool]:
    """The graph file, if one is named, and whether to mark."""
    if arguments.kg is not None and arguments.kg.lower() == "none":
        return None, False
    return None if arguments.kg is None else graph_in(Path(arguments.kg)), True
