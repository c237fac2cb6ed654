"""Data files from their upstreams, by pinned commit and SHA-256."""

from __future__ import annotations

import hashlib
import os
import tempfile
import urllib.request
from http.client import HTTPException
from pathlib import Path

from huggingface_hub import cached_assets_path

from hf_kgabsa.errors import InputError

_HOST = "https://raw.githubusercontent.com"
_UPSTREAMS = {
    "dmaste/": "NJUNLP/DMASTE/1be462cd7dd1479b314cc85234a59e8bc7cdf89b/dataset/",
    "memd/hotel/": "NUSTM/MEMD-ABSA/34dd1d96d716e076c6b3ac5cea35505a726155ba/MEMD_ABSA_Dataset/Hotel/",
    "aste-v2/": "xuuuluuu/SemEval-Triplet-data/d0df6600b259b6114de23cc5047c7e776cd89750/ASTE-Data-V2-EMNLP2020/",
    "mams/": "siat-nlp/MAMS-for-ABSA/cddcdb0f423b3fdb2c76b70744737abed3a00d17/data/",
    "cross_domain/": "IntelLabs/nlp-architect/edf4264033d92524890b68d0150f9115582efd6c/"
    "nlp_architect/models/aspect_extraction_with_kg/data/",
}
_CHECKSUMS = {
    name: digest
    for digest, name in map(str.split, Path(__file__).with_name("checksums.txt").read_text("ascii").splitlines())
}


def fetch(name: str) -> Path:
    """The verified file `name`: from the folder `KGABSA_DATA_DIR` if that is set, else downloaded once."""
    if folder := os.environ.get("KGABSA_DATA_DIR"):
        path = Path(folder, name)
        if not path.is_file():
            raise InputError(f"{path} does not exist; put it there, or unset KGABSA_DATA_DIR to download it.")
    else:
        path = cached_assets_path("hf_kgabsa", "data") / name
        if not path.is_file():
            _download(name, path)
    _verify(name, path.read_bytes(), str(path), "delete or replace it")
    return path


def _download(name: str, path: Path) -> None:
    prefix = next(prefix for prefix in _UPSTREAMS if name.startswith(prefix))
    url = f"{_HOST}/{_UPSTREAMS[prefix]}{name.removeprefix(prefix)}"
    try:
        with urllib.request.urlopen(url, timeout=60) as response:
            content = response.read()
    except (OSError, HTTPException) as error:
        raise InputError(
            f"Could not download {url} ({error}); check the connection, or set KGABSA_DATA_DIR to a folder with {name}."
        ) from error
    _verify(name, content, url, "try again")
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as partial:
        partial.write(content)
    Path(partial.name).replace(path)


def _verify(name: str, content: bytes, origin: str, cure: str) -> None:
    if hashlib.sha256(content).hexdigest() != _CHECKSUMS[name]:
        raise InputError(f"{origin} does not have the published file's SHA-256; {cure}.")
