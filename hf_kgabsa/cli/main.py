"""The `kgabsa` command's arguments and exit status. Nothing heavy is imported until a command runs."""

from __future__ import annotations

import argparse
import gc
import io
import os
import shlex
import sys
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from hf_kgabsa import __version__
from hf_kgabsa.cli.terminal import say, showing_the_log
from hf_kgabsa.errors import InputError, as_flags

_MODULES = {
    **dict.fromkeys(("analyze", "report"), "commands"),
    **dict.fromkeys(("train", "adapt", "evaluate"), "training"),
    "publish": "publishing",
    "serve": "serving",
    "kg": "kg",
}


class _Last(argparse.Action):
    """Stores the last value given, as argparse does, but does not drop an earlier one in silence."""

    def __call__(self, parser: Any, namespace: argparse.Namespace, values: Any, flag: str | None = None) -> None:
        given = vars(namespace).setdefault("given_flags", set())
        if self.dest in given and getattr(namespace, self.dest) != values:
            say(f"Warning: {flag} takes one value, so only the last is used.", sys.stderr)
        given.add(self.dest)
        setattr(namespace, self.dest, values)


class _Parser(argparse.ArgumentParser):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.register("action", None, _Last)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[0].upper()}{message[1:]}; see {self.prog} --help.")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="kgabsa", description="What reviews praise and criticise, with the quotes.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    command = partial(_command, commands)

    analyze = command("analyze", "Turn a file of reviews into a report.")
    _add_input_flags(analyze)
    analyze.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder for the results")
    _add_model_flags(analyze)
    analyze.add_argument(
        "--categories", type=Path, metavar="FILE", help="also judge these: one a line, as name or name: a few words"
    )
    analyze.add_argument(
        "--period",
        type=str.lower,
        choices=["day", "week", "month", "quarter", "year"],
        help="the period of the charts and trends.csv (default: one that suits the dates)",
    )
    analyze.add_argument(
        "--baseline", type=Path, metavar="DIR", help="an earlier analysis: keep its key points, and say what changed"
    )
    analyze.add_argument("--drop-duplicates", action="store_true", help="count a repeated text once")

    adapt = command(
        "adapt", "Adapt the tagger to unlabelled reviews. It gains little: if you can, train on corrected results."
    )
    _add_input_flags(adapt)
    adapt.add_argument("--out", type=Path, required=True, metavar="MODEL", help="the folder for the model")
    adapt.add_argument("--overwrite", action="store_true", help="replace a model that is already there")
    adapt.add_argument(
        "--model", metavar="NAME|PATH", help="the tagger to start from (default: the one in the package)"
    )
    adapt.add_argument("--labels", metavar="DATA", help="labelled reviews to score before and after; not learnt from")
    adapt.add_argument("--corrections", metavar="DATA", help="corrected reviews or statements to learn from as well")

    # Its flags are the fields of the settings, which cannot be read without torch.
    commands.add_parser("train", help="Train a tagger or an AAGCN on labels: train DATA --out MODEL.", add_help=False)

    report = command("report", "Regroup and refresh the report after you edit graph.yaml. Runs no model.")
    report.add_argument("folder", type=Path, metavar="DIR", help="a folder that analyze wrote")

    evaluate = command("evaluate", "Score a model on reviews that are labelled with aspects, categories or stars.")
    evaluate.add_argument(
        "data",
        nargs="+",
        metavar="DATA",
        help="a corrected reviews.jsonl, CoNLL, SemEval XML or a Hub data set; a CSV file with text, category and "
        "polarity, or with text and rating; or a public set, such as laptops or shoes",
    )
    evaluate.add_argument("--split", default="test", help="of a public set: train, dev or test (default: test)")
    evaluate.add_argument("--out", type=Path, metavar="FILE", help="also save the scores and their method as JSON")
    _add_model_flags(evaluate)

    publish = command("publish", "Upload a trained model, or the repos that make hub wrote, to the Hugging Face Hub.")
    publish.add_argument("path", type=Path, metavar="PATH", help="a repo's folder, which names it, or a folder of them")
    publish.add_argument("--namespace", required=True, metavar="NAME", help="your user or organisation on the Hub")
    publish.add_argument("--dry-run", action="store_true", help="only list what would be uploaded")
    publish.add_argument("--private", action="store_true", help="create the repos as private")

    serve = command("serve", "Answer HTTP requests with a model, as a Hugging Face Inference Endpoint does.")
    serve.add_argument("--model", metavar="NAME|PATH", help="a tagger or an AAGCN (default: the package's tagger)")
    serve.add_argument("--host", default="127.0.0.1", metavar="H", help="the address (default: this machine alone)")
    serve.add_argument(
        "--port", type=_between(int, 0, 65535), default=8000, metavar="P", help="0 for any free port (default: 8000)"
    )
    _add_runtime_flag(serve)

    actions = command("kg", "Build, inspect and edit domain graphs.").add_subparsers(
        dest="action", required=True, metavar="ACTION"
    )
    _add_build_flags(_command(actions, "build", "Build a graph from a file of reviews, and from sources if named."))
    show = _command(actions, "show", "Summarise a graph, or say why a term is in it.")
    add = _command(actions, "add", "Add terms. They are hints to the tagger from the next analyze.")
    remove = _command(actions, "remove", "Remove terms.")
    for action in (show, add, remove):
        action.add_argument("graph", type=Path, metavar="GRAPH", help="a graph's file, or a folder that analyze wrote")
    show.add_argument("term", nargs="?", metavar="TERM")
    show.add_argument("--picture", type=Path, metavar="FILE.svg", help="also render the term's neighbourhood")
    for action in (add, remove):
        action.add_argument("terms", nargs="+", metavar="TERM", help="a word, or a phrase in quotes")
    add.add_argument("--theme", metavar="NAME", help="put them in this theme, which may be new (default: in none)")
    return parser


