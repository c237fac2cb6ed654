"""Runs `category_results/train.py` under the name that the result files record."""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[2])
    runpy.run_module("examples.benchmarks.category_results.train", run_name="__main__", alter_sys=True)
