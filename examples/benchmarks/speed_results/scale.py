"""How the time and memory of `kgabsa analyze` grow with the rows, and what `kgabsa report` takes for a million."""

from __future__ import annotations

import argparse
import json
import random
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from examples.benchmarks.common.timing import KGABSA, measure
from examples.benchmarks.speed_results.generated_results import write_generated_folder
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.training.evaluation import describe_machine, write_record

SEED = 0


def write_distinct(reviews: Sequence[Sequence[str]], rows: int, path: Path) -> None:
    """Each row has as many sentences as a real review, drawn from all of them, and its own number at the end."""
    rng, sentences = random.Random(SEED), [sentence for review in reviews for sentence in review]
    with path.open("w", encoding="utf-8") as file:
        for row in range(rows):
            text = " ".join(rng.sample(sentences, len(reviews[row % len(reviews)])))
            file.write(json.dumps({"text": f"{text} Booking {row}."}) + "\n")


def measured(out: Path, *command: object) -> dict[str, Any]:
    figures, run = vars(measure(*KGABSA, *command)), json.loads((out / "run.json").read_bytes())
    page = (out / "report.html").stat().st_size / 1e6
    return {**figures, "page_megabytes": page, "counts": run["counts"], "model": run.get("model")}


def main(file: Path, record: Path, times: int, report_rows: int) -> None:
    texts = [review.text for review in ReviewFile(file) if not review.skipped]
    reviews = [[text[s.span.start : s.span.end] for s in split_sentences(text)] for text in texts]
    with tempfile.TemporaryDirectory() as scratch:
        work, analyses = Path(scratch), []
        for rows in (len(texts), times * len(texts)):
            write_distinct(reviews, rows, work / "reviews.jsonl")
            analyses.append(measured(work / str(rows), "analyze", work / "reviews.jsonl", "--out", work / str(rows)))
        write_generated_folder(work / "generated", report_rows)
        report = measured(work / "generated", "report", work / "generated")
    method = {"command": f"make scale REVIEWS={file.name}", "seed": SEED, "machine": describe_machine()}
    write_record(record, {**method, "analyze": analyses, "report": report})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the reviews whose sentences make the rows")
    parser.add_argument("record", type=Path, help="the JSON file for the figures")
    parser.add_argument("--times", type=int, default=10, help="how much larger the second file is")
    parser.add_argument("--report-rows", type=int, default=1_000_000)
    main(**vars(parser.parse_args()))
