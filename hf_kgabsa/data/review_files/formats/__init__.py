"""Which reader a file needs. Each is imported only for its format, since some take long to import."""

from __future__ import annotations

import pkgutil
from pathlib import Path

from hf_kgabsa.data.review_files.tables import Options, Table
from hf_kgabsa.errors import InputError
from hf_kgabsa.hub_names import is_hub_id, split_config

# Each ending's `module:function`, which takes a path and `Options`, and returns a `Table`.
_TEXT_READERS = {
    **dict.fromkeys((".csv", ".tsv", ".tab"), "delimited:open_delimited"),
    **dict.fromkeys((".txt", ""), "delimited:open_plain_text"),
    **dict.fromkeys((".jsonl", ".ndjson"), "json_tables:open_json_lines"),
    ".json": "json_tables:open_json",
}
READERS = {
    **_TEXT_READERS,
    **{f"{ending}.gz": reader for ending, reader in _TEXT_READERS.items()},
    **dict.fromkeys((".xlsx", ".xlsm"), "workbooks:open_workbook"),
    **dict.fromkeys((".parquet", ".pq"), "arrow_tables:open_parquet"),
}


def has_known_ending(name: str) -> bool:
    return name.lower().endswith(tuple(filter(None, READERS)))


def is_on_the_hub(source: str | Path) -> bool:
    return isinstance(source, str) and is_hub_id(split_config(source)[0])


def open_table(source: str | Path, options: Options) -> Table:
    path = Path(source)
    try:
        is_data_set = is_on_the_hub(source) or Path(split_config(source)[0], "README.md").is_file()  # Or its clone.
        if not is_data_set:
            _check_file(path)
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}); name a file that you can open.") from error
    ending = "".join(path.suffixes[-2:] if path.suffix.lower() == ".gz" else path.suffixes[-1:]).lower()
    reader = "hub_tables:open_hub_set" if is_data_set else READERS.get(ending)
    if reader is None:
        raise InputError(
            f"{path} is a {ending} file, which cannot be read; save it as .csv, .xlsx, .parquet, .json, .jsonl or .txt."
        )
    return pkgutil.resolve_name(f"{__name__}.{reader}")(source if is_data_set else path, options)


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
