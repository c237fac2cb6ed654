"""The folder that a run writes its model to, and keeps its checkpoints in until then."""

from __future__ import annotations

import hashlib
import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from safetensors import SafetensorError

from hf_kgabsa import __version__
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.graph_files import write_text
from hf_kgabsa.processes import is_first_process
from hf_kgabsa.training.checkpoints import last_checkpoint
from hf_kgabsa.training.evaluation import describe_machine, write_record

RECORD = "training.json"
_CHECKPOINTS, _IDENTITY = "unfinished-run", "run.json"
# Settings that may be paths. A model is shared, so its files keep only the last part.
_NAMES = ("data", "dev_data", "unlabelled", "model", "backbone", "kg", "source", "vectors", "category_words")


class ModelFolder:
    """Making one checks that the folder may be written to, and writes nothing."""

    def __init__(self, path: Path, overwrite: bool) -> None:
        self.path, self._checkpoints = path, path / _CHECKPOINTS
        self._overwrite, self._finished = overwrite, _is_ours(path / RECORD)
        self._unfinished = _is_ours(self._checkpoints / _IDENTITY)
        if self._finished and not (overwrite or self._unfinished):
            raise InputError(f"{path} already holds a model; choose another folder with `out`, or pass `overwrite`.")
        is_foreign = (
            path.exists() and not (self._finished or self._unfinished) and (path.is_file() or any(path.iterdir()))
        )
        if is_foreign and is_first_process():  # Another process may see the first one's files half written.
            raise InputError(f"{path} holds other files; choose a new or empty folder with `out`.")

    @contextmanager
    def checkpoints(self, settings: Mapping[str, Any], data: object) -> Iterator[Path]:
        """Where the run keeps its state. State from other settings or other data is never resumed."""
        identity = {
            "package_version": __version__,
            **settings,
            "content": hashlib.sha256(ascii(data).encode()).hexdigest(),
        }
        known = self._checkpoints / _IDENTITY
        stages = [self._checkpoints, *self._checkpoints.glob("*/"), *self._checkpoints.glob("*/*/")]
        try:
            if self._unfinished and (self._finished or any(map(last_checkpoint, stages))):
                earlier = json.loads(known.read_bytes())
                changed = next((name for name in identity if identity[name] != earlier.get(name)), None)
                if changed and not self._overwrite:
                    what = (
                        "its data or its starting model"
                        if changed == "content"
                        else f"{changed}, which was {earlier.get(changed)}"
                    )
                    raise InputError(
                        f"The unfinished run in {self.path} differs in {what}; "
                        "repeat its command, choose another folder with `out`, or pass `overwrite`."
                    )
                if changed and is_first_process():
                    shutil.rmtree(self._checkpoints)
            if is_first_process():
                self._checkpoints.mkdir(parents=True, exist_ok=True)
                write_text(known, json.dumps(identity))
            yield self._checkpoints
        except (OSError, SafetensorError) as error:
            cause = getattr(error, "strerror", None) or error
            raise InputError(
                f"Cannot keep the run in {self.path} ({cause}); choose a writable folder with room."
            ) from error

    def save(self, model: Any, record: Mapping[str, Any]) -> None:
        """Inside `checkpoints`, which are deleted only once the model is whole."""
        if is_first_process():
            model.card = None  # That of the model that it started from.
            model.config.backbone = _without_folders(model.config.backbone)
            for config in filter(None, (model.config, model.config.encoder_config)):
                config.name_or_path = _without_folders(config.name_or_path)
            settings = {key: _without_folders(v) if key in _NAMES else v for key, v in record["settings"].items()}
            model.save_pretrained(self.path)
            write_record(
                self.path / RECORD,
                {"package_version": __version__, **record, "settings": settings, "machine": describe_machine()},
            )
            shutil.rmtree(self._checkpoints)


def _is_ours(record: Path) -> bool:
    return record.is_file() and b'"package_version"' in record.read_bytes()


def _without_folders(name: str | None) -> str | None:
    """A Hub id stays whole."""
    return Path(name).resolve().name if name and (Path(name).exists() or Path(name).is_absolute()) else name
