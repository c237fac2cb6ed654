"""The improved devices set of Howard et al. Needs only datasets."""

from datasets import load_dataset

devices = load_dataset("kgabsa/devices_v2")
print({split: len(rows) for split, rows in devices.items()})
