"""The look of the docs' pictures."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

BLUE, ORANGE = "#0b5394", "#e07b1a"


@contextmanager
def plotting(path: Path, panels: int) -> Iterator[Any]:
    figure = Figure(figsize=(4.6 * panels, 3.4), layout="constrained")
    yield figure.subplots(1, panels)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=100, metadata={"Software": None})
