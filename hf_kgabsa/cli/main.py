"""The `kgabsa` command's arguments and exit status. Nothing heavy is imported until a command runs."""

from __future__ import annotations

import argparse
import io
import os
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from hf_kgabsa import __version__
from hf_kgabsa.cli.terminal import say
from hf_kgabsa.errors import InputError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[0].upper()}{message[1:]}; see {self.prog} --help.")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="kgabsa", description="What reviews praise and criticise, with the quotes.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    analyze = command("analyze", "Turn a file of reviews into a report.")
    analyze.add_argument("file", type=Path, metavar="FILE", help="CSV, TSV, JSON Lines, or text with a review a line")
    analyze.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder for the results")
    analyze.add_argument("--text-column", metavar="C", help="the column of reviews (default: the evident one)")
    analyze.add_argument("--id-column", metavar="C", help="a column that names each review beside its quotes")
    analyze.add_argument("--group-by", metavar="C", help="a column whose values are compared side by side")
    analyze.add_argument("--encoding", metavar="E", help="the file's encoding, such as cp1252 (default: UTF-8)")
    _add_model_flags(analyze)

    report = command("report", "Regroup and redraw the report after you edit graph.yaml. Runs no model.")
    report.add_argument("folder", type=Path, metavar="DIR", help="a folder that analyze wrote")

    evaluate = command("evaluate", "Score a model on labelled reviews: exact-span precision, recall and F1.")
    evaluate.add_argument(
        "data", nargs="+", metavar="DATA", help="a corrected reviews.jsonl, or a public set such as hotel or laptops"
    )
    evaluate.add_argument("--split", default="test", help="of a public set: train, dev or test (default: test)")
    evaluate.add_argument("--out", type=Path, metavar="FILE", help="also save the scores and their method as JSON")
    _add_model_flags(evaluate)
    return parser


def _add_model_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", metavar="NAME|PATH", help="a KgPivotBert (default: the one in the package)")
    parser.add_argument(
        "--kg", metavar="FILE|none", help="a graph, or none to give the model no hints (default: drawn from the text)"
    )


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        arguments = build_parser().parse_args(argv)
        arguments.command_line = shlex.join(["kgabsa", *argv])
        os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
        os.environ.setdefault("HF_HUB_VERBOSITY", "error")
        from hf_kgabsa.cli import commands

        getattr(commands, arguments.command)(arguments)
    except InputError as error:
        say(str(error), sys.stderr)
        return 2
    except KeyboardInterrupt:
        say("Stopped. Earlier results are unchanged.", sys.stderr)
        return 130
    return 0
