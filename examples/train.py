"""
Trains any of the package's models, on a CPU, one GPU or several. Run the same command again to resume.

    accelerate launch examples/train.py                                        # a small tagger, in a few minutes
    accelerate launch examples/train.py --config examples/configs/bert-pt.yaml --data devices_to_laptops_1
    accelerate launch examples/train.py --config examples/configs/aagcn-bert.yaml --source senticnet.txt
    python examples/train.py --help

`read_settings` gives the YAML file and the flags to `HfArgumentParser`, whose dataclasses are `TaggerSettings` and
`CategorySettings`. `kgabsa train` makes the same calls.
"""

import json
import sys
from pathlib import Path

from hf_kgabsa import InputError, read_settings, train

SMALL = Path(__file__).parent / "configs" / "small.yaml"


def main(argv: list[str]) -> int:
    try:
        settings, destination = read_settings(argv, "train.py", sample=SMALL, out="build/model")
        record = train(settings, destination.out, destination.overwrite)
    except InputError as error:
        print(error.worded(lambda name, value: f"--{name} {value or ''}".strip()), file=sys.stderr)
        return 2
    if record:  # Only the first process has one.
        print(json.dumps(record["scores"], indent=2))
        print(f"Model: {destination.out}")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