def _command(commands: Any, name: str, summary: str) -> argparse.ArgumentParser:
    return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)


def _add_input_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="CSV, TSV, Excel, Parquet, JSON, text with a review a line, or a Hub data set",
    )
    parser.add_argument(
        "--text-column",
        action="append",
        metavar="C",
        help="the column of reviews (default: the evident one); repeat it for a title and a body, or pros and cons",
    )
    parser.add_argument("--id-column", metavar="C", help="a column that names each review beside its quotes")
    parser.add_argument(
        "--group-by", metavar="C", help="a column whose values a report compares, or file for the files"
    )
    parser.add_argument(
        "--rating-column", metavar="C", help="a column of stars or scores, such as 4, 8,5 or 4 out of 5"
    )
    parser.add_argument("--date-column", metavar="C", help="a column of dates, for each theme's sentiment over time")
    parser.add_argument(
        "--date-order", type=str.lower, choices=["dmy", "mdy", "ymd"], help="for dates that do not show their order"
    )
    parser.add_argument("--date-format", metavar="F", help="for dates that are not recognised, as in %%d%%m%%Y")
    parser.add_argument(
        "--delimiter", metavar="D", help="what separates cells: a character or tab (default: the evident one)"
    )
    parser.add_argument(
        "--header-row", type=int, metavar="N", help="the header's row, from 1 (default: the evident one)"
    )
    parser.add_argument("--part", metavar="NAME", help="a sheet, a JSON array's key, or a Hub data set's split")
    parser.add_argument(
        "--encoding", metavar="E", help="the file's encoding, such as cp1251 (default: UTF-8, UTF-16 or cp1252)"
    )


def _add_build_flags(parser: argparse.ArgumentParser) -> None:
    _add_input_flags(parser)
    flag = parser.add_argument
    flag("--out", type=Path, required=True, metavar="GRAPH", help="the graph's file, such as graph.yaml")
    flag("--overwrite", action="store_true", help="replace that file if it is there")
    flag(
        "--method",
        choices=["refined", "paper"],
        default="refined",
        help="refined (default) lets the reviews prune, grade and add to the sources' terms; paper keeps them all",
    )
    flag("--model", metavar="NAME|PATH", help="the tagger that refines (default: the one in the package)")
    _add_runtime_flag(parser)
    flag(
        "--source",
        action="append",
        default=[],
        metavar="FILE|conceptnet",
        help="ConceptNet's dump, SenticNet, or a table of head and tail; may be repeated",
    )
    flag(
        "--vectors",
        metavar="FILE|numberbatch|ENCODER",
        help="what measures relatedness: word vectors, or a sentence encoder (default: MiniLM)",
    )
    flag("--download", action="store_true", help="allow the download of conceptnet and numberbatch")
    seeds = parser.add_mutually_exclusive_group()
    seeds.add_argument("--seeds", type=_between(int, 1, 1000), metavar="K", help="how many seeds (default: 7)")
    seeds.add_argument("--seed", action="append", metavar="TERM", help="a seed of your own; may be repeated")
    flag("--hops", type=_between(int, 0, 10), metavar="H", help="how far from a seed to go (default: 2)")
    flag(
        "--min-relatedness",
        type=_between(float, -1, 1),
        metavar="R",
        help="of each step to its seed (default: 0.2 for word vectors, 0.4 for an encoder)",
    )
    flag("--comet", nargs="?", const="", metavar="MODEL", help="add a language model's completions (default: GPT)")
    flag("--comet-triples", type=_between(int, 1, 10**8), metavar="N", help="to tune it on (default: 10000)")


def _between(kind: type[int | float], least: int, most: int) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= kind(text) <= most:
            raise argparse.ArgumentTypeError(f"{text} is not from {least:,} to {most:,}")
        return kind(text)

    return number


def _add_model_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", metavar="NAME|PATH", help="base (larger), fast (smaller), or a trained tagger")
    parser.add_argument(
        "--kg", metavar="FILE|none", help="a graph, or none to give the model no hints (default: induce one)"
    )
    _add_runtime_flag(parser)


def _add_runtime_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--runtime",
        type=str.lower,
        choices=["auto", "torch", "onnx"],
        default="auto",
        help="torch is float32; onnx is int8 on the CPU; auto (default) is half precision on a GPU, else onnx",
    )


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        arguments = build_parser().parse_args(argv[:1] if argv and argv[0] == "train" else argv)
        arguments.flags = list(argv[1:])
        arguments.command_line = shlex.join(["kgabsa", *argv])
        os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
        os.environ.setdefault("HF_HUB_VERBOSITY", "error")
        import transformers

        transformers.logging.disable_progress_bar()
        module = import_module(f"hf_kgabsa.cli.{_MODULES[arguments.command]}")
        with showing_the_log():
            getattr(module, arguments.action if arguments.command == "kg" else arguments.command)(arguments)
    except InputError as error:
        say(as_flags(str(error)), sys.stderr)
        return 2
    except KeyboardInterrupt:
        say(
            "Stopped. Earlier results are unchanged; analyze, train and adapt resume if you run the same command.",
            sys.stderr,
        )
        return 130
    except BrokenPipeError:  # The reader of the output, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0


def program() -> int:
    """`main` in a process of its own, where collections need not keep searching the objects that imports make."""
    gc.set_threshold(200_000, 10, 10)
    warnings.showwarning = lambda message, *_, **__: say(str(message), sys.stderr)
    status = main()
    gc.freeze()  # Nor need the last, on exit.
    return status
