"""`Analyzer`: the mentions in some texts, and the graph of their domain."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.graph_files import read_graph
from hf_kgabsa.models.graph import DomainGraph


class Analyzer:
    """
    Finds aspects in reviews, with the polarity and the opinion words of each.

        analyzer = Analyzer.from_pretrained()
        analyzer(["The screen is sharp but the hinge creaks."])
        analyzer(texts, kg=analyzer.build_graph(texts))  # what `kgabsa analyze` does
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    @classmethod
    def from_pretrained(cls, model: str | os.PathLike[str] | None = None) -> Analyzer:
        """The default model, or a `KgPivotBert` from a folder or the Hub."""
        return cls(Engine.load(None if model is None else os.fspath(model)))

    def __call__(
        self, texts: str | Iterable[str | None], kg: DomainGraph | str | os.PathLike[str] | None = None
    ) -> list[Any]:
        """
        A list of mentions for each text, as `reviews.jsonl` stores them; for a lone string, its list.

        Args:
            texts: A missing value (None or NaN) has no mentions.
            kg: A graph, or its file, whose terms mark the model's input.
        """
        if isinstance(texts, str):
            return self([texts], kg)[0]
        graph = kg if kg is None or isinstance(kg, DomainGraph) else read_graph(Path(kg))
        checked = list(_checked(texts))
        tagged = zip(checked, self._engine.tag(checked, graph), strict=True)
        return [[mention.to_dict(text) for mention in mentions] for text, mentions in tagged]

    def build_graph(self, texts: Iterable[str | None]) -> DomainGraph:
        """Draw a domain graph from a bounded, seeded sample of `texts`."""
        return self._engine.draw_graph(_checked([texts] if isinstance(texts, str) else texts))


def _checked(texts: Iterable[Any]) -> Iterator[str]:
    for index, text in enumerate(texts):
        if isinstance(text, str):
            yield text
        elif text is None or (isinstance(text, float) and text != text):
            yield ""
        else:
            raise InputError(f"The text at index {index} is of type {type(text).__name__}; pass strings.")
