"""Data files from their upstreams, by pinned commit and SHA-256."""

from __future__ import annotations

import hashlib
import os
from pathlib import Path

from huggingface_hub import cached_assets_path

from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.sources.downloads import download

_HOST = "https://raw.githubusercontent.com"
_DMASTE = "NJUNLP/DMASTE/1be462cd7dd1479b314cc85234a59e8bc7cdf89b"
_MAMS = "siat-nlp/MAMS-for-ABSA/cddcdb0f423b3fdb2c76b70744737abed3a00d17"
_HOWARD = "IntelLabs/nlp-architect/edf4264033d92524890b68d0150f9115582efd6c"
_AAGCN = "BinLiang-NLP/AAGCN-ACSA/52a4080d119d3413ff51f1c4a6811f599f42a768"
# The first prefix that a file's name begins with is replaced.
_UPSTREAMS = {
    "roast/": "RiTUAL-UH/ROAST-ABSA/9b4e1ba0ed2652c97a74bd3675bf35b16a3297d5/ROAST_Data/English/",
    "skytrax/": "quankiquanki/skytrax-reviews-dataset/bd4997cbfce42aeef9281818560e845adc5382f0/data/",
    "steam/": "ilos-vigil/steam-review-aspect-dataset/6758afdfdda81ed46611810ba11d07cc1ca3a2e4/dataset/v1/",
    "nltk/": "nltk/nltk_data/5db857e6f7df11eabb5e5665836db9ec8df07e28/packages/corpora/",
    "cebab/": "CEBaBing/CEBaB/40e68518fe66a3b5e53b52741c5b180c8a096295/",
    "banking77/": "PolyAI-LDN/task-specific-datasets/57ec275d8078af65b7731c2a98be812d844a6d6b/banking_data/",
    "theme_parks/": "kennyluu130/Disneyland-Review-Retrieval-Augmented-Generation/"
    "1c1ef06dbb8615a57a29ba39f1e5ec8a6a30ff6a/data/processed/",
    "banks/": "apujanaq/nlp-resenas-banca/8964dcae92a96b0fa80c24dce98e23945d3df427/data/processed/",
    "hospitals/": "Jetsu0/hospital-reviews-topic-modelling-sentiment-analysis/"
    "ad4ebc5a15ec741a145644754e44fde6b98d4c91/",
    "dmaste/LICENSE": f"{_DMASTE}/LICENSE",
    "dmaste/": f"{_DMASTE}/dataset/",
    "memd/hotel/": "NUSTM/MEMD-ABSA/34dd1d96d716e076c6b3ac5cea35505a726155ba/MEMD_ABSA_Dataset/Hotel/",
    "aste-v2/": "xuuuluuu/SemEval-Triplet-data/d0df6600b259b6114de23cc5047c7e776cd89750/ASTE-Data-V2-EMNLP2020/",
    "mams/LICENSE": f"{_MAMS}/LICENSE",
    "mams/": f"{_MAMS}/data/",
    "cross_domain/csv": f"{_HOWARD}/nlp_architect/models/aspect_extraction_with_kg/data/csv",
    "cross_domain/": f"{_HOWARD}/",
    "semeval/2014/": "ganeshjawahar/mem_absa/e37a267e3debe3d5bc6f5eb868027668ae1338c3/data/",
    "semeval/2015/": f"{_AAGCN}/dataset/senticnet/",
    "semeval/2016/": f"{_AAGCN}/dataset/senticnet/",
    "knowledge/aagcn_category_words/": f"{_AAGCN}/dataset/senticnet/",
    "shoes/": "qwzhaox/Shoes-ACOSI/c1214bb2cb4e80bbc728e26ff7e6fbb837a01009/data/acosi_dataset/shoes/",
    "fast_food/": "HarshVardhanKumar/McDonaldSentimentAnalysisDataset/eb42d3465369b40201c37fd49149230ef53bb2b7/",
    "patients/": "The-Strategy-Unit/pxtextmining/ba6c0a2f10ca9bb3b964b72afe6047b463095c75/datasets/phase_1/",
    "apps/": "amitt001/Android-App-Reviews-Dataset/30461678c9f854685f328c0d6f03c0be6bc1797d/",
}
_CHECKSUMS = {
    name: digest
    for digest, name in map(str.split, Path(__file__).with_name("checksums.txt").read_text("ascii").splitlines())
}


def fetch(name: str) -> Path:
    """The verified file `name`: from the folder `KGABSA_DATA_DIR` if that is set, else downloaded once."""
    if folder := os.environ.get("KGABSA_DATA_DIR"):
        path, cure = Path(folder, name), f"replace it with {url_of(name)}"
        if not path.is_file():
            raise InputError(f"{path} does not exist; put it there, or unset KGABSA_DATA_DIR to download it.")
    else:
        path, cure = cached_assets_path("hf_kgabsa", "data") / name, "delete it, and it will be downloaded again"
        if not path.is_file():
            _download(name, path)
    _verify(name, path, str(path), cure)
    return path


def url_of(name: str) -> str:
    prefix = next(prefix for prefix in _UPSTREAMS if name.startswith(prefix))
    return f"{_HOST}/{_UPSTREAMS[prefix]}{name.removeprefix(prefix)}"


def _download(name: str, path: Path) -> None:
    url, cure = url_of(name), f"check the connection, or set KGABSA_DATA_DIR to a folder with {name}"
    download(url, path, cure, verify=lambda partial: _verify(name, partial, url, cure))


def _verify(name: str, path: Path, origin: str, cure: str) -> None:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise InputError(f"{origin} cannot be read ({error.strerror}); {cure}.") from error
    if hashlib.sha256(content).hexdigest() != _CHECKSUMS[name]:
        raise InputError(f"{origin} is cut short or changed: it does not have the published file's SHA-256; {cure}.")
