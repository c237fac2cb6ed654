"""`train`: from settings to a model's folder that is ready to publish."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from hf_kgabsa.processes import is_first_process
from hf_kgabsa.publishing.model_cards import write_trained_card
from hf_kgabsa.training.jobs import train_model
from hf_kgabsa.training.settings import Destination, Settings, checked


def train(settings: Settings, out: str | os.PathLike[str] | None, overwrite: bool = False) -> dict[str, Any] | None:
    """
    Train a tagger or an AAGCN, as `kgabsa train` does.

    Args:
        settings: `TaggerSettings` or `CategorySettings`, whose fields are the command's flags.
        out: The folder for the model and its card. An unfinished run in it resumes.
        overwrite: Whether to replace a model that is already there.

    Returns:
        The record in its `training.json`, with the scores. Of several processes, all but the first get None.

    Examples:
        >>> record = train(TaggerSettings(data="labels.conll", dev_data="dev.conll", epochs=3), "my-model")
        >>> analyzer = Analyzer.from_pretrained("my-model")
    """
    record = train_model(checked(settings), Destination(None if out is None else os.fspath(out), overwrite))
    if not is_first_process():
        return None
    write_trained_card(Path(out or ""))
    return record
