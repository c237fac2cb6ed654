"""Times `kgabsa adapt` on one file, from its start to the saved model."""

from __future__ import annotations

import argparse
import json
import tempfile
from dataclasses import asdict
from pathlib import Path

from examples.benchmarks.common.timing import KGABSA, measure
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.training.evaluation import describe_machine, write_record
from hf_kgabsa.training.model_folder import RECORD
from hf_kgabsa.training.trainer import precision_arguments


def main(file: Path, record: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder) / "model"
        measured = measure(*KGABSA, "adapt", file, "--out", model)
        run = json.loads((model / RECORD).read_bytes())
    result = {
        "command": f"make adapt-speed REVIEWS={file.name}",
        "reviews": sum(not review.skipped for review in ReviewFile(file)),
        "sampled": run["reviews"],
        "settings": run["settings"],
        "bf16": precision_arguments()["bf16"],
        **asdict(measured),
        "machine": describe_machine(),
    }
    write_record(record, result)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the reviews")
    parser.add_argument("record", type=Path, help="the JSON file for the time")
    main(**vars(parser.parse_args()))
