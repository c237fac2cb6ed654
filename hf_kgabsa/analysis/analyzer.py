"""`Analyzer`: the mentions in some texts, and the graph of their domain."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, cast, overload

import pandas

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.folder import graph_choice
from hf_kgabsa.analysis.records import MentionDict, StatementDict, VerdictDict, WordDict
from hf_kgabsa.analysis.summary.language import is_foreign
from hf_kgabsa.data.category_lists import checked_categories
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.graph_files import read_graph
from hf_kgabsa.models.categories import Categories
from hf_kgabsa.models.categorising import stored_verdicts
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.spans import Statement

Graph = DomainGraph | str | os.PathLike[str]
Texts = Iterable[str | None]
Statements = list[StatementDict]
Verdicts = dict[str, VerdictDict | None]


class Analyzer:
    """
    Finds aspects in reviews, with the polarity and the opinion words of each.

    Each method takes one text and gives its answer, or takes several and gives a list of answers. A missing value
    (None, NaN or `pandas.NA`) counts as an empty text. An analyzer pickles as its model's name, so a worker process
    loads the model for itself, once.

    Examples:
        >>> analyzer = Analyzer.from_pretrained()
        >>> [mention["aspect"] for mention in analyzer("The screen is sharp but the hinge is flimsy.")]
        ['screen', 'hinge']
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._source: tuple[str | None, str] | None = None

    @classmethod
    def from_pretrained(cls, model: str | os.PathLike[str] | None = None, runtime: str = "auto") -> Analyzer:
        """
        The default model, or another tagger from a folder or the Hub.

        Args:
            runtime: `torch` is float32, `onnx` is int8 on the CPU, and `auto` is half precision on a GPU, else `onnx`.
        """
        name = None if model is None else os.fspath(model)
        analyzer = cls(Engine.load(name, runtime))
        analyzer._source = (str(Path(name).resolve()) if name and Path(name).is_dir() else name, runtime)
        return analyzer

    def __reduce__(self) -> tuple[Any, ...]:
        if self._source is None:
            return type(self), (self._engine,)
        # With the digest, `datasets.map` does not answer for a retrained model from its cache.
        return _reloaded, (type(self), *self._source, self._engine.digest)

    @overload
    def __call__(self, texts: str | None, kg: Graph | None = None) -> list[MentionDict]: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, texts: Texts, kg: Graph | None = None) -> list[list[MentionDict]]: ...
    def __call__(self, texts: Texts | None, kg: Graph | None = None) -> Any:
        """
        Each text's mentions, as `reviews.jsonl` stores them.

        Args:
            kg: A graph, its file or an analysis folder, whose terms mark the model's input; or "none". By default the
                model's own, if it has one.
        """

        def answer(checked: list[str]) -> Iterator[Any]:
            for text, mentions in zip(checked, self._engine.tag(checked, self._graph(kg)), strict=True):
                yield [mention.to_dict(text) for mention in mentions]

        return _for_each(texts, answer)

    @overload
    def statements(self, texts: str | None, kg: Graph | None = None, vectors: bool = False) -> Statements: ...  # type: ignore[overload-overlap]
    @overload
    def statements(self, texts: Texts, kg: Graph | None = None, vectors: bool = False) -> list[Statements]: ...
    def statements(self, texts: Texts | None, kg: Graph | None = None, vectors: bool = False) -> Any:
        """
        Each text's complaints, praise and requests, as `reviews.jsonl` stores them, with their `theme` and `point`.

        Args:
            kg: A graph, or its file. Its terms mark the model's input, and its themes and key points are matched.
            vectors: Whether to add each statement's `topic_vector` and `point_vector`.

        Examples:
            >>> [statement["polarity"] for statement in analyzer.statements("It died after a month.")]
            ['negative']
        """
        graph = self._graph(kg) or DomainGraph()

        def described(statement: Statement, text: str) -> dict[str, Any]:
            theme, point = graph.place(statement, text)
            return {**statement.to_dict(text, vectors), "theme": theme and theme.name, "point": point and point.name}

        def answer(checked: list[str]) -> Iterator[Any]:
            for text, reading in zip(checked, self._engine.read(checked, graph), strict=True):
                yield [described(statement, text) for statement in reading.statements]

        return _for_each(texts, answer)

    @overload
    def categorize(self, texts: str | None, categories: Categories, kg: Graph | None = None) -> Verdicts: ...  # type: ignore[overload-overlap]
    @overload
    def categorize(self, texts: Texts, categories: Categories, kg: Graph | None = None) -> list[Verdicts]: ...
    def categorize(self, texts: Texts | None, categories: Categories, kg: Graph | None = None) -> Any:
        """
        What each text says about each category, as `reviews.jsonl` stores it: None where it is not mentioned.

        Args:
            categories: Each a `name`, or `name: a few words or a description`. Items `example: a sentence` and
                `not: a sentence` after one show what belongs in it and what does not. Or a mapping from each name to
                its words, or to a mapping with any of the keys "words", "examples" and "not".
            kg: A graph, or its file. A theme that is named as a category draws its statements to that category.

        Examples:
            >>> verdicts = analyzer.categorize("Great food, rude staff", ["food", "service"])
            >>> [verdict["polarity"] for verdict in verdicts.values()]
            ['positive', 'negative']
        """
        named, graph = checked_categories(categories), self._graph(kg)
        return _for_each(texts, lambda checked: map(stored_verdicts, self._engine.categorise(checked, named, graph)))

    def explain(self, text: str, category: str, kg: Graph | None = None) -> list[WordDict]:
        """AAGCN's weight and attention for each word of the clause that bears most on `category`, mentioned or not."""
        if len(categories := checked_categories(category)) > 1:
            raise InputError("explain takes one category; call it once for each.")
        named = [replace(categories[0], examples=(), kept_out=())]
        (verdicts,) = self._engine.categorise_by_aagcn(_checked([text]), named, self._graph(kg), threshold=0)
        words = (word for verdict in verdicts.values() if verdict for word in verdict.words)
        return [cast(WordDict, {"text": text[word.span.start : word.span.end], **word.to_dict()}) for word in words]

    def build_graph(self, texts: Texts) -> DomainGraph:
        """Induce a domain graph from a bounded, seeded sample of `texts`."""
        return self._engine.induce_graph(_checked(texts))

    @staticmethod
    def can_read(text: str | None) -> bool:
        """False for a text that is evidently not English, the only language that the models know."""
        return not any(map(is_foreign, _checked([text])))

    def _graph(self, kg: Graph | None) -> DomainGraph | None:
        if kg is None:
            return self._engine.tagger.processor.graph
        if isinstance(kg, DomainGraph):
            return kg
        path, _ = graph_choice(kg)
        return read_graph(path) if path else DomainGraph()


