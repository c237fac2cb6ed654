"""spaCy's parse, and the candidate aspects in it (Howard et al. 2022, section 3.2)."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.progress import Progress, no_progress
from hf_kgabsa.models.spans import Span


@dataclass(frozen=True)
class Parse:
    """`pos` holds Penn Treebank tags, and `relations` each word's dependency label."""

    words: tuple[str, ...]
    pos: tuple[str, ...]
    relations: tuple[str, ...]

    def noun_phrases(self, modifiers: Sequence[str] = ("amod", "compound")) -> list[Span]:
        """Each noun, with the run of modifiers before it. A noun inside such a run is no phrase of its own."""
        phrases: list[Span] = []
        start = 0
        for index, (pos, relation) in enumerate(zip(self.pos, self.relations, strict=True)):
            if pos.startswith("NN"):
                if phrases and phrases[-1].start == start:
                    phrases.pop()
                phrases.append(Span(start, index + 1))
            if relation not in modifiers:
                start = index + 1
        return phrases

    def compounds(self) -> list[Span]:
        """Noun phrases less their adjectives, which are more often opinions than part of an aspect."""
        return self.noun_phrases(["compound"])


class Parser:
    """`en_core_web_sm`, or the package or folder that `KGABSA_SPACY_MODEL` names."""

    def __init__(self) -> None:
        self._nlp: Any = None

    def load(self) -> None:
        """Done at the first use, if not before."""
        name = os.environ.get("KGABSA_SPACY_MODEL") or "en_core_web_sm"
        try:
            import spacy

            self._nlp = self._nlp or spacy.load(name, exclude=["ner", "lemmatizer"])
        except (ImportError, OSError) as error:
            raise InputError(
                f"This step needs spaCy and its parser {name}; run pip install spacy and then "
                "python -m spacy download en_core_web_sm, or set KGABSA_SPACY_MODEL to that model's folder."
            ) from error

    @property
    def pipeline(self) -> Any:
        self.load()
        return self._nlp

    def __call__(self, sentences: Sequence[Sequence[str]], progress: Progress = no_progress) -> list[Parse]:
        """The words are kept as given, so that spans need no alignment."""
        self.load()
        from spacy.tokens import Doc

        docs: Iterable[Doc] = self._nlp.pipe(Doc(self._nlp.vocab, list(words)) for words in sentences)
        shown = progress(docs, desc="Parsing", total=len(sentences), unit=" sentences")
        return [
            Parse(tuple(words), tuple(word.tag_ for word in doc), tuple(word.dep_ for word in doc))
            for doc, words in zip(shown, sentences, strict=True)
        ]
