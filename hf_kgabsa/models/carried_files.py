"""A processor that keeps files of its own beside its tokenizer's."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, ClassVar, Self

from transformers import PreTrainedConfig, ProcessorMixin
from transformers.utils import cached_file

from .repos import ENTRY, HUB_OPTIONS, SavedByEntry


class ProcessorWithFiles(SavedByEntry, ProcessorMixin):
    FILES: ClassVar[tuple[str, ...]] = ()

    def carried(self) -> dict[str, bytes]:
        """The content of those of `FILES` that this processor has."""
        raise NotImplementedError

    def take_up(self, files: dict[str, bytes]) -> None:
        raise NotImplementedError

    def save_pretrained(self, save_directory: str | os.PathLike[str], **kwargs: Any) -> list[str]:
        folder, files = Path(save_directory), self.carried()
        folder.mkdir(parents=True, exist_ok=True)
        for name in self.FILES:
            if name in files:
                (folder / name).write_bytes(files[name])
            else:
                (folder / name).unlink(missing_ok=True)
        self.auto_map = {"AutoProcessor": f"{ENTRY}.{type(self).__name__}"}
        return super().save_pretrained(save_directory, **kwargs)

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | os.PathLike[str], **kwargs: Any) -> Self:
        options = {key: kwargs[key] for key in HUB_OPTIONS if key in kwargs}
        # The tokenizer is a stock one. With no configuration, transformers would ask to run the model's code.
        processor = super().from_pretrained(pretrained_model_name_or_path, **{**kwargs, "config": PreTrainedConfig()})
        paths = {
            name: cached_file(
                pretrained_model_name_or_path, name, _raise_exceptions_for_missing_entries=False, **options
            )
            for name in cls.FILES
        }
        processor.take_up({name: Path(path).read_bytes() for name, path in paths.items() if path})
        return processor
