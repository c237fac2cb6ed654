"""A processor that keeps files of its own beside its tokenizer's."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any, Self

from transformers import PreTrainedConfig, ProcessorMixin
from transformers.utils import cached_file

from .dependency_parser import PARSER_FILES
from .repos import ENTRY, HUB_OPTIONS, SavedByEntry

GRAPH_FILE, WEIGHTS_FILE, SCORER_FILE = "graph.yaml", "aspect_weights.json", "category_scorer.safetensors"
_NAMES, _LIST = (GRAPH_FILE, WEIGHTS_FILE, SCORER_FILE, *PARSER_FILES), "processor_files.json"


class ProcessorWithFiles(SavedByEntry, ProcessorMixin):
    """A list goes with them, so that one left over from an earlier save or upload is never taken up."""

    def carried(self) -> dict[str, bytes]:
        """The content of each file."""
        raise NotImplementedError

    def take_up(self, files: dict[str, bytes]) -> None:
        raise NotImplementedError

    def save_pretrained(self, save_directory: str | os.PathLike[str], **kwargs: Any) -> list[str]:
        folder, files = Path(save_directory), self.carried()
        folder.mkdir(parents=True, exist_ok=True)
        for name in _NAMES:
            if name in files:
                (folder / name).write_bytes(files[name])
            else:
                (folder / name).unlink(missing_ok=True)
        (folder / _LIST).write_text(json.dumps(list(files)))
        self.auto_map = {"AutoProcessor": f"{ENTRY}.{type(self).__name__}"}
        return super().save_pretrained(save_directory, **kwargs)

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | os.PathLike[str], **kwargs: Any) -> Self:
        options = {key: kwargs[key] for key in HUB_OPTIONS if key in kwargs}
        # The tokenizer is a stock one. With no configuration, transformers would ask to run the model's code.
        processor = super().from_pretrained(pretrained_model_name_or_path, **{**kwargs, "config": PreTrainedConfig()})

        def content(name: str) -> bytes:
            return Path(cached_file(pretrained_model_name_or_path, name, **options)).read_bytes()

        processor.take_up({name: content(name) for name in json.loads(content(_LIST)) if name in _NAMES})
        return processor
