"""
Times `kgabsa kg build` on generated files of ConceptNet's and Numberbatch's size. Run it on an idle machine.

The dump's terms are the words of the restaurant reviews and pairs of them, the common ones with the most edges. Its
edges and the vectors are random, so the graphs mean nothing: only their size and cost do.
"""

from __future__ import annotations

import argparse
import gzip
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from hf_kgabsa import DomainGraph
from hf_kgabsa.atomic_writes import whole_or_nothing
from hf_kgabsa.data.public.cross_domain import unlabelled_target
from hf_kgabsa.training.evaluation import describe_machine, write_record

ROWS, ENGLISH_TERMS, VECTORS, WIDTH = 34_000_000, 1_200_000, 520_000, 300
BLOCK = 100_000
METADATA = json.dumps(
    {
        "dataset": "/d/wiktionary/en",
        "license": "cc:by-sa/4.0",
        "sources": [{"contributor": "/s/resource/wiktionary/en", "process": "/s/process/wikiparsec/2"}],
        "weight": 1.0,
    }
)
INDEX = "from pathlib import Path; from hf_kgabsa.knowledge.{0} import {1}; {1}(Path({2!r}))"


def make_terms(texts: Sequence[str]) -> list[str]:
    counts = Counter(word for text in texts for word in text.lower().split() if word.isalpha() and len(word) > 3)
    words = [word for word, _ in counts.most_common()]
    pairs = np.random.default_rng(0).choice(len(words) ** 2, ENGLISH_TERMS - len(words), replace=False)
    return words + [f"{words[pair // len(words)]}_{words[pair % len(words)]}" for pair in pairs.tolist()]


def dump_blocks(terms: Sequence[str]) -> Iterator[str]:
    rng = np.random.default_rng(0)
    for block in range(ROWS // BLOCK):
        language = ["en", "fr", "de", "it", "es", "ru", "pt", "ja", "nl", "zh"][block % 10]
        ends = ((rng.random((BLOCK, 2)) ** 2.5) * len(terms)).astype(int).tolist()
        nodes = ((f"/c/{language}/{terms[head]}/n", f"/c/{language}/{terms[tail]}") for head, tail in ends)
        yield "".join(f"/a/[/r/RelatedTo/,{h}/,{t}/]\t/r/RelatedTo\t{h}\t{t}\t{METADATA}\n" for h, t in nodes)


def vector_blocks(terms: Sequence[str]) -> Iterator[str]:
    """With a little in common, so that some pairs are as related as the paper's 0.2."""
    rng = np.random.default_rng(0)
    spelt = np.array([f"{number / 10_000:.4f}" for number in range(-9999, 10_000)], object)
    yield f"{VECTORS} {WIDTH}\n"
    for term in terms[:VECTORS]:
        yield f"{term} {' '.join(spelt[rng.normal(10_200, 550, WIDTH).astype(int)])}\n"


def generated(path: Path, blocks: Iterator[str]) -> Path:
    if not path.exists():
        with whole_or_nothing(path) as partial, gzip.open(partial, "wt", 1, encoding="utf-8") as file:
            file.writelines(blocks)
    return path


def measured(*arguments: str | Path) -> dict[str, Any]:
    """A fresh Python process, from its start to its end."""
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen([sys.executable, *arguments]).pid, 0)
    if status:
        sys.exit(f"{arguments} failed")
    return {"seconds": round(time.perf_counter() - start, 1), "peak_megabytes": round(usage.ru_maxrss * 1024 / 1e6)}


def main(work: Path, record: Path) -> None:
    texts = unlabelled_target("laptops", "restaurants", 1)
    terms = make_terms(texts)
    dump = generated(work / "dump.csv.gz", dump_blocks(terms))
    vectors = generated(work / "vectors.txt.gz", vector_blocks(terms))
    del terms
    with tempfile.TemporaryDirectory(dir=work) as scratch:
        os.environ["HF_ASSETS_CACHE"] = scratch
        reviews, graph = Path(scratch, "reviews.txt"), Path(scratch, "graph.yaml")
        reviews.write_text("\n".join(texts), encoding="utf-8")
        steps = {
            "index the dump": measured("-c", INDEX.format("sources", "Source", str(dump))),
            "index the vectors": measured("-c", INDEX.format("word_vectors", "WordVectors", str(vectors))),
        }
        builds = {
            "`--method paper`, word vectors": ["--method", "paper", "--vectors", vectors],
            "`--method paper`, MiniLM": ["--method", "paper"],
            "`--method refined`, word vectors": ["--vectors", vectors],
            "`--method refined`, MiniLM": [],
        }
        for name, flags in builds.items():
            command = ["-m", "hf_kgabsa", "kg", "build", reviews, "--out", graph, "--overwrite", "--source", dump]
            steps[name] = {**measured(*command, *flags), "terms": len(DomainGraph.load(graph).terms)}
    sizes = {"rows": ROWS, "english_rows": ROWS // 10, "vectors": VECTORS, "sentences": len(texts)}
    result = {"command": "make time-sources", **sizes, "seed": 0, "machine": describe_machine(), "steps": steps}
    write_record(record, result)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder for the generated files, about 1.5 GB")
    parser.add_argument("record", type=Path, help="the JSON file for the times")
    main(**vars(parser.parse_args()))
