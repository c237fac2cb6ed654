"""What a name on a command line stands for: a public set, a file of labels, or a Hub data set."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from hf_kgabsa.data.labels.label_files import read_label_file, read_label_rows
from hf_kgabsa.data.labels.labelled import LabelledReview
from hf_kgabsa.data.public.cross_domain import PAIR_NAMES
from hf_kgabsa.data.public.public_sets import PUBLIC_SETS, load_public_set
from hf_kgabsa.data.results import REVIEWS
from hf_kgabsa.errors import InputError
from hf_kgabsa.hub_names import is_hub_id, split_config

_SPLIT_NAMES = {"validation": "dev", "valid": "dev", "val": "dev"}


def label_file(name: str) -> Path | None:
    """The file that `name` is, or the `reviews.jsonl` in the folder that it is."""
    path = Path(name, REVIEWS) if Path(name).is_dir() else Path(name)
    return path if path.is_file() and name not in PUBLIC_SETS else None


def load_splits(name: str) -> dict[str, list[LabelledReview]]:
    """Those of train, dev and test that the data has. A file is all train."""
    if name in PUBLIC_SETS:
        splits = {split: load_public_set(name, split) for split in PUBLIC_SETS[name].files}
    elif path := label_file(name):
        splits = {"train": read_label_file(path)}
    else:
        public = [*sorted(PUBLIC_SETS.keys() - PAIR_NAMES.keys()), f"and pairs such as {next(iter(PAIR_NAMES))}"]
        splits = {split: read_label_rows(rows, f"{name}'s {split} split") for split, rows in hub_splits(name, public)}
    if not any(review.mentions or review.statements is not None for reviews in splits.values() for review in reviews):
        raise InputError(f"{name} has no mentions; name data with labelled aspects, such as a corrected {REVIEWS}.")
    return splits


def load_labelled(name: str, split: str) -> list[LabelledReview]:
    """One split of a set, or the whole of a file."""
    if name in PUBLIC_SETS:
        return load_public_set(name, split)
    splits = load_splits(name)
    if label_file(name):
        return splits["train"]
    if split not in splits:
        raise InputError(f'{name} has no "{split}" split; it has {", ".join(splits)}.')
    return splits[split]


def hub_splits(name: str, public: Iterable[str]) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    """Each split's rows, with class labels as names. `name` is a folder, a repo, or `repo:config`."""
    repo, config = split_config(name)
    if not (Path(repo).is_dir() or is_hub_id(repo)):
        raise InputError(
            f"{name} is not a file or a Hub data set's owner/name; the public sets are {', '.join(public)}."
        )
    import datasets  # Slow to import, and most data does without it.

    try:
        loaded = datasets.load_dataset(repo, config)
    except (OSError, ValueError, RuntimeError, datasets.exceptions.DatasetsError) as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        raise InputError(f"The data set {name} cannot be loaded ({cause}); check the name, or add :CONFIG.") from error
    for split, rows in loaded.items():
        yield _SPLIT_NAMES.get(split, split), [_with_names(row, rows.features) for row in rows]


def _with_names(value: Any, feature: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_names(item, feature[key]) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_names(item, getattr(feature, "feature", None)) for item in value]
    if hasattr(feature, "int2str") and value is not None:
        return feature.int2str(value) if value >= 0 else None
    return value
