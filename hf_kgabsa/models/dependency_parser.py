"""A dependency parser that a processor can carry: spaCy's pipeline as flat files."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

CONFIG, WEIGHTS, LICENCE = PARSER_FILES = ("parser.cfg", "parser.msgpack", "parser.LICENSE")


class DependencyParser:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = {name: files[name] for name in PARSER_FILES if name in files}
        self._nlp: Any = None

    @classmethod
    def from_spacy(cls, nlp: Any) -> DependencyParser:
        licences = b"\n".join(path.read_bytes() for path in sorted(Path(nlp.path).glob("LICENSE*")))
        return cls(
            {CONFIG: nlp.config.to_str().encode(), WEIGHTS: nlp.to_bytes(exclude=["tokenizer"]), LICENCE: licences}
        )

    def __call__(self, sentences: Sequence[Sequence[str]]) -> list[list[int]]:
        """The index of each word's head. A root is its own."""
        # By name, or transformers would demand spaCy for models that have no dependency edges.
        spacy = import_module("spacy")
        if self._nlp is None:
            config = spacy.util.load_config_from_str(self.files[CONFIG].decode())
            self._nlp = spacy.util.load_model_from_config(config).from_bytes(self.files[WEIGHTS], exclude=["tokenizer"])
        docs = self._nlp.pipe(spacy.tokens.Doc(self._nlp.vocab, list(words)) for words in sentences)
        return [[word.head.i for word in doc] for doc in docs]
