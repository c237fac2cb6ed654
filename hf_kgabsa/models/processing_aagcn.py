"""Sentences and categories in, `AAGCNForSequenceClassification`'s inputs out."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from transformers import BatchFeature

from .carried_files import WEIGHTS_FILE, ProcessorWithFiles
from .dependency_parser import WEIGHTS, DependencyParser
from .pieces import WordPieces, padded
from .segmentation import split_sentences

MAX_PIECES = 512
MAX_NAME_PIECES = 48


def words_of(text: str) -> tuple[str, ...]:
    return tuple(word for sentence in split_sentences(text, emoji=False) for word in sentence.words)


def category_parts(category: str) -> list[str]:
    """The entity, and the attribute if there is one: `HARD_DISC#QUALITY` has "hard disc" and "quality"."""
    return [name for part in category.split("#", 1) if (name := " ".join(re.findall(r"[^\W_]+", part.lower())))]


class AAGCNProcessor(ProcessorWithFiles):
    """
    Args:
        reads_category: The encoder's input is `[CLS] sentence [SEP] category [SEP]`, not the sentence alone.
        names_apart: The category is encoded on its own, for a model that weighs words itself.

    Attributes:
        weights: For each entity and attribute, the aspect-aware weight of each word in lower case.
        parser: For a model with dependency edges.
    """

    def __init__(self, tokenizer: Any, reads_category: bool = False, names_apart: bool = False, **kwargs: Any) -> None:
        super().__init__(tokenizer)
        self.reads_category = reads_category
        self.names_apart = names_apart
        self.weights: Mapping[str, Mapping[str, float]] = {}
        self.parser: DependencyParser | None = None
        self._pieces = WordPieces(tokenizer)

    def carried(self) -> dict[str, bytes]:
        weights = {WEIGHTS_FILE: json.dumps(self.weights).encode()} if self.weights else {}
        return {**weights, **(self.parser.files if self.parser else {})}

    def take_up(self, files: dict[str, bytes]) -> None:
        self.weights = json.loads(files.get(WEIGHTS_FILE, "{}"))
        self.parser = DependencyParser(files) if WEIGHTS in files else None

    def __call__(self, text: str | Sequence[str], category: str | Sequence[str], **kwargs: Any) -> BatchFeature:
        """A padded batch of tensors, for a text and a category or for as many of each."""
        texts = [text] if isinstance(text, str) else text
        sentences = [words_of(text) for text in texts]
        if not all(sentences):
            raise ValueError(f"The text at index {sentences.index(())} has no words.")
        categories = [category] * len(texts) if isinstance(category, str) else category
        return self.encode(sentences, categories, self.parser(sentences) if self.parser else None)

    def encode(
        self,
        sentences: Sequence[Sequence[str]],
        categories: Sequence[str],
        heads: Sequence[Sequence[int]] | None = None,
    ) -> BatchFeature:
        parts = [category_parts(category) for category in categories]
        if not all(parts):
            raise ValueError(f'The category "{categories[parts.index([])]}" has no letters or digits.')
        names = [" ".join(its) for its in parts]
        batch = self.encode_sentences(sentences, names if self.reads_category else None)
        if self.names_apart:
            batch.update(self.encode_names(names))
        if self.weights:
            if unknown := next((name for its in parts for name in its if name not in self.weights), None):
                raise ValueError(f'The model has no weights for "{unknown}"; it knows {", ".join(self.weights)}.')
            rows = list(zip(sentences, parts, strict=True))
            batch["entity_weights"] = padded([self._weigh(words, its[:1]) for words, its in rows])
            batch["attribute_weights"] = padded([self._weigh(words, its[1:]) for words, its in rows])
        batch["has_attribute"] = torch.tensor([len(its) > 1 for its in parts])
        if heads is not None:
            batch["heads"] = padded(heads, -1)
        return batch

    def encode_sentences(self, sentences: Sequence[Sequence[str]], names: Sequence[str] | None = None) -> BatchFeature:
        first, last = self.tokenizer.cls_token_id, self.tokenizer.sep_token_id
        tails = [ids[1:] for ids in self._name_ids(names)] if names else [[]] * len(sentences)
        rows, positions = [], []
        for words, tail in zip(self._pieces(sentences), tails, strict=True):
            ids, starts = [first], []
            for pieces in words:
                starts.append(len(ids))
                ids += pieces
            rows.append([*ids, last, *tail])
            positions.append(starts)
            if len(rows[-1]) > MAX_PIECES:
                raise ValueError(f"A text has {len(rows[-1])} word pieces, over {MAX_PIECES}; pass it by the sentence.")
        segments = [[0] * (len(row) - len(tail)) + [1] * len(tail) for row, tail in zip(rows, tails, strict=True)]
        return BatchFeature(
            {
                "input_ids": padded(rows, self.tokenizer.pad_token_id),
                "attention_mask": padded([[1] * len(row) for row in rows]),
                "token_type_ids": padded(segments),
                "word_positions": padded(positions),
            }
        )

    def encode_names(self, names: Sequence[str]) -> BatchFeature:
        rows = self._name_ids(names)
        mask = padded([[1] * len(row) for row in rows])
        return BatchFeature({"name_ids": padded(rows, self.tokenizer.pad_token_id), "name_mask": mask})

    def _name_ids(self, names: Sequence[str]) -> list[list[int]]:
        flat = ([piece for pieces in words for piece in pieces] for words in self._pieces(map(words_of, names)))
        return [[self.tokenizer.cls_token_id, *ids[:MAX_NAME_PIECES], self.tokenizer.sep_token_id] for ids in flat]

    def _weigh(self, words: Sequence[str], names: Sequence[str]) -> list[float]:
        table = self.weights[names[0]] if names else {}
        return [float(table.get(word.lower(), 0)) for word in words]
