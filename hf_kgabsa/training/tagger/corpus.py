"""The data of one run of a tagger, and the marks that the paper's rules put on it."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from hf_kgabsa.analysis.folder import GRAPH, RUN, read_run
from hf_kgabsa.data.labels.labelled import LabelledReview, characters
from hf_kgabsa.data.labels.lookup import label_file, load_labelled, load_splits
from hf_kgabsa.data.public.cross_domain import PAIR_NAMES, load_pair, unlabelled_target
from hf_kgabsa.data.public.public_sets import SPLITS
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.expansion.parsing import Parse, Parser
from hf_kgabsa.knowledge.graph_files import read_graph
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.marking import UNGRADED
from hf_kgabsa.models.processing_kg_pivot_bert import KgPivotBertProcessor
from hf_kgabsa.models.spans import Span

DEV_SHARE = 0.1
# Fewer labelled reviews than this are better spent on training than on a dev score that is mostly noise.
LEAST_TO_SPLIT = 200
# Such a run is scored by a trial, which holds out this share if that is at least so many reviews.
TRIAL_SHARE, LEAST_TO_SCORE = 0.2, 2


@dataclass(frozen=True)
class Corpus:
    """
    Args:
        unlabelled: Text of the domain that the model is for.
        domains: For one of Howard et al.'s pairs, its source and its target.
        parses: Theirs, by text.
    """

    train: Sequence[LabelledReview]
    dev: Sequence[LabelledReview] = ()
    test: Sequence[LabelledReview] = ()
    unlabelled: Sequence[str] = ()
    domains: tuple[str, str] | None = None
    parses: Mapping[str, Parse] = field(default_factory=dict)


def load_corpus(data: str, dev_data: str | None, unlabelled: Sequence[str], use_dev: bool) -> Corpus:
    splits = load_splits(data)
    if not splits.get("train"):
        raise InputError(f'{data} has no "train" split; it has {", ".join(splits)}.')
    train, test = splits["train"], splits.get("test", [])
    dev = load_labelled(dev_data, "dev") if dev_data else splits.get("dev", [])
    if use_dev and not dev and len(train) >= LEAST_TO_SPLIT:
        held = held_out(review.text for review in train)
        train, dev = [r for r in train if r.text not in held], [r for r in train if r.text in held]
    if data not in PAIR_NAMES:
        return Corpus(train, dev if use_dev else (), test, unlabelled)
    source, target, partition, original = PAIR_NAMES[data]
    sentences = [s for split in SPLITS for s in load_pair(source, target, partition, split, original)]
    parses = {s.text: s.parse for s in [*load_pair(target, source, partition, "train"), *sentences]}
    texts = unlabelled or unlabelled_target(source, target, partition)
    return Corpus(train, dev if use_dev else (), test, texts, (source, target), parses)


def analysed_with(data: str) -> DomainGraph | None:
    """For a file in an analysis folder, the graph that marked its reviews."""
    path = label_file(data)
    if not (path and path.with_name(RUN).is_file() and path.with_name(GRAPH).is_file()):
        return None
    graph = read_graph(path.with_name(GRAPH))
    return graph if read_run(path.parent)["settings"].get("marks") else DomainGraph(boilerplate=graph.boilerplate)


def held_out(texts: Iterable[str], share: float = DEV_SHARE) -> set[str]:
    """A fixed share of the distinct texts, so that none is in both train and dev."""
    distinct = sorted(set(texts))
    return set(random.Random(0).sample(distinct, round(share * len(distinct))))


class ParsedMarks:
    """A `Marker` whose rule needs a parse. It marks the windows of `texts`, and no others."""

    def __init__(
        self,
        rule: Callable[[Parse], Sequence[Span]],
        texts: Iterable[str],
        parses: Mapping[str, Parse],
        processor: KgPivotBertProcessor,
    ) -> None:
        self._marks: dict[tuple[str, ...], Sequence[Span]] = {}
        unparsed = []
        for text in texts:
            windows = [window.sentence for window in processor.windows(text)]
            if parse := parses.get(text):
                spans = [characters(parse.words, mark.start, mark.end) for mark in rule(parse)]
                self._marks.update((w.words, list(filter(None, map(w.words_in, spans)))) for w in windows)
            else:
                unparsed += [window.words for window in windows]
        if unparsed:
            self._marks.update((parse.words, rule(parse)) for parse in Parser()(unparsed))

    def graded(self, words: Sequence[str]) -> dict[Span, float]:
        return dict.fromkeys(self._marks.get(tuple(words), ()), UNGRADED)
