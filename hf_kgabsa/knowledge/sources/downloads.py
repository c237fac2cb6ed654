"""Downloads that leave a whole file or none."""

from __future__ import annotations

import math
import urllib.request
from collections.abc import Callable
from dataclasses import dataclass
from http.client import HTTPException, IncompleteRead
from pathlib import Path

from huggingface_hub import cached_assets_path

from hf_kgabsa.atomic_writes import whole_or_nothing
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.progress import Progress, no_progress

MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Resource:
    """A large gzipped file. We pin no checksum for it: gzip's own, of the whole content, stands in."""

    title: str
    url: str


CONCEPTNET = Resource(
    "ConceptNet 5.7", "https://s3.amazonaws.com/conceptnet/downloads/2019/edges/conceptnet-assertions-5.7.0.csv.gz"
)
NUMBERBATCH = Resource(
    "Numberbatch 19.08", "https://conceptnet.s3.amazonaws.com/downloads/2019/numberbatch/numberbatch-en-19.08.txt.gz"
)


def fetch_resource(resource: Resource, may_download: bool, progress: Progress = no_progress) -> Path:
    path = cached_assets_path("hf_kgabsa", "downloads") / resource.url.rpartition("/")[2]
    if not path.is_file():
        if not may_download:
            raise InputError(
                f"{resource.title} is a download of hundreds of megabytes (CC BY-SA 4.0); "
                "pass `download` to fetch it once, or name your own copy's file."
            )
        download(resource.url, path, "check the connection, or name your own copy's file", progress=progress)
    return path


def download(
    url: str, path: Path, cure: str, verify: Callable[[Path], None] | None = None, progress: Progress = no_progress
) -> None:
    """`verify` sees the file before it takes its name, and raises to refuse it."""
    try:
        with whole_or_nothing(path) as partial:
            with urllib.request.urlopen(url, timeout=60) as response, partial.open("wb") as file:
                total = math.ceil(response.length / MEGABYTE) if response.length else None
                chunks = iter(lambda: response.read(MEGABYTE), b"")
                file.writelines(progress(chunks, desc=f"Downloading {path.name}", total=total, unit=" MB"))
                if response.length:  # Reading in chunks, http.client does not mind an early end.
                    raise IncompleteRead(b"", response.length)
            if verify:
                verify(partial)
    except (OSError, HTTPException) as error:
        raise InputError(f"Could not download {url} ({error}); {cure}.") from error
