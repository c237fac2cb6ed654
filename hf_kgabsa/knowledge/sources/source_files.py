"""A source's file, streamed once into an Arrow table in the cache."""

from __future__ import annotations

import gzip
import hashlib
import io
import math
import zlib
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path

import pyarrow as pa
from huggingface_hub import cached_assets_path

from hf_kgabsa.atomic_writes import whole_or_nothing
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.progress import Progress
from hf_kgabsa.knowledge.sources.downloads import MEGABYTE

# Part of the cache's key. Raise it when a reader's result changes.
_INDEX_VERSION = 1

# Lines that are not blank, each with its number in the file.
Lines = Iterator[tuple[int, str]]


def indexed(path: Path, index: Callable[[Lines], Iterable[pa.RecordBatch]], progress: Progress) -> pa.Table:
    """The memory-mapped table that `index` makes of the file. It raises ValueError, with a cause, for a bad one."""
    try:
        status = path.stat()
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}); check its name and folder.") from error
    key = f"{_INDEX_VERSION} {index.__name__} {path.resolve()} {status.st_size} {status.st_mtime_ns}"
    table = cached_assets_path("hf_kgabsa", "indexes") / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.arrow"
    seal = table.with_suffix(".sha256")
    if not (table.is_file() and seal.is_file() and seal.read_bytes() == _digest(table)):
        try:
            with whole_or_nothing(table) as partial, closing(_lines(path, progress)) as lines:
                _write(iter(index(lines)), partial)
            seal.write_bytes(_digest(table))
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise InputError(
                f"{path} is cut short or fails its gzip checksum; delete it and fetch it again."
            ) from error
        except UnicodeError as error:
            raise InputError(f"{path} is not text in the encoding UTF-8; unzip it, or save it as UTF-8.") from error
        except ValueError as error:
            raise InputError(f"{path} cannot be used: {error}; correct the file, or fetch it again.") from error
        except OSError as error:
            raise InputError(f"{path} cannot be indexed ({error}); check it, and the cache's disk.") from error
    return pa.ipc.open_file(pa.memory_map(str(table))).read_all()


def _lines(path: Path, progress: Progress) -> Generator[tuple[int, str]]:
    with path.open("rb") as raw:
        text = io.TextIOWrapper(gzip.GzipFile(fileobj=raw) if path.suffix.lower() == ".gz" else raw, "utf-8-sig")
        total = math.ceil(path.stat().st_size / MEGABYTE)
        bar = iter(progress(range(total), desc=f"Indexing {path.name}", total=total, unit=" MB"))
        shown = 0
        for number, line in enumerate(text, 1):
            if not line.isspace():
                yield number, line
            while number % 1024 == 0 and shown * MEGABYTE < raw.tell():
                shown = next(bar, shown) + 1
        for _ in bar:
            pass


def _write(batches: Iterator[pa.RecordBatch], path: Path) -> None:
    if (first := next(batches, None)) is None:
        raise ValueError("it has no English entries")
    with pa.ipc.new_file(str(path), first.schema) as writer:
        for batch in chain([first], batches):
            writer.write_batch(batch)


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest().encode()
