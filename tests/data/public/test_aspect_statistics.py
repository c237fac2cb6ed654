import json
import subprocess
import sys

import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.public.aspect_statistics import aspect_statistics

RESULT = "examples/benchmarks/results/dataset_statistics.json"


@pytest.fixture
def result(root):
    return json.loads((root / RESULT).read_bytes())


def test_a_case_worked_by_hand():
    found = aspect_statistics(
        [
            (["battery", "life", "rocks"], ["B-ASP", "I-ASP", "B-OP"]),
            (["life", "is", "life"], ["O", "O", "O"]),
            (["battery", "Life"], ["B-ASP", "O"]),
        ]
    )
    # "battery" is an aspect both times, and "life" once in three.
    assert (found.cardinality, found.consistency) == (2, pytest.approx((1 + 1 / 3) / 2))


@pytest.mark.parametrize("tags, message", [(["B-ASP"], "Sentence 1 has 2 tokens and 1 tags"), ([1, 2], "by name")])
def test_tags_that_do_not_fit_are_refused(tags, message):
    with pytest.raises(InputError, match=message):
        aspect_statistics([(["battery", "life"], tags)])


def test_the_result_file_is_what_its_script_measures_and_is_near_table_2(root, result, data_dir, tmp_path):
    subprocess.run(
        [sys.executable, "examples/benchmarks/dataset_statistics.py", tmp_path / "new"], cwd=root, check=True
    )
    assert json.loads((tmp_path / "new").read_bytes()) | {"command": result["command"]} == result
    table_2 = {"restaurants": (1321, 0.78), "laptops": (847, 0.77), "devices_v1": (516, 0.49)}
    for domain, (cardinality, consistency) in table_2.items():
        measured = result["measured"][domain]["pooled_test_splits"]
        assert measured["cardinality"] == pytest.approx(cardinality, rel=0.04)
        assert measured["consistency"] == pytest.approx(consistency, abs=0.025)


def test_the_manuals_tables_are_the_result_files(root, result):
    manual = (root / "docs/datasets.md").read_text("utf-8")
    assert result["command"] in manual
    for domain, found in result["measured"].items():
        sizes = [f"{found[key]:,}" for key in ("sentences", "train", "test", "test_also_in_train")]
        assert f"| {domain} | {' | '.join(sizes)} | {found['with_aspect']:.0%} |" in manual
        ways = [result["paper"].get(domain), found["pooled_test_splits"], found["one_test_split"], found["whole_set"]]
        cells = [f"{way['cardinality']:,} / {way['consistency']:.2f}" if way else "" for way in ways]
        assert f"| {domain} | {' | '.join(cells)} |".replace("|  |", "| |") in manual
    for name, splits in result["aagcn"].items():
        cells = [" / ".join(f"{count:,}" for count in splits[split].values()) for split in ("train", "test")]
        assert f"| `{name}` | {' | '.join(cells)} |" in manual
