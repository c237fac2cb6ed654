"""`encoder_share.py RECORD ARGUMENTS` runs `kgabsa ARGUMENTS`, and saves the share of its CPU time in the encoder."""

from __future__ import annotations

import json
import sys
import time
from pathlib import Path
from typing import Any

from hf_kgabsa.analysis.engine.onnx_encoder import OnnxEncoder
from hf_kgabsa.cli.main import program

forward, calls = OnnxEncoder.forward, []


def timed(*arguments: Any, **inputs: Any) -> Any:
    start = time.thread_time()
    output = forward(*arguments, **inputs)
    calls.append((time.thread_time() - start, inputs["attention_mask"].numel()))
    return output


if __name__ == "__main__":
    OnnxEncoder.forward, record = timed, Path(sys.argv.pop(1))
    status = program()
    seconds, pieces = map(sum, zip(*calls, strict=True))
    total = time.process_time()
    record.write_text(json.dumps({"cpu_seconds": total, "encoder_share": seconds / total, "padded_pieces": pieces}))
    sys.exit(status)
