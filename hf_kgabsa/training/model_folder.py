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
from hf_kgabsa.training.checkpoints import last_checkpoint
from hf_kgabsa.training.evaluation import describe_machine, write_record
from hf_kgabsa.training.processes import is_first_process

RECORD = "training.json"
_CHECKPOINTS, _IDENTITY = "checkpoints", "run.json"


class ModelFolder:
    """Making one checks that the folder may be written to, and writes nothing."""

    def __init__(self, path: Path, overwrite: bool) -> None:
        self.path, self._checkpoints = path, path / _CHECKPOINTS
        if (path / RECORD).exists() and not (overwrite or self._checkpoints.exists()):
            raise InputError(f"{path} already holds a model; choose another folder with --out, or pass --overwrite.")
        is_ours = (path / RECORD).exists() or self._checkpoints.is_dir()
        if path.exists() and not is_ours and (path.is_file() or any(path.iterdir())):
            raise InputError(f"{path} holds other files; choose a new or empty folder with --out.")
        self._overwrite = overwrite

    @contextmanager
    def checkpoints(self, settings: Mapping[str, Any], data: object) -> Iterator[Path]:
        """Where the run keeps its state. State from other settings or other data is never gone on from."""
        identity = {**settings, "content": hashlib.sha256(ascii(data).encode()).hexdigest()}
        known = self._checkpoints / _IDENTITY
        stages = [self._checkpoints, *self._checkpoints.glob("*/")]
        try:
            if known.exists() and any(map(last_checkpoint, stages)):
                earlier = json.loads(known.read_bytes())
                changed = next((name for name in identity if identity[name] != earlier.get(name)), None)
                if changed and not self._overwrite:
                    what = "its data" if changed == "content" else f"{changed}, which was {earlier.get(changed)}"
                    raise InputError(
                        f"The unfinished run in {self.path} differs in {what}; "
                        "repeat its command, choose another folder with --out, or pass --overwrite."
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
            model.save_pretrained(self.path)
            write_record(self.path / RECORD, {"package_version": __version__, **record, "machine": describe_machine()})
            shutil.rmtree(self._checkpoints)
