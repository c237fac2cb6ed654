"""Times `kgabsa analyze` beside the usual two-stage design, or beside SetFit's ABSA too, on one file in one run."""

from __future__ import annotations

import argparse
import json
import sys
import tempfile
import time
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from statistics import median
from typing import Any

import torch
from transformers import AutoModel, AutoTokenizer

from examples.benchmarks.common.timing import KGABSA, measure
from hf_kgabsa import __version__
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.training.evaluation import describe_machine, write_record

BASELINE, BASELINE_BATCH, BASELINE_PASSES = "bert-base-uncased", 32, 2
HERE = Path(__file__).parent
SAMPLE = HERE.parents[1] / "sample_reviews.csv"
CATEGORIES = ("service", "food", "comfort", "punctuality", "price")
PEER = HERE.parent / "default_model/setfit_peer.py"


@torch.inference_mode()
def baseline(texts: Sequence[str], every: int) -> dict[str, Any]:
    """Only the passes are timed, and only for every so-manyth batch, from which the whole follows by padded size."""
    tokenizer, model = AutoTokenizer.from_pretrained(BASELINE), AutoModel.from_pretrained(BASELINE, dtype=torch.float32)
    sentences = [text[s.span.start : s.span.end] for text in texts for s in split_sentences(text)]
    ids = sorted(tokenizer(sentences, truncation=True)["input_ids"], key=len)
    batches = [
        tokenizer.pad({"input_ids": ids[start : start + BASELINE_BATCH]}, return_tensors="pt")
        for start in range(0, len(ids), BASELINE_BATCH)
    ]
    timed = batches[every // 2 :: every]
    model(**batches[0])
    start = time.monotonic()
    for batch in timed:
        for _ in range(BASELINE_PASSES):
            model(**batch)
    seconds = time.monotonic() - start
    whole, part = (sum(batch["input_ids"].numel() for batch in its) for its in (batches, timed))
    return {
        "backbone": BASELINE,
        "threads": torch.get_num_threads(),
        "sentences": len(sentences),
        "timed_share": part / whole,
        "timed_seconds": seconds,
        "seconds": seconds * whole / part,
    }


def peer(texts: Sequence[str], python: str, model: Path, work: Path) -> dict[str, Any]:
    (work / "texts.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    return vars(measure(python, PEER, "predict", model, work / "texts.jsonl", work / "peer.jsonl"))


def ours(file: Path, flags: Sequence[object], repeats: int) -> dict[str, Any]:
    """A run on a small file goes first, and leaves the downloads and the export in the cache."""
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        measure(*KGABSA, "analyze", SAMPLE, *flags, "--out", work / "warm")
        command = (sys.executable, HERE / "encoder_share.py", work / "share.json", "analyze", file, *flags)
        runs = [measure(*command, "--out", work / f"run-{number}") for number in range(repeats)]
        return {
            "model": json.loads((work / "run-0" / "run.json").read_bytes())["model"],
            "each_seconds": [run.seconds for run in runs],
            "seconds": median(run.seconds for run in runs),
            "peak_megabytes": max(run.peak_megabytes for run in runs),
            **json.loads((work / "share.json").read_bytes()),
        }


def main(file: Path, record: Path, fast: str, setfit: Sequence[str] | None, every: int, repeats: int) -> None:
    texts = [review.text for review in ReviewFile(file) if not review.skipped]
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        systems = {"kgabsa": ours(file, (), repeats), "baseline": baseline(texts, every)}
        if setfit:
            systems["setfit"] = peer(texts, setfit[0], Path(setfit[1]), work)
        else:
            # With the quicker model, where they add the larger share.
            (names := work / "categories.txt").write_text("\n".join(CATEGORIES))
            systems["fast"] = ours(file, ("--model", fast), repeats)
            systems["categories"] = ours(file, ("--model", fast, "--categories", names), repeats)
    result = {
        "command": f"make {'setfit-speed' if setfit else 'speed'} REVIEWS={file.name}",
        "version": __version__,
        "reviews": len(texts),
        "characters": sum(map(len, texts)),
        "systems": systems,
        "help_seconds": median(measure(*KGABSA, "--help").seconds for _ in range(9)),
        "machine": {**describe_machine(), "onnxruntime": version("onnxruntime")},
    }
    write_record(record, result)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the reviews")
    parser.add_argument("record", type=Path, help="the JSON file for the times")
    parser.add_argument("--fast", default="fast", help="the quicker model, as kgabsa analyze takes it")
    parser.add_argument(
        "--setfit",
        nargs=2,
        metavar=("PYTHON", "MODEL"),
        help="SetFit's interpreter, and the model of setfit_accuracy.py; timed in place of --fast and the categories",
    )
    parser.add_argument("--every", type=int, default=40, help="time every so-manyth batch of the baseline")
    parser.add_argument("--repeats", type=int, default=1, help="of each kgabsa analyze; the median counts")
    main(**vars(parser.parse_args()))
