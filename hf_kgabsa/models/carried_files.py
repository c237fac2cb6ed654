"""A processor that keeps files of its own beside its tokenizer's."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, ClassVar, Self

from transformers import ProcessorMixin
from transformers.utils import cached_file

_HUB_OPTIONS = ("cache_dir", "force_download", "local_files_only", "revision", "subfolder", "token")


class ProcessorWithFiles(ProcessorMixin):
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
        return super().save_pretrained(save_directory, **kwargs)

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | os.PathLike[str], **kwargs: Any) -> Self:
        options = {key: kwargs[key] for key in _HUB_OPTIONS if key in kwargs}
        processor = super().from_pretrained(pretrained_model_name_or_path, **kwargs)
        paths = {
            name: cached_file(
                pretrained_model_name_or_path, name, _raise_exceptions_for_missing_entries=False, **options
            )
            for name in cls.FILES
        }
        processor.take_up({name: Path(path).read_bytes() for name, path in paths.items() if path})
        return processor
