"""The throughput and latency of `kgabsa serve`, for clients that each send one review at a time over loopback."""

from __future__ import annotations

import argparse
import itertools
import re
import subprocess
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import httpx2
import numpy as np

from examples.benchmarks.common.timing import KGABSA
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.training.evaluation import describe_machine, write_record

CLIENTS = (1, 16)
WARM_UP = 20


def load(url: str, texts: Sequence[str], clients: int) -> dict[str, Any]:
    """A request is lost unless it gets status 200 and mentions that fit its own text."""
    with httpx2.Client(timeout=60) as session, ThreadPoolExecutor(clients) as pool:

        def seconds(text: str) -> float | None:
            start = time.perf_counter()
            try:
                mentions = session.post(url, json={"inputs": text}).raise_for_status().json()
            except httpx2.HTTPError:
                return None
            is_own = all(text[mention["start"] : mention["end"]] == mention["aspect"] for mention in mentions)
            return time.perf_counter() - start if is_own else None

        start = time.perf_counter()
        answered = [taken for taken in pool.map(seconds, texts) if taken is not None]
        elapsed = time.perf_counter() - start
    median, slow = (round(1000 * float(taken), 1) for taken in np.percentile(answered, [50, 95]))
    counts = {"clients": clients, "requests": len(texts), "lost": len(texts) - len(answered)}
    return {**counts, "per_second": round(len(answered) / elapsed, 1), "median_ms": median, "p95_ms": slow}


def main(file: Path, record: Path, requests: int) -> None:
    reviews = (review.text for review in ReviewFile(file) if not review.skipped)
    texts = list(itertools.islice(itertools.cycle(reviews), requests))
    with subprocess.Popen([*KGABSA, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.findall(r"http://\S+", server.stdout.readline())[0]
            threading.Thread(target=server.stdout.read, daemon=True).start()  # Its log must not fill the pipe.
            load(url, texts[:WARM_UP], 1)
            loads = [load(url, texts, clients) for clients in CLIENTS]
        finally:
            server.terminate()
    method = {"command": f"make serve-speed REVIEWS={file.name}", "machine": describe_machine()}
    write_record(record, {**method, "mean_characters": round(sum(map(len, texts)) / len(texts)), "loads": loads})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the reviews to send")
    parser.add_argument("record", type=Path, help="the JSON file for the figures")
    parser.add_argument("--requests", type=int, default=500, help="how many, for each number of clients")
    main(**vars(parser.parse_args()))
