"""Which reader a source of reviews needs. Those with a slow import are imported only for their format."""

from __future__ import annotations

import re
from pathlib import Path

from hf_kgabsa.data.review_files.delimited import open_delimited
from hf_kgabsa.data.review_files.json_tables import open_json, open_json_lines
from hf_kgabsa.data.review_files.tables import Table
from hf_kgabsa.errors import InputError

_DELIMITED = (".csv", ".tsv", ".tab", ".txt", "")
_JSON_LINES = (".jsonl", ".ndjson")
_WORKBOOK = (".xlsx", ".xlsm")
_PARQUET = (".parquet", ".pq")
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_FILE_ENDING = re.compile(r"\.[a-z]+", re.IGNORECASE)


def is_hub_name(source: str | Path) -> bool:
    """`owner/name`, unless a folder named as the owner or a file's ending shows that a file was meant."""
    path = Path(source)
    return (
        isinstance(source, str)
        and _HUB_NAME.fullmatch(source) is not None
        and not _FILE_ENDING.fullmatch(path.suffix)
        and not path.parent.exists()
    )


def has_known_ending(name: str) -> bool:
    return (
        name.lower()
        .removesuffix(".gz")
        .endswith((*filter(None, _DELIMITED), *_JSON_LINES, *_WORKBOOK, *_PARQUET, ".json"))
    )


def open_table(
    source: str | Path, encoding: str | None, part: str | None, text_column: str | None, has_flags: bool
) -> Table:
    """`has_flags` is whether the user named any column."""
    path = Path(source)
    try:
        is_data_set = is_hub_name(source) or (path / "README.md").is_file()  # A data set's clone has its card.
        if not is_data_set:
            _check_file(path)
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}); name a file that you can open.") from error
    if is_data_set:
        from hf_kgabsa.data.review_files.hub_tables import open_hub_set

        return open_hub_set(str(source), part)

    suffix = path.suffix.lower()
    if suffix in _WORKBOOK:
        from hf_kgabsa.data.review_files.workbooks import Workbook

        return Workbook(path, text_column, part)
    if suffix in _PARQUET:
        from hf_kgabsa.data.review_files.arrow_tables import open_parquet

        return open_parquet(path)

    inner = Path(path.stem).suffix.lower() if suffix == ".gz" else suffix
    if inner == ".json":
        return open_json(path, encoding, part)
    if inner in _JSON_LINES:
        return open_json_lines(path, encoding)
    if inner in _DELIMITED:
        return open_delimited(path, inner, encoding, text_column, has_flags)
    raise InputError(
        f"{path} is a {inner + suffix if suffix == '.gz' else suffix} file, which cannot be read; "
        "save it as .csv, .xlsx, .parquet, .json, .jsonl or .txt."
    )


def _check_file(path: Path) -> None:
    if not path.exists():
        raise InputError(f"{path} does not exist; check its name and folder.")
    if path.is_dir():
        raise InputError(f"{path} is a folder; name a file that holds reviews.")
    if not path.is_file():
        raise InputError(f"{path} is a pipe or a device, which cannot be read twice; save the reviews to a file.")
    with path.open("rb") as file:
        if not file.read(1):
            raise InputError(f"{path} is empty; name a file that holds reviews.")
