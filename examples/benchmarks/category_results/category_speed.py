"""Times `kgabsa analyze` with five categories and without, on one file in one run."""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path

from examples.benchmarks.common.timing import KGABSA, measure
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.training.evaluation import describe_machine, write_record

NAMES = ("service", "food", "comfort", "punctuality", "price")
SAMPLE = Path(__file__).parents[2] / "sample_reviews.csv"


def main(file: Path, record: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        (work / "names.txt").write_text("\n".join(NAMES))
        named = ("--categories", work / "names.txt")
        measure(*KGABSA, "analyze", SAMPLE, "--out", work / "warm", *named)  # Leaves the exports in the cache.
        seconds = {
            name: measure(*KGABSA, "analyze", file, "--out", work / name, *flags).seconds
            for name, flags in (("without", ()), ("with", named))
        }
    result = {
        "command": f"make category-speed REVIEWS={file.name}",
        "reviews": sum(not review.skipped for review in ReviewFile(file)),
        "names": NAMES,
        "judge": "category scorer",
        "seconds": seconds,
        "machine": describe_machine(),
    }
    write_record(record, result)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the reviews")
    parser.add_argument("record", type=Path, help="the JSON file for the times")
    main(**vars(parser.parse_args()))
