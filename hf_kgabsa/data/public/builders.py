"""The public sets as `datasets` objects: their features, their rows and `load_dataset`."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Collection, Iterator, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import datasets
from datasets import ClassLabel, Features, List, Value

from hf_kgabsa.data.labels.labelled import LabelledReview
from hf_kgabsa.data.public.authors_graphs import authors_completions, authors_terms
from hf_kgabsa.data.public.cross_domain import DOMAINS, TAGS
from hf_kgabsa.data.public.public_sets import DATA_SETS, PublicSet
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.graph_files import read_graph
from hf_kgabsa.models.spans import POLARITIES

Row = dict[str, Any]
Splits = Mapping[str, list[Row]]

_TEXT, _NUMBER, _POLARITY = Value("string"), Value("int32"), ClassLabel(names=list(POLARITIES))
_PLACE = {"start": _NUMBER, "end": _NUMBER}
_SENTENCES = Features(
    tokens=List(_TEXT),
    tags=List(ClassLabel(names=list(TAGS))),
    heads=List(_NUMBER),
    relations=List(_TEXT),
    pos=List(_TEXT),
)
_REVIEWS = Features(
    text=_TEXT,
    mentions=List({"aspect": _TEXT, **_PLACE, "polarity": _POLARITY, "opinions": List({"text": _TEXT, **_PLACE})}),
    implied=List({"text": _TEXT, **_PLACE, "polarity": _POLARITY}),
)
_CATEGORIES = Features(text=_TEXT, category=_TEXT, polarity=_POLARITY)
_AUTHORS_TERMS = Features(
    domain=ClassLabel(names=list(DOMAINS)),
    term=_TEXT,
    source=ClassLabel(names=["conceptnet", "comet"]),
    seed=_TEXT,
    hop=_NUMBER,
    rank=_NUMBER,
)
_GRAPH_TERMS = Features(
    domain=_TEXT,
    term=_TEXT,
    theme=_TEXT,
    source=_TEXT,
    seed=_TEXT,
    path=List(_TEXT),
    score=Value("float64"),
    grade=Value("float64"),
    marks=Value("bool"),
)
_FEATURES = {
    "sentences": _SENTENCES,
    "reviews": _REVIEWS,
    "categories": _CATEGORIES,
    "authors_terms": _AUTHORS_TERMS,
    "graph_terms": _GRAPH_TERMS,
}


def load_dataset(
    name: str, config: str | None = None, *, split: str | None = None, data_dir: str | os.PathLike[str] | None = None
) -> datasets.DatasetDict | datasets.Dataset:
    """
    Build a public set from its upstream's files, which are downloaded once or read from `KGABSA_DATA_DIR`.

    Args:
        name: The data set, such as "devices_v2" or "aagcn".
        config: Needed where the set has more than one.
        split: "train", "dev" or "test".
        data_dir: For `domain_graphs` alone: a folder of graph files.

    Returns:
        That split as a `Dataset`, or without `split` a `DatasetDict` of them all.

    Examples:
        >>> load_dataset("aagcn", "rest15", split="test").column_names
        ['text', 'category', 'polarity']
    """
    _check(name, DATA_SETS, "There is no data set")
    if data_dir is not None and name != "domain_graphs":
        raise InputError(f"{name} takes no data_dir; to read its files from a folder, set KGABSA_DATA_DIR.")
    configs = DATA_SETS[name]
    if config is None and len(configs) > 1:
        raise InputError(f"{name} has several configs; choose from {', '.join(configs)}.")
    config = next(iter(configs)) if config is None else config
    _check(config, configs, f"{name} has no config")
    if split is not None:
        _check(split, configs[config].files or ["train"], f"{name} ({config}) has no split")
    # The sets are small. Held in memory, they leave no cache to go stale when a graph or a reader changes.
    with tempfile.TemporaryDirectory() as cache:
        builder = Builder(configs[config], data_dir, cache_dir=cache, dataset_name=name, config_name=config)
        builder.download_and_prepare()
        return builder.as_dataset(split, in_memory=True)


def _check(choice: str, choices: Collection[str], fault: str) -> None:
    if choice not in choices:
        raise InputError(f'{fault} "{choice}"; choose from {", ".join(choices)}.')


class Builder(datasets.GeneratorBasedBuilder):
    """Files are read before rows are written, because `datasets` would hide an InputError raised later."""

    def __init__(self, public_set: PublicSet, graphs: str | os.PathLike[str] | None, **settings: Any) -> None:
        self._set, self._graphs = public_set, graphs
        super().__init__(**settings)

    def _read(self) -> Splits:
        if self._set.rows == "authors_terms":
            return _authors_terms()
        if self._set.rows == "graph_terms":
            return _graph_terms(self._graphs)
        as_row = _review_row if self._set.rows == "reviews" else vars
        return {split: [as_row(row) for row in self._set.load(split)] for split in self._set.files}

    def _info(self) -> datasets.DatasetInfo:
        return datasets.DatasetInfo(features=_FEATURES[self._set.rows])

    def _split_generators(self, dl_manager: datasets.DownloadManager) -> list[datasets.SplitGenerator]:
        return [datasets.SplitGenerator(split, {"rows": rows}) for split, rows in self._read().items()]

    def _generate_examples(self, rows: list[Row]) -> Iterator[tuple[int, Row]]:
        yield from enumerate(rows)


def _authors_terms() -> Splits:
    rows: list[Row] = []
    for domain in DOMAINS:
        rows += [
            {"domain": domain, "term": term, "source": "conceptnet", "seed": seed, "hop": hop, "rank": None}
            for seed, hops in authors_terms(domain).items()
            for hop, terms in hops.items()
            for term in dict.fromkeys(terms)
        ]
        rows += [
            {"domain": domain, "term": term, "source": "comet", "seed": seed, "hop": None, "rank": rank}
            for seed, terms in authors_completions(domain).items()
            for rank, term in enumerate(terms, start=1)
        ]
    return {"train": rows}


def _graph_terms(folder: str | os.PathLike[str] | None) -> Splits:
    """Each graph file in `folder` is named for its domain."""
    if not folder:
        raise InputError("domain_graphs is built from graph files; name their folder with data_dir.")
    rows = []
    for file in sorted(Path(folder).glob("*.yaml")):
        graph = read_graph(file)
        themes = {term: theme.name for theme in graph.themes for term in theme.terms}
        for term in dict.fromkeys([*graph.origins, *themes, *graph.other_terms]):
            origin = asdict(graph.origins[term]) if term in graph.origins else {"marks": True}
            row = {**origin, "domain": file.stem, "term": term, "theme": themes.get(term)}
            rows.append({column: row.get(column) for column in _GRAPH_TERMS})
    if not rows:
        raise InputError(f"{folder} has no graph with terms; name a folder of .yaml graph files.")
    return {"train": rows}


def _review_row(review: LabelledReview) -> Row:
    """A label that the set lacks is null, where an empty list would say that there is none."""
    mentions = [mention.to_dict(review.text) for mention in review.mentions]
    if not review.has_opinions:
        return {"text": review.text, "mentions": [m | {"opinions": None} for m in mentions], "implied": None}
    implied = [
        {"text": review.text[m.span.start : m.span.end], **vars(m.span), "polarity": m.polarity} for m in review.implied
    ]
    return {"text": review.text, "mentions": mentions, "implied": implied}
