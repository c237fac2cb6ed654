"""`python -m hf_kgabsa` is the `kgabsa` command."""

from hf_kgabsa.cli.main import program

raise SystemExit(program())
