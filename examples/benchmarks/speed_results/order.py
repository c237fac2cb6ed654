"""Counts the reviews whose result changes when a file is reversed, or when the Hub pipeline reads them."""

from __future__ import annotations

import argparse
import json
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from transformers import pipeline

from hf_kgabsa import analyze
from hf_kgabsa.analysis import folder
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.training.evaluation import describe_machine, write_record

Found = list[dict[str, Any]]


def analysed(texts: Sequence[str], out: Path, **options: Any) -> list[dict[str, Found]]:
    analyze(list(texts), out=out, progress=False, **options)
    return list(map(json.loads, (out / folder.REVIEWS).read_bytes().splitlines()))


def compared(first: Sequence[Found], second: Sequence[Found], apart: Sequence[str] = ()) -> dict[str, Any]:
    """A review has changed if anything differs but a score and the fields `apart`. Scores are compared on their own."""

    def answer(found: Found) -> Found:
        return [{key: value for key, value in each.items() if key not in ("score", *apart)} for each in found]

    same = [(one, other) for one, other in zip(first, second, strict=True) if answer(one) == answer(other)]
    gaps = (abs(a["score"] - b["score"]) for one, other in same for a, b in zip(one, other, strict=True))
    return {
        "reviews": len(first),
        "compared": sum(map(len, first)),
        "changed": len(first) - len(same),
        "largest_score_change": round(max(gaps, default=0), 3),
    }


def main(file: Path, record: Path, model: str | None, reviews: int, piped: int) -> None:
    texts = [review.text for review in ReviewFile(file) if not review.skipped]
    longest = set(sorted(range(len(texts)), key=lambda row: -len(texts[row]))[:reviews])
    texts = [text for row, text in enumerate(texts) if row in longest]
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        forward, graph = analysed(texts, work / "forward", model=model), work / "forward" / folder.GRAPH
        backward = analysed(texts[::-1], work / "backward", model=model, kg=graph)[::-1]
        both = ([row["mentions"] + row["statements"] for row in rows] for rows in (forward, backward))
        # The pipeline is in float32, and matches no key points. It runs the code that was saved with the model.
        exact = analysed(texts[:piped], work / "exact", model=model, kg=graph, runtime="torch")
        Engine.load(model).tagger.model.save_pretrained(work / "repo")
        find = pipeline("token-classification", model=str(work / "repo"), trust_remote_code=True)
        answers = find(texts[:piped], kg=graph, statements=True)
        result = {
            "command": f"make order REVIEWS={file.name}",
            "model": json.loads((work / "forward" / folder.RUN).read_bytes())["model"],
            "mean_characters": round(sum(map(len, texts)) / len(texts)),
            "reversed": compared(*both),
            "pipeline": compared([row["statements"] for row in exact], answers, ("point_id", "near_id")),
            "machine": describe_machine(),
        }
    write_record(record, result)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the reviews")
    parser.add_argument("record", type=Path, help="the JSON file for the counts")
    parser.add_argument("--model", help="as kgabsa analyze takes it")
    parser.add_argument("--reviews", type=int, default=300, help="how many of the longest to reverse (default: 300)")
    parser.add_argument("--piped", type=int, default=50, help="how many of those the pipeline reads (default: 50)")
    main(**vars(parser.parse_args()))
