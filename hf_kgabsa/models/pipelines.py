"""`transformers` pipelines over the same `Tagger` and `Categoriser` that `Analyzer` and the command use."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from types import GeneratorType
from typing import Any, ClassVar

import torch
from transformers import Pipeline

from .categories import Categories, Category, parse_categories
from .categorising import Categoriser, stored_verdicts
from .category_filing import Filer
from .graph import DomainGraph
from .sentence_encoder import MINILM, SentenceEncoder
from .tagging import Tagger, chunks


class _ChunkedPipeline(Pipeline):
    """Texts go to the model in chunks, within which it forms its own batches. So `batch_size` changes nothing."""

    # The model has loaded its own.
    _load_processor = _load_tokenizer = False
    _load_image_processor = _load_video_processor = _load_feature_extractor = False

    request_parameters: ClassVar[tuple[str, ...]]
    input_keys: ClassVar[tuple[str, ...]] = ("text",)

    def __init__(self, model: Any, **kwargs: Any) -> None:
        if model.processor is None:
            raise ValueError("The model was saved without its processor; set `model.processor`.")
        super().__init__(model, **kwargs)

    def __call__(self, inputs: Any, batch_size: Any = None, num_workers: Any = None, **parameters: Any) -> Any:
        """One answer for one input; a list for several; and for a generator or a torch data set, an iterator."""
        parameters = {**self._forward_params, **self._sanitize_parameters(**parameters)[1]}
        if hasattr(inputs, "columns"):
            raise ValueError("A table is not an input; pass its column of texts.")
        if isinstance(inputs, str | Mapping):
            return self._forward([inputs], **parameters)[0]
        parts = chunks(iter(inputs), lambda item: len(self._text(item)))
        answers = (answer for chunk in parts for answer in self._forward(chunk, **parameters))
        return answers if isinstance(inputs, GeneratorType | torch.utils.data.Dataset) else list(answers)

    def preprocess(self, inputs: Any) -> Any:
        return inputs

    def postprocess(self, outputs: Any) -> Any:
        return outputs

    def _text(self, item: Any) -> str:
        if isinstance(item, Mapping) and not item.keys() <= set(self.input_keys):
            raise ValueError(f"An input may have no other key than {', '.join(self.input_keys)}.")
        if not isinstance(text := item.get("text") if isinstance(item, Mapping) else item, str):
            raise ValueError(f'An input must be a text, or an object with a "text", not {type(text).__name__}.')
        return text


class AspectPipeline(_ChunkedPipeline):
    """
    The mentions in each text, as `reviews.jsonl` stores them.

    Args:
        terms: Words and phrases that are likely aspects, in place of the model's own graph.
        kg: The same as a `DomainGraph`, or its file.
        statements: True to get each text's statements in place of its mentions.
        vectors: True to add each statement's `topic_vector` and `point_vector`.
        categories: To get a mapping from each of these to the text's verdict on it, or None, in place of mentions.
    """

    request_parameters = ("terms", "statements", "vectors", "categories")

    def _sanitize_parameters(
        self,
        terms: Any = None,
        kg: Any = None,
        statements: Any = None,
        vectors: Any = None,
        categories: Categories | None = None,
        **hub_options: Any,
    ) -> tuple[Any, Any, Any]:
        _refuse_unknown(hub_options)
        if terms is not None:
            terms = re.split(r"[,;\n]", terms) if isinstance(terms, str) else terms
            listed = list(terms) if isinstance(terms, Iterable) else [terms]
            if kg is not None or not all(isinstance(term, str) for term in listed):
                raise ValueError("`terms` must be a list of words or phrases, and cannot be given with `kg`.")
            kg = DomainGraph(other_terms=tuple(listed))
        graph = DomainGraph.load(kg) if isinstance(kg, str | os.PathLike) else kg
        if not all(isinstance(flag, bool | None) for flag in (statements, vectors)):
            raise ValueError("`statements` and `vectors` must be true or false.")
        named = None if categories is None else parse_categories(categories)
        given = {"graph": graph, "statements": statements, "vectors": vectors, "categories": named}
        return {}, {name: value for name, value in given.items() if value is not None}, {}

    def _forward(
        self,
        inputs: Sequence[Any],
        graph: DomainGraph | None = None,
        statements: bool = False,
        vectors: bool = False,
        categories: Sequence[Category] = (),
    ) -> list[Any]:
        if vectors and not statements:
            raise ValueError("Only statements have vectors; set `statements` too.")
        tagger, scorer = Tagger(self.model, self.model.processor), self.model.processor.category_scorer
        if categories and statements:
            raise ValueError("Give `categories` or `statements`, not both.")
        if categories and not scorer:
            raise ValueError("This tagger has no category scorer; use the default one, or an AAGCN, for `categories`.")
        texts, graph = list(map(self._text, inputs)), graph or self.model.processor.graph or DomainGraph()
        readings = tagger.read(texts, graph.matcher, graph.boilerplate)
        if categories:
            filer = Filer.of(scorer, categories, graph, tagger.read_whole, self.name_encoder)
            return list(map(stored_verdicts, filer(texts, readings)))
        return [
            [s.to_dict(text, vectors) for s in found.statements]
            if statements
            else [m.to_dict(text) for m in found.mentions]
            for text, found in zip(texts, readings, strict=True)
        ]

    @cached_property
    def name_encoder(self) -> SentenceEncoder:
        """Reads the names of categories. It is downloaded when first needed."""
        return SentenceEncoder(*MINILM)


class CategoryPipeline(_ChunkedPipeline):
    """
    What each text says about a category: its polarity, and the sentence that is the evidence; or None.

    Args:
        category: One for all texts. An input may name its own instead, as `{"text": ..., "category": ...}`.
        categories: Several. Each text's answer then maps their names to verdicts.
    """

    request_parameters = ("category", "categories")
    input_keys = ("text", "category")

    def _sanitize_parameters(
        self, category: str | None = None, categories: Categories | None = None, **hub_options: Any
    ) -> tuple[Any, Any, Any]:
        _refuse_unknown(hub_options)
        if category is not None and categories is not None:
            raise ValueError("Give `category` or `categories`, not both.")
        if categories is not None:
            return {}, {"category": None, "categories": parse_categories(categories)}, {}
        return {}, {} if category is None else {"category": category, "categories": None}, {}

    def _forward(self, inputs: Sequence[Any], category: Any = None, categories: Any = None) -> list[Any]:
        def own(item: Any) -> Any:
            return item.get("category", category) if isinstance(item, Mapping) else category

        categoriser, answers = Categoriser(self.model, self.model.processor), []
        for name, items in groupby(inputs, own):
            if not (isinstance(name, str) or (name is None and categories)):
                raise ValueError('Name what to judge, as in category="price" or categories=["price", "service"].')
            for verdicts in categoriser(
                list(map(self._text, items)), parse_categories(name) if name is not None else categories
            ):
                stored = stored_verdicts(verdicts)
                answers.append(stored if name is None else next(iter(stored.values())))
        return answers


def _refuse_unknown(options: Mapping[str, Any]) -> None:
    if unknown := sorted(options.keys() - {"local_files_only"}):  # `pipeline` passes that one on.
        raise TypeError(f"The pipeline has no parameter {unknown[0]}.")
