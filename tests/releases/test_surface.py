"""What each release offered to programs is still offered. `write_release.py` stores a release's `surface`."""

import argparse
import csv
import inspect
import json
import pkgutil
import re
import shutil
from pathlib import Path

import pytest

import hf_kgabsa
import hf_kgabsa.models
from hf_kgabsa.cli.main import build_parser, main
from hf_kgabsa.training.settings import TASKS

RELEASE = Path(__file__).with_name("0.1.0")
# As in the filters of the API reference, in mkdocs.yml.
INTERNAL = re.compile(r"(\.(place|anchors|lost_text|pieces|category_scorer)|:Analysis\.__init__)$")
USED_BY_EXAMPLES = [
    "hf_kgabsa.analysis.run:analyze_file",
    "hf_kgabsa.data.category_lists:checked_categories",
    "hf_kgabsa.data.review_files:ReviewFile",
    "hf_kgabsa.publishing.model_cards:write_trained_card",
    "hf_kgabsa.training.jobs:train_model",
    "hf_kgabsa.training.processes:is_first_process",
    "hf_kgabsa.training.settings:read_settings",
]


def parameters(function):
    """Each as [name, kind, whether it is required]."""
    return [
        [p.name, p.kind.name, p.default is p.empty and not p.kind.name.startswith("VAR")]
        for p in inspect.signature(function).parameters.values()
    ]


def signatures(name):
    found = pkgutil.resolve_name(name)
    if not inspect.isclass(found):
        return {name: parameters(found) if callable(found) else None}
    members = [key for key in vars(found) if not key.startswith("_") or key in ("__init__", "__call__")]
    return {
        f"{name}.{key}": parameters(getattr(found, key)) if callable(getattr(found, key)) else None
        for key in members
        if not INTERNAL.search(f"{name}.{key}")
    }


def flags(parser, command="kgabsa"):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, child in action.choices.items():
                yield from flags(child, f"{command} {name}")
        else:
            for flag in action.option_strings or [action.metavar]:
                yield from (f"{command} {flag} {choice}".strip() for choice in action.choices or [""])


def surface():
    exported = [f"{module.__name__}:{name}" for module in (hf_kgabsa, hf_kgabsa.models) for name in module.__all__]
    return {
        "exported": exported,
        "signatures": {key: value for name in exported + USED_BY_EXAMPLES for key, value in signatures(name).items()},
        "flags": list(flags(build_parser())),
        "settings": [f"{task} {name}" for task, settings in TASKS.items() for name in settings.__dataclass_fields__],
    }


@pytest.fixture(scope="module", params=sorted(RELEASE.parent.glob("*/surface.json")), ids=lambda path: path.parent.name)
def released(request):
    return json.loads(request.param.read_bytes())


@pytest.mark.parametrize("part", ["exported", "flags", "settings"])
def test_no_name_is_gone(released, part):
    assert set(released[part]) - set(surface()[part]) == set()


def test_every_call_that_fitted_still_fits(released):
    for name, before in released["signatures"].items():
        found = pkgutil.resolve_name(name)
        if before is None:
            continue
        now = parameters(found)
        positional = [[p[0] for p in side if p[1].startswith("POSITIONAL")] for side in (before, now)]
        assert positional[1][: len(positional[0])] == positional[0], name
        assert {p[0] for p in before} <= {p[0] for p in now}, name
        assert {p[0] for p in now if p[2]} <= {p[0] for p in before if p[2]}, name


def fields(value, path=""):
    if isinstance(value, dict):
        return {found for key, item in value.items() for found in {f"{path}.{key}", *fields(item, f"{path}.{key}")}}
    return {found for item in value for found in fields(item, path)} if isinstance(value, list) else set()


@pytest.mark.slow
def test_the_same_command_writes_the_same_files_with_the_same_fields(tmp_path):
    for name in ("reviews.csv", "categories.txt"):
        shutil.copy(RELEASE / name, tmp_path)
    columns = ["--id-column", "id", "--group-by", "site", "--date-column", "date"]
    places = [str(tmp_path / "reviews.csv"), "--categories", str(tmp_path / "categories.txt")]
    assert main(["analyze", *places, *columns, "--out", str(tmp_path / "analysis")]) == 0
    for old in (RELEASE / "analysis").iterdir():
        before, now = (path.read_text(encoding="utf-8") for path in (old, tmp_path / "analysis" / old.name))
        if old.suffix == ".csv":
            was, header = (next(csv.reader(text.splitlines())) for text in (before, now))
            assert header[: len(was)] == was, old.name
        elif old.suffix == ".jsonl":
            was, lines = ([json.loads(line) for line in text.splitlines()] for text in (before, now))
            assert fields(was) <= fields(lines)
        elif old.suffix == ".json":
            assert fields(json.loads(before)) <= fields(json.loads(now))
