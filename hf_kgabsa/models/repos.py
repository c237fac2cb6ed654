"""Saving a model as a repo that needs nothing but transformers and torch: weights, processor, code and handler."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, ClassVar

from transformers import PreTrainedModel
from transformers.utils import PROCESSOR_NAME, cached_file

ENTRY = "modeling_kgabsa"
HUB_OPTIONS = ("cache_dir", "force_download", "local_files_only", "revision", "subfolder", "token")
_UPLOAD_OPTIONS = ("repo_id", "private", "token", "commit_message", "commit_description", "create_pr", "revision")
# Not torch: an endpoint's image has its own build, which its other packages are made for.
REQUIREMENTS = ("transformers>=5.27,<6",)


class SavedByEntry:
    @classmethod
    def register_for_auto_class(cls, auto_class: Any = None) -> None:
        """transformers would point `auto_map` at the class's own module when it next saves, and not at `ENTRY`."""


class SelfContainedModel(SavedByEntry, PreTrainedModel):
    """
    Attributes:
        processor: Loaded with the model, and saved with it.
        card: The text of its README.md, likewise.
    """

    processor_class: ClassVar[Any]
    auto_class: ClassVar[str]
    # The task's name, and its pipeline's class.
    pipeline: ClassVar[tuple[str, str]]

    processor: Any = None
    card: str | None = None

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **kwargs: Any) -> Any:
        source, options = pretrained_model_name_or_path, {k: kwargs[k] for k in HUB_OPTIONS if k in kwargs}
        loaded = super().from_pretrained(source, *args, **kwargs)
        model = loaded[0] if kwargs.get("output_loading_info") else loaded

        def file(name: str) -> str | None:
            return source and cached_file(source, name, _raise_exceptions_for_missing_entries=False, **options)

        if file(PROCESSOR_NAME):
            model.processor = cls.processor_class.from_pretrained(source, **options)
        if card := file("README.md"):
            model.card = Path(card).read_text(encoding="utf-8")
        return loaded

    def save_pretrained(
        self, save_directory: str | os.PathLike[str], is_main_process: bool = True, **kwargs: Any
    ) -> None:
        folder = Path(save_directory)
        if kwargs.pop("push_to_hub", False):  # transformers' own would upload only the files that it wrote itself.
            upload = {name: kwargs.pop(name) for name in _UPLOAD_OPTIONS if name in kwargs}
            self.save_pretrained(folder, is_main_process, **kwargs)
            if is_main_process:
                self.push_to_hub(**{"repo_id": folder.name, **upload})
            return
        classes = {
            "AutoConfig": type(self.config),
            "AutoModel": type(self),
            self.auto_class: type(self),
            "AutoProcessor": self.processor_class,
        }
        self.config.auto_map = {auto: f"{ENTRY}.{own.__name__}" for auto, own in classes.items()}
        task, pipeline = self.pipeline
        self.config.custom_pipelines = {task: {"impl": f"{ENTRY}.{pipeline}", "pt": [self.auto_class]}}
        super().save_pretrained(folder, is_main_process, **kwargs)
        if is_main_process:
            for source in Path(__file__).parent.glob("[!_]*.py"):
                (folder / source.name).write_bytes(source.read_bytes())
            parser = ["spacy>=3.8.2,<4"] if getattr(self.processor, "parser", None) else []
            (folder / "requirements.txt").write_text("".join(f"{line}\n" for line in [*REQUIREMENTS, *parser]))
            if self.processor:
                self.processor.save_pretrained(folder)
            if self.card and not (folder / "README.md").exists():
                (folder / "README.md").write_text(self.card, encoding="utf-8")

    def _upload_modified_files(self, working_dir: str | os.PathLike[str], *args: Any, **kwargs: Any) -> Any:
        """`push_to_hub` writes a blank card over ours for a repo that has none."""
        card = Path(working_dir, "README.md")
        if self.card and card.exists() and "# Model Card for Model ID" in card.read_text(encoding="utf-8"):
            card.write_text(self.card, encoding="utf-8")
        return super()._upload_modified_files(working_dir, *args, **kwargs)
