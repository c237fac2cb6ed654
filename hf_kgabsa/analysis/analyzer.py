"""`Analyzer`: the mentions in some texts, and the graph of their domain."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.data.category_lists import checked_categories
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.graph_files import read_graph
from hf_kgabsa.models.categories import Categories
from hf_kgabsa.models.categorising import stored_verdicts
from hf_kgabsa.models.graph import DomainGraph

Graph = DomainGraph | str | os.PathLike[str]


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
    def from_pretrained(cls, model: str | os.PathLike[str] | None = None, runtime: str = "auto") -> Analyzer:
        """
        The default model, or another tagger from a folder or the Hub.

        Args:
            runtime: `torch` is float32, `onnx` is int8 on the CPU, and `auto` is half precision on a GPU, else `onnx`.
        """
        return cls(Engine.load(None if model is None else os.fspath(model), runtime))

    def __call__(self, texts: str | Iterable[str | None], kg: Graph | None = None) -> list[Any]:
        """
        A list of mentions for each text, as `reviews.jsonl` stores them; for a lone string, its list.

        Args:
            texts: A missing value (None or NaN) has no mentions.
            kg: A graph, or its file, whose terms mark the model's input. By default the model's own, if it has one.
        """
        if isinstance(texts, str):
            return self([texts], kg)[0]
        graph = self._graph(kg)
        checked = list(_checked(texts))
        tagged = zip(checked, self._engine.tag(checked, graph), strict=True)
        return [[mention.to_dict(text) for mention in mentions] for text, mentions in tagged]

    def categorize(self, texts: str | Iterable[str | None], categories: Categories, kg: Graph | None = None) -> Any:
        """
        For each text, what it says about each category, as `reviews.jsonl` stores it; for a lone string, just that.

        Args:
            categories: Each a `name`, or `name: a few words or a description`. Or a mapping from names to those.
        """
        if isinstance(texts, str):
            return self.categorize([texts], categories, kg)[0]
        verdicts = self._engine.categorise(list(_checked(texts)), checked_categories(categories), self._graph(kg))
        return list(map(stored_verdicts, verdicts))

    def explain(self, text: str, category: str, kg: Graph | None = None) -> list[dict[str, Any]]:
        """The weight and the attention of each word of the clause that bears most on `category`, mentioned or not."""
        if len(categories := checked_categories(category)) > 1:
            raise InputError("explain takes one category; call it once for each.")
        (verdicts,) = self._engine.categorise(_checked([text]), categories, self._graph(kg), threshold=0)
        words = (word for verdict in verdicts.values() if verdict for word in verdict.words)
        return [{"text": text[word.span.start : word.span.end], **word.to_dict()} for word in words]

    def build_graph(self, texts: Iterable[str | None]) -> DomainGraph:
        """Draw a domain graph from a bounded, seeded sample of `texts`."""
        return self._engine.induce_graph(_checked([texts] if isinstance(texts, str) else texts))

    def _graph(self, kg: Graph | None) -> DomainGraph | None:
        if kg is None:
            return self._engine.tagger.processor.graph
        return kg if isinstance(kg, DomainGraph) else read_graph(Path(kg))


def _checked(texts: Iterable[Any]) -> Iterator[str]:
    for index, text in enumerate(texts):
        if isinstance(text, str):
            yield text
        elif text is None or (isinstance(text, float) and text != text):
            yield ""
        else:
            raise InputError(f"The text at index {index} is of type {type(text).__name__}; pass strings.")
