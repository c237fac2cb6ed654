"""A `datasets` builder for each public set: its configs, its features and its rows."""

from __future__ import annotations

import tempfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any, ClassVar

import datasets
from datasets import ClassLabel, Features, List, Value

from hf_kgabsa.data.labels.labelled import LabelledReview
from hf_kgabsa.data.public.aagcn_sets import CATEGORY_SETS, read_categories
from hf_kgabsa.data.public.authors_graphs import authors_completions, authors_terms
from hf_kgabsa.data.public.cross_domain import DOMAINS, PAIR_NAMES, TAGS, load_domain, load_pair
from hf_kgabsa.data.public.public_sets import PUBLIC_SETS, SPLITS, load_public_set
from hf_kgabsa.data.public.upstream import fetch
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


def _configs(names: Iterable[str]) -> list[datasets.BuilderConfig]:
    return [datasets.BuilderConfig(name) for name in names]


class Builder(datasets.GeneratorBasedBuilder):
    """Files are read before rows are written, because `datasets` would hide an InputError raised later."""

    BUILDER_CONFIGS = _configs(["default"])
    FEATURES: ClassVar[Features]

    @classmethod
    def config_names(cls) -> list[str]:
        return [config.name for config in cls.BUILDER_CONFIGS]

    @classmethod
    def build(cls, config: str, data_dir: Path | None = None) -> datasets.DatasetDict:
        # The sets are small. Held in memory, they leave no cache to go stale when a graph or a reader changes.
        with tempfile.TemporaryDirectory() as cache:
            builder = cls(cache_dir=cache, config_name=config, data_dir=data_dir and str(data_dir))
            builder.download_and_prepare()
            return builder.as_dataset(in_memory=True)

    def read(self) -> Splits:
        raise NotImplementedError

    def _info(self) -> datasets.DatasetInfo:
        return datasets.DatasetInfo(features=self.FEATURES)

    def _split_generators(self, dl_manager: datasets.DownloadManager) -> list[datasets.SplitGenerator]:
        return [datasets.SplitGenerator(split, {"rows": rows}) for split, rows in self.read().items()]

    def _generate_examples(self, rows: list[Row]) -> Iterator[tuple[int, Row]]:
        yield from enumerate(rows)


class DevicesV2(Builder):
    FEATURES = _SENTENCES
    ORIGINAL = False

    def read(self) -> Splits:
        return {split: list(map(vars, rows)) for split, rows in load_domain("devices", self.ORIGINAL).items()}


class DevicesV1(DevicesV2):
    ORIGINAL = True


class CrossDomain(Builder):
    FEATURES = _SENTENCES
    BUILDER_CONFIGS = _configs(PAIR_NAMES)

    def read(self) -> Splits:
        source, target, partition, original = PAIR_NAMES[self.config.name]
        return {split: list(map(vars, load_pair(source, target, partition, split, original))) for split in SPLITS}


class Aagcn(Builder):
    FEATURES = _CATEGORIES
    BUILDER_CONFIGS = _configs(CATEGORY_SETS)

    def read(self) -> Splits:
        return _category_splits(self.config.name)


class ReviewBuilder(Builder):
    """Each config is named for one of `PUBLIC_SETS`."""

    FEATURES = _REVIEWS

    def read(self) -> Splits:
        return _review_splits(self.config.name)


class Dmaste(ReviewBuilder):
    BUILDER_CONFIGS = _configs(["beauty", "electronics", "fashion", "home", "book", "grocery"])


class Aste(ReviewBuilder):
    BUILDER_CONFIGS = _configs(["laptops", "restaurants14", "restaurants15", "restaurants16"])


class Memd(ReviewBuilder):
    BUILDER_CONFIGS = _configs(["hotel"])


class Mams(Builder):
    BUILDER_CONFIGS = _configs(["terms", "categories"])

    def _info(self) -> datasets.DatasetInfo:
        return datasets.DatasetInfo(features=_REVIEWS if self.config.name == "terms" else _CATEGORIES)

    def read(self) -> Splits:
        return _review_splits("mams") if self.config.name == "terms" else _category_splits("mams")


class HowardGraphs(Builder):
    FEATURES = Features(
        domain=ClassLabel(names=list(DOMAINS)),
        term=_TEXT,
        source=ClassLabel(names=["conceptnet", "comet"]),
        seed=_TEXT,
        hop=_NUMBER,
        rank=_NUMBER,
    )

    def read(self) -> Splits:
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


class DomainGraphs(Builder):
    """The graph files in `data_dir`, each of which is named for its domain."""

    FEATURES = Features(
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

    def read(self) -> Splits:
        if not self.config.data_dir:
            raise InputError("domain_graphs is built from graph files; name their folder with data_dir.")
        rows = []
        for file in sorted(Path(self.config.data_dir).glob("*.yaml")):
            graph = read_graph(file)
            themes = {term: theme.name for theme in graph.themes for term in theme.terms}
            for term in dict.fromkeys([*graph.origins, *themes, *graph.other_terms]):
                origin = asdict(graph.origins[term]) if term in graph.origins else {"marks": True}
                row = {**origin, "domain": file.stem, "term": term, "theme": themes.get(term)}
                rows.append({column: row.get(column) for column in self.FEATURES})
        if not rows:
            raise InputError(f"{self.config.data_dir} has no graph with terms; name a folder of .yaml graph files.")
        return {"train": rows}


def _category_splits(name: str) -> Splits:
    return {split: list(map(vars, read_categories(fetch(file)))) for split, file in CATEGORY_SETS[name].items()}


def _review_splits(name: str) -> Splits:
    return {split: list(map(_review_row, load_public_set(name, split))) for split in PUBLIC_SETS[name].files}


def _review_row(review: LabelledReview) -> Row:
    """A label that the set lacks is null, where an empty list would say that there is none."""
    mentions = [mention.to_dict(review.text) for mention in review.mentions]
    if not review.has_opinions:
        return {"text": review.text, "mentions": [m | {"opinions": None} for m in mentions], "implied": None}
    implied = [
        {"text": review.text[m.span.start : m.span.end], **vars(m.span), "polarity": m.polarity} for m in review.implied
    ]
    return {"text": review.text, "mentions": mentions, "implied": implied}