@lru_cache(maxsize=4)
def _reloaded(kind: type[Analyzer], model: str | None, runtime: str, digest: str) -> Analyzer:
    """Cached, because a pool pickles its function again for every task."""
    analyzer = kind.from_pretrained(model, runtime)
    if analyzer._engine.digest != digest:
        raise InputError(
            f'The model "{analyzer._engine.name}" is not the one that this analyzer was pickled with; '
            "give every process the same model and the same versions of hf-kgabsa and transformers."
        )
    return analyzer


def _for_each(texts: Any, answer: Callable[[list[str]], Iterable[Any]]) -> Any:
    answers = list(answer(list(_checked(texts))))
    return answers[0] if _is_one(texts) else answers


def _is_one(texts: object) -> bool:
    return isinstance(texts, str | bytes) or not isinstance(texts, Iterable)


def _checked(texts: Any) -> Iterator[str]:
    # Iterating over a table would give its columns' names, or its rows.
    if isinstance(texts, Mapping) or any(hasattr(type(texts), name) for name in ("columns", "column_names")):
        raise InputError(
            f"A {type(texts).__name__} is not a list of texts; pass its column of reviews, as in "
            'table["text"], or give the whole table to hf_kgabsa.analyze.'
        )
    for index, text in enumerate([texts] if _is_one(texts) else texts):
        if isinstance(text, str):
            yield text
        elif pandas.isna(text) is True:
            yield ""
        else:
            raise InputError(f"The text at index {index} is of type {type(text).__name__}; pass strings.")
