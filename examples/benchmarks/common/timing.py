"""Running a command from start to end, and measuring it."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from dataclasses import dataclass

KGABSA = (sys.executable, "-m", "hf_kgabsa")


@dataclass(frozen=True)
class Measured:
    seconds: float
    peak_megabytes: float


def measure(*command: object) -> Measured:
    """Through a small go-between, because a child's peak memory starts from that of the process that made it."""
    done = subprocess.run([sys.executable, __file__, *map(str, command)], check=True, stdout=subprocess.PIPE)
    return Measured(*(round(float(figure), 3) for figure in done.stdout.split()))


if __name__ == "__main__":
    start = time.monotonic()
    _, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
    print(time.monotonic() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)
    sys.exit(os.waitstatus_to_exitcode(status))
