"""Models and the Space as Hub repos."""

from __future__ import annotations

import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from hf_kgabsa.analysis.engine.loading import DEFAULT_MODEL, load_categoriser, load_tagger
from hf_kgabsa.errors import InputError
from hf_kgabsa.publishing.model_cards import TAGGER, write_shipped_card, write_trained_card
from hf_kgabsa.publishing.repo_folders import repo_files
from hf_kgabsa.training.model_folder import RECORD

SPACE = "review-analysis"


def write_shipped_model(draft: Path, results: Path) -> None:
    """The delta merged into its backbone. The folder's name says which."""
    (load_tagger(DEFAULT_MODEL) if draft.name == TAGGER else load_categoriser()).model.save_pretrained(draft)
    write_shipped_card(draft, draft.name, results)


def copy_trained_model(draft: Path, folder: Path) -> None:
    if not ((folder / RECORD).is_file() and (folder / "config.json").is_file()):
        raise InputError(f"{folder} has no {RECORD}, so it may be untrained; name a folder that kgabsa train wrote.")
    draft.mkdir()
    for name, path in repo_files(folder, "model").items():
        shutil.copyfile(path, draft / name)
    if not (draft / "README.md").exists():
        write_trained_card(draft)


def write_space(draft: Path, checkout: Path) -> None:
    """The app unpacks the wheel itself, because a Space installs its requirements before it has its files."""
    shutil.copytree(checkout / "examples/space", draft, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    shutil.copy(checkout / "examples/sample_reviews.csv", draft)
    build = [
        sys.executable,
        "-m",
        "pip",
        "wheel",
        "--quiet",
        "--no-deps",
        "--wheel-dir",
        str(draft),
        str(checkout.resolve()),
    ]
    if (run := subprocess.run(build, capture_output=True, text=True)).returncode:
        cause = run.stderr.strip().rpartition("\n")[2]
        raise InputError(f"The wheel of {checkout} cannot be built ({cause}); run this in a clone, with a connection.")
    needs = (need for need in metadata.requires("hf-kgabsa") or () if "extra ==" not in need)
    (draft / "requirements.txt").write_text("".join(f"{need}\n" for need in needs))
