import os
import random
import shlex
import shutil
import urllib.request
from pathlib import Path
from unittest import mock
from urllib.parse import urlsplit

import pytest
import torch
from transformers import BertConfig, BertModel, BertTokenizer

from hf_kgabsa import Analyzer, InputError
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.cli.main import main
from hf_kgabsa.knowledge.expansion.parsing import Parser
from hf_kgabsa.models import KgPivotBert, KgPivotBertProcessor
from hf_kgabsa.models.tagging import Tagger

ROOT = Path(__file__).parent.parent
REVIEWS = "id,stars,body\n007,5,The bed was wonderful.\n8,1,\n,,\n9,2,The coffee was awful and the bed was awful.\n"
WORDS = "the a is was but and . , good bad great poor screen hinge food staff bed fan pad thai it best ##s"
PIECES = [
    *["the seat", "was", "great", "bad", " ", " ", " ", "  ", "\n", "\r\n", "\t", ".", "...", "!", ",", "-", "'s"],
    *["’t", "<br />", "&amp;", "&#39;", "😍", "👩\u200d👩\u200d👧", "é", "e\u0301", "ß", "İ", "中文"],
    *["\u2028", "\x00", "\ufeff", "\u200b", "\ud83d", "49.99", "[SEP]", "[domain-b]", "|", "x" * 90, "<", "&#1;"],
]


# Each loads a pretrained model, starts a browser, or reads the public data.
SLOW_FIXTURES = {"analyzer", "chromium", "data_dir", "engine", "fast", "parser", "sample_analysis"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def no_upstream():
    """Data and knowledge sources are downloaded through `urlopen`, which in a test may reach only this machine."""
    urlopen = urllib.request.urlopen

    def local_only(request, *arguments, **options):
        url = getattr(request, "full_url", request)
        if urlsplit(url).hostname not in ("127.0.0.1", "localhost", None):
            pytest.fail(f"A test tried to download {url}; give it the data_dir fixture, or a synthetic file.")
        return urlopen(request, *arguments, **options)

    with mock.patch("urllib.request.urlopen", local_only):
        yield


def missing(reason):
    (pytest.fail if os.environ.get("KGABSA_NO_SKIPS") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def data_dir():
    return Path(os.environ.get("KGABSA_DATA_DIR") or missing("KGABSA_DATA_DIR does not name the public data sets"))


@pytest.fixture(scope="session")
def hard_sentences():
    return Path(os.environ.get("KGABSA_HARD_SENTENCES") or missing("KGABSA_HARD_SENTENCES does not name a file"))


@pytest.fixture(scope="session")
def chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser") or missing("Chromium is not on the PATH")


@pytest.fixture(scope="session")
def parser():
    parser = Parser()
    try:
        parser.load()
    except InputError as error:
        missing(str(error))
    return parser


@pytest.fixture
def own_cache(tmp_path_factory, monkeypatch):
    """An empty cache of downloads and indexes."""
    cache = tmp_path_factory.mktemp("cache")
    monkeypatch.setattr("huggingface_hub.utils._cache_assets.HF_ASSETS_CACHE", cache)
    return cache


@pytest.fixture
def kgabsa(tmp_path, monkeypatch, capsys, engine, fast, own_cache):
    """Runs a command in a folder that holds reviews.csv, with the default model already loaded."""
    monkeypatch.chdir(tmp_path)
    load, loaded = Engine.load, {"torch": engine, "auto": fast, "onnx": fast}
    monkeypatch.setattr(Engine, "load", lambda model, how="torch": load(model, how) if model else loaded[how])
    Path("reviews.csv").write_text(REVIEWS)

    def run(command, status=0):
        assert main(shlex.split(command)) == status
        captured = capsys.readouterr()
        return captured.err if status else captured.out

    return run


@pytest.fixture(scope="session")
def odd_texts():
    rng = random.Random(0)
    return ["".join(rng.choices(PIECES, k=rng.choice([0, 1, 5, 30, 300]))) for _ in range(150)]


@pytest.fixture(scope="session")
def tiny_backbone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("backbone")
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS.split()]
    BertTokenizer(vocab={word: index for index, word in enumerate(vocabulary)}).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 256}
    BertModel(BertConfig(vocab_size=len(vocabulary) + 3, **sizes)).save_pretrained(folder)
    return str(folder)


@pytest.fixture
def tiny_tagger(tiny_backbone):
    torch.manual_seed(0)
    return Tagger(KgPivotBert.from_backbone(tiny_backbone).eval(), KgPivotBertProcessor.from_backbone(tiny_backbone))


@pytest.fixture(scope="session")
def engine():
    return Engine.load()


@pytest.fixture(scope="session")
def fast():
    return Engine.load(runtime="onnx")


@pytest.fixture(scope="session")
def analyzer():
    return Analyzer.from_pretrained(runtime="torch")


@pytest.fixture(scope="session")
def sample_analysis(tmp_path_factory):
    """The synthetic sample, analysed once. Copy it before changing it."""
    out = tmp_path_factory.mktemp("sample")
    flags = ["--out", str(out), "--id-column", "id", "--group-by", "site"]
    assert main(["analyze", str(ROOT / "examples/sample_reviews.csv"), *flags]) == 0
    return out
