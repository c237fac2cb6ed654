"""Every data set by its name, which is also its name on the Hub."""

from __future__ import annotations

import os
from collections.abc import Collection
from pathlib import Path

import datasets

from hf_kgabsa.data.public import builders
from hf_kgabsa.errors import InputError

BUILDERS: dict[str, type[builders.Builder]] = {
    "devices_v2": builders.DevicesV2,
    "devices_v1": builders.DevicesV1,
    "cross_domain": builders.CrossDomain,
    "aagcn": builders.Aagcn,
    "dmaste": builders.Dmaste,
    "mams": builders.Mams,
    "aste": builders.Aste,
    "memd": builders.Memd,
    "howard_graphs": builders.HowardGraphs,
    "domain_graphs": builders.DomainGraphs,
}


def load_dataset(
    name: str, config: str | None = None, *, split: str | None = None, data_dir: str | os.PathLike[str] | None = None
) -> datasets.DatasetDict | datasets.Dataset:
    """
    Build a public set from its upstream's files, which are downloaded once or read from `KGABSA_DATA_DIR`.

        >>> rest15 = load_dataset("aagcn", "rest15", split="test")

    Args:
        config: Needed where the set has more than one.
        split: Without it, the result is a `DatasetDict` of every split.
        data_dir: For `domain_graphs` alone: a folder of graph files.
    """
    _check(name, BUILDERS, "There is no data set")
    if data_dir is not None and name != "domain_graphs":
        raise InputError(f"{name} takes no data_dir; to read its files from a folder, set KGABSA_DATA_DIR.")
    configs = BUILDERS[name].config_names()
    if config is None and len(configs) > 1:
        raise InputError(f"{name} has several configs; choose from {', '.join(configs)}.")
    config = configs[0] if config is None else config
    _check(config, configs, f"{name} has no config")
    splits = BUILDERS[name].build(config, None if data_dir is None else Path(data_dir))
    if split is None:
        return splits
    _check(split, splits, f"{name} ({config}) has no split")
    return splits[split]


def _check(choice: str, choices: Collection[str], fault: str) -> None:
    if choice not in choices:
        raise InputError(f'{fault} "{choice}"; choose from {", ".join(choices)}.')
