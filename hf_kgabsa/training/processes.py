"""Where release 0.1.0's training script finds `is_first_process`."""

from hf_kgabsa.processes import is_first_process

__all__ = ["is_first_process"]
