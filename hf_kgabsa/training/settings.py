"""A run's settings, from a YAML file and from flags, which win."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, Literal, NoReturn, get_args, get_origin, get_type_hints

import yaml
from transformers import HfArgumentParser

from hf_kgabsa.data.review_files import read_lines
from hf_kgabsa.errors import InputError
from hf_kgabsa.training.aagcn.settings import CategorySettings
from hf_kgabsa.training.tagger.run import TaggerSettings
from hf_kgabsa.training.trainer import setting

Settings = TaggerSettings | CategorySettings

TASKS: dict[str, type[Settings]] = {"aspects": TaggerSettings, "categories": CategorySettings}
_SHARES = (
    "warmup",
    "mark_recall",
    "unmarked_share",
    "mask_share",
    "source_share",
    "swap_share",
    "anchor_share",
    "leniency",
    "gamma1",
    "gamma2",
)
_RANGES = {
    **dict.fromkeys((*_SHARES, "aspect_threshold", "marked_threshold", "subject_share"), (0, 1)),
    "calibration": (0.01, 100),
    "max_grad_norm": (0, 100_000),
    **dict.fromkeys(("learning_rate", "head_learning_rate", "weight_decay"), (0, 1)),
    **dict.fromkeys(("batch_size", "patience"), (1, 100_000)),
    **dict.fromkeys(("rounds", "blocks", "hops", "frozen_layers"), (0, 100)),
    "epochs": (0.001, 10_000),
    "mark_precision": (0.001, 1),
    "seed": (0, 2**24),
}


@dataclass(frozen=True)
class Destination:
    out: str | None = setting(None, "the folder for the model. An unfinished run in it resumes")
    overwrite: bool = setting(False, "replace a model that is already there")


class _Parser(HfArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[0].upper()}{message[1:]}; see {self.prog} --help.")


def read_settings(
    argv: Sequence[str], program: str = "train", sample: Path | None = None, **defaults: Any
) -> tuple[Settings, Destination]:
    """
    The arguments of `train`, from a command line like that of `kgabsa train`.

    `--config` names a YAML file, whose keys are the flags' names. `--task` says which flags there are.

    Args:
        program: The command's name, for its help.
        sample: The YAML file for a command that names no data, file or task.

    Returns:
        The settings, and a record of `out` and `overwrite`.

    Examples:
        >>> settings, destination = read_settings(["labels.conll", "--epochs", "3", "--out", "my-model"])
    """
    first = _Parser(prog=program, add_help=False, allow_abbrev=False)
    first.add_argument("--config", type=Path, help="a YAML file of settings")
    first.add_argument("--task", choices=TASKS, help="aspects (the default) trains a tagger, and categories an AAGCN")
    chosen, _ = first.parse_known_args(argv)
    given = {**defaults, **(read_config(chosen.config) if chosen.config else {})}
    task = chosen.task or given.get("task", "aspects")
    if task not in TASKS:
        raise InputError(f'The task "{task}" is not one of {", ".join(TASKS)}; correct {chosen.config}.')
    names = {"task", *(field.name for kind in (TASKS[task], Destination) for field in fields(kind))}
    if stranger := next((name for name in given if name not in names), None):
        raise InputError(f'"{stranger}" in {chosen.config} is not a setting for {task}; see {program} --help.')

    parser = _Parser(
        [TASKS[task], Destination],
        prog=program,
        parents=[first],
        allow_abbrev=False,
        formatter_class=argparse.HelpFormatter,
    )
    # argparse gives a default that is text its flag's type, which YAML does not know: to it, 1e-4 is a string.
    parser.set_defaults(**{name: str(value) for name, value in given.items() if value is not None})
    settings, destination, _, unknown = parser.parse_args_into_dataclasses(
        list(argv), return_remaining_strings=True, look_for_args_file=False
    )
    if unknown and not unknown[0].startswith("-"):  # As in `kgabsa train DATA`.
        settings = replace(settings, data=unknown.pop(0))
    if sample and not (settings.data or chosen.config or chosen.task):
        return read_settings(["--config", str(sample), *argv], program, **defaults)
    if unknown or not settings.data:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}" if unknown else "name the labelled data")
    return checked(settings), destination


def checked(settings: Settings) -> Settings:
    if not settings.data:
        raise InputError("There is nothing to learn from; name the labelled data with `data`.")
    for name, kind in get_type_hints(type(settings)).items():
        if get_origin(kind) is Literal and (value := getattr(settings, name)) not in get_args(kind):
            raise InputError(f"`{name}` is {value}; choose one of {', '.join(get_args(kind))}.")
    for name, (least, most) in _RANGES.items():
        if (value := getattr(settings, name, None)) is not None and not least <= value <= most:
            raise InputError(f"`{name}` is {value}, not from {least:,} to {most:,}; choose a value in that range.")
    return settings


def read_config(path: Path, within: tuple[Path, ...] = ()) -> dict[str, Any]:
    """`based_on` names a file, or several, whose settings this one changes."""
    try:
        config = yaml.safe_load("".join(read_lines(path)))
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not YAML ({' '.join(str(error).split())}); correct it.") from error
    if not isinstance(config, dict) or path.resolve() in within:
        raise InputError(f"{path} must hold lines such as epochs: 3, and not be based on itself; correct it.")
    config = {str(name).replace("-", "_"): value for name, value in config.items()}
    bases, merged = config.pop("based_on", None) or [], {}
    for base in bases if isinstance(bases, list) else [bases]:
        merged.update(read_config(path.parent / str(base), (*within, path.resolve())))
    return {**merged, **config}
