"""Store what this version offers and writes: `python tests/releases/write_release.py VERSION`."""

import contextlib
import json
import shutil
import sys
import tempfile
from pathlib import Path

import torch
from test_surface import surface
from transformers import BertConfig, BertModel, BertTokenizer

from hf_kgabsa import Analyzer
from hf_kgabsa.cli.main import main
from hf_kgabsa.models import KgPivotBert

FIRST = Path(__file__).resolve().with_name("0.1.0")
COMMAND = "analyze reviews.csv --id-column id --group-by site --date-column date --categories categories.txt"
TEXT = "The screen is great but the hinge was bad, and the staff was poor."
WORDS = "[PAD] [UNK] [CLS] [SEP] [MASK] the is was but and . , great bad poor screen hinge staff"


def write_analysis(release):
    """Of the first release's synthetic reviews, less the page and the workbook, which are rendered from the rest."""
    for name in ("reviews.csv", "categories.txt"):
        shutil.copy(FIRST / name, name)
    assert main([*COMMAND.split(), "--out", "analysis"]) == 0
    shutil.copytree("analysis", release / "analysis", ignore=shutil.ignore_patterns(".*", "*.html", "*.xlsx"))


def write_model(release):
    """A tiny tagger with random weights and statement heads, less its copy of the code, and its answer to `TEXT`."""
    torch.manual_seed(0)
    BertTokenizer(vocab={word: index for index, word in enumerate(WORDS.split())}).save_pretrained("tiny")
    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    BertModel(BertConfig(vocab_size=len(WORDS.split()), initializer_range=0.5, **sizes)).save_pretrained("tiny")
    model = KgPivotBert.from_backbone("tiny", vector_size=8, statement_threshold=0.1, topics=["display", "service"])
    model.save_pretrained("model")
    shutil.copytree("model", release / "model", ignore=shutil.ignore_patterns("*.py"))
    analyzer = Analyzer.from_pretrained(release / "model", runtime="torch")
    answer = {"text": TEXT, "mentions": analyzer(TEXT), "statements": analyzer.statements(TEXT, vectors=True)}
    (release / "model_answer.json").write_text(json.dumps(answer), encoding="utf-8")


if __name__ == "__main__":
    (version,) = sys.argv[1:]
    folder = FIRST.with_name(version)
    if folder.exists():
        sys.exit(f"{folder} exists; if that version is not yet released, delete it first.")
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        write_analysis(folder)
        write_model(folder)
    (folder / "surface.json").write_text(json.dumps(surface()), encoding="utf-8")
