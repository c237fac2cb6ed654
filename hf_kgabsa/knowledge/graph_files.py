"""Graph files that a user names or has edited."""

from __future__ import annotations

from pathlib import Path

from hf_kgabsa.atomic_writes import whole_or_nothing
from hf_kgabsa.errors import InputError
from hf_kgabsa.models.graph import DomainGraph


def write_text(path: Path, text: str) -> None:
    """Whole or not at all."""
    try:
        with whole_or_nothing(path.resolve()) as partial:
            partial.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {path} ({error.strerror}); choose a writable folder with room.") from error


def read_graph(path: Path) -> DomainGraph:
    try:
        return DomainGraph.load(path)
    except OSError as error:
        raise InputError(f"The graph {path} cannot be read ({error.strerror}); check its name and folder.") from error
    except UnicodeError as error:
        raise InputError(f"The graph {path} is not in the encoding UTF-8; save it as UTF-8.") from error
    except ValueError as error:
        raise InputError(f"The graph {path} cannot be used: {error}; correct the file.") from error
