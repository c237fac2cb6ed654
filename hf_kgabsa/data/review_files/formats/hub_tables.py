"""A split of a Hub data set."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import datasets
import pyarrow as pa

from hf_kgabsa.data.review_files.columns import find_part, listed
from hf_kgabsa.data.review_files.formats.arrow_tables import arrow_table
from hf_kgabsa.data.review_files.tables import Options, Table
from hf_kgabsa.errors import InputError, UnclearChoice
from hf_kgabsa.hub_names import split_config


def open_hub_set(source: str | Path, options: Options) -> Table:
    name, config = split_config(source)
    config_in_part, _, split = (options.part or "").rpartition("/")  # As release 0.1.0 took it.
    config = config or config_in_part
    try:
        splits = _load(name, config or None)
    except Exception as error:  # Each of the library's formats and file systems has errors of its own.
        cause = " ".join(str(error).partition("\nExample")[0].split())[:400].rstrip(".")
        if isinstance(error, ValueError) and "config" in cause.lower():
            raise InputError(f"The data set {name} needs a config ({cause}); add :CONFIG to its name.") from error
        raise InputError(
            f"{name} does not exist as a file, and cannot be loaded as a data set ({cause}); "
            "check the name and the network, or run `hf auth login` if it is private."
        ) from error

    names = list(map(str, splits))
    if split:
        split = find_part(name, names, split, "split")
    elif len(names) == 1 or "train" in names:
        split = "train" if "train" in names else names[0]
    else:
        raise UnclearChoice(f"{name} has several splits; choose one of {listed(names)} with `part`.", "part", names)
    files = [file["filename"] for file in splits[split].cache_files]

    def batches() -> Iterator[pa.RecordBatch]:
        # The library maps these files into memory, where every page that is read would stay.
        for file in files:
            with pa.OSFile(file) as source:
                yield from pa.ipc.open_stream(source)

    table, prefix = arrow_table(name, batches, splits[split].features), config_in_part and f"{config}/"
    return replace(table, part=prefix + split, parts=[prefix + each for each in names])


def _load(name: str, config: str | None) -> Any:
    builder = datasets.load_dataset_builder(name, config)
    if builder.name != "csv" or builder.info.features is not None:
        return datasets.load_dataset(name, config, keep_in_memory=False)
    # With no declared types, the library would guess that 007 is 7 and that NA is missing.
    first_split = next(iter(builder.as_streaming_dataset().values()))
    features = datasets.Features(dict.fromkeys(next(iter(first_split)), datasets.Value("string")))
    return datasets.load_dataset(name, config, keep_in_memory=False, features=features, na_filter=False)
