"""Words and marks in, a tagger's inputs out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from transformers import AutoConfig, AutoTokenizer, BatchFeature

from .carried_files import GRAPH_FILE, SCORER_FILE, ProcessorWithFiles
from .category_scorer import CategoryScorer
from .graph import DomainGraph
from .pieces import WordPieces, padded
from .segmentation import Window, windows_of
from .spans import Span

PIVOT_TOKENS = ("[domain-b]", "[domain-i]")


class Encoded(NamedTuple):
    """A sentence's ids, the position of each word's first piece, and a 1 for each piece of a marked word."""

    ids: list[int]
    positions: list[int]
    marked: list[int]


class KgPivotBertProcessor(ProcessorWithFiles):
    """
    Puts `[domain-b]` after the first word of each mark and `[domain-i]` after its other words.

    Args:
        pivot_tokens: False for modified attention, which takes the marks as `mark_ids` and the words as they are.

    Attributes:
        graph: The model's own graph, if it has one. It marks texts that are given no other.
        category_scorer: What files the model's statements under named categories, if it has one.
    """

    def __init__(self, tokenizer: Any, pivot_tokens: bool = True, **kwargs: Any) -> None:
        super().__init__(tokenizer)
        self.pivot_tokens = pivot_tokens
        self.graph: DomainGraph | None = None
        self.category_scorer: CategoryScorer | None = None
        self._pieces = WordPieces(tokenizer)

    def carried(self) -> dict[str, bytes]:
        files = {GRAPH_FILE: self.graph.to_yaml().encode()} if self.graph else {}
        return files | ({SCORER_FILE: self.category_scorer.to_bytes()} if self.category_scorer else {})

    def take_up(self, files: dict[str, bytes]) -> None:
        self.graph = DomainGraph.from_yaml(files[GRAPH_FILE].decode("utf-8-sig")) if GRAPH_FILE in files else None
        self.category_scorer = CategoryScorer.from_bytes(files[SCORER_FILE]) if SCORER_FILE in files else None

    @classmethod
    def from_backbone(
        cls, backbone: str, revision: str | None = None, pivot_tokens: bool = True
    ) -> KgPivotBertProcessor:
        tokenizer = AutoTokenizer.from_pretrained(backbone, revision=revision)
        rows = AutoConfig.from_pretrained(backbone, revision=revision).vocab_size
        # Some word tables have spare rows, and the pivot tokens' ids must follow the last.
        spare = [f"[spare-{index}]" for index in range(len(tokenizer), rows)]
        tokenizer.add_tokens([*spare, *PIVOT_TOKENS], special_tokens=True)
        return cls(tokenizer, pivot_tokens)

    def windows(self, text: str) -> list[Window]:
        """The stretches of `text` that the model reads, one at a time."""
        return windows_of(text)

    def __call__(
        self, sentences: Sequence[Sequence[str]], marks: Sequence[Sequence[Span]] | None = None
    ) -> BatchFeature:
        """A padded batch of tensors. Each sentence is a list of words, and its marks are ranges of words."""
        if any(isinstance(words, str) for words in sentences):
            raise TypeError("The processor takes lists of words; `processor.windows(text)` cuts a text into them.")
        return self.pad(self.encode(sentences, marks))

    def pieces(self, words: Sequence[str]) -> list[list[int]]:
        """The ids of each word's pieces."""
        return self._pieces([words])[0]

    def encode(
        self, sentences: Sequence[Sequence[str]], marks: Sequence[Sequence[Span]] | None = None
    ) -> list[Encoded]:
        begin, inside, first, last = self.tokenizer.convert_tokens_to_ids(
            [*PIVOT_TOKENS, self.tokenizer.cls_token, self.tokenizer.sep_token]
        )
        encoded = []
        for words, spans in zip(self._pieces(sentences), marks or [()] * len(sentences), strict=True):
            pivots = {i: begin if i == span.start else inside for span in spans for i in range(span.start, span.end)}
            ids, positions, marked = [first], [], [0]
            for index, pieces in enumerate(words):
                positions.append(len(ids))
                ids += pieces
                if index in pivots and self.pivot_tokens:
                    ids.append(pivots[index])
                marked += [int(index in pivots)] * (len(ids) - len(marked))
            encoded.append(Encoded([*ids, last], positions, [*marked, 0]))
        return encoded

    def pad(self, encoded: Sequence[Encoded]) -> BatchFeature:
        batch = {
            "input_ids": padded([row.ids for row in encoded], self.tokenizer.pad_token_id),
            "attention_mask": padded([[1] * len(row.ids) for row in encoded]),
            "word_positions": padded([row.positions for row in encoded]),
        }
        return BatchFeature(batch if self.pivot_tokens else {**batch, "mark_ids": padded([e.marked for e in encoded])})
