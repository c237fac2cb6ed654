"""A domain's terms, from unlabelled text; and themes of terms alone, for a model that finds no statements."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from hf_kgabsa.knowledge.induction.boilerplate import find_boilerplate
from hf_kgabsa.knowledge.induction.evidence import Candidate, TaggedText, gather_candidates, terms_in
from hf_kgabsa.knowledge.induction.grouping import Encoder, group_terms, relatedness
from hf_kgabsa.knowledge.induction.refining import refine
from hf_kgabsa.models.graph import DomainGraph, Edge, Origin, Theme
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.models.spans import Mention

# The tagger misses more than it invents in a new domain, so the first pass takes its faint guesses too.
GUESS_THRESHOLD = 0.2
# A term marks the tagger's input if it was guessed in this share of the sentences that hold it.
MARK_RATE = 0.3
# From the first such share a term may join a theme. From the second, with enough sure guesses, it may found one.
THEME_RATE = 0.05
CORE_RATE = 0.15
CORE_SHARE = 1 / 600
_FEW_MENTIONS = 100
_EDGES_PER_SEED = 2

# Tags texts with no marks, at `GUESS_THRESHOLD`, leaving out the graph's boilerplate.
Tag = Callable[[Sequence[str], DomainGraph], Iterable[Sequence[Mention]]]


def induce_graph(sample: Sequence[str], tag: Tag, encode: Encoder, offered: DomainGraph | None = None) -> DomainGraph:
    """The terms are the aspects that the tagger finds unaided, and those of `offered` that the text bears out."""
    bare, tagged = _first_pass(sample, tag)
    if not (candidates := likely_terms(tagged)):
        return bare
    total = sum(candidate.sure for candidate in candidates)
    least = 1 if total < _FEW_MENTIONS else max(2, CORE_SHARE * total)
    core = [i for i, c in enumerate(candidates) if c.sure >= least and c.aspect_rate >= CORE_RATE]
    related = relatedness(candidates, encode)
    groups = group_terms(candidates, related, core, sum(len(text.sentences) for text in tagged))
    return replace(refined(graph_of_groups(candidates, groups, related), offered, tagged), boilerplate=bare.boilerplate)


def likely_terms(tagged: Sequence[TaggedText]) -> list[Candidate]:
    return [candidate for candidate in gather_candidates(tagged) if candidate.aspect_rate >= THEME_RATE]


def refined(graph: DomainGraph, offered: DomainGraph | None, tagged: Sequence[TaggedText]) -> DomainGraph:
    if offered is None or not offered.origins:
        return graph
    return refine(graph, offered, terms_in(tagged, [*graph.terms, *offered.terms]))


def induce_terms(sample: Sequence[str], tag: Tag) -> DomainGraph:
    """A graph that marks as `induce_graph`'s does, and is quicker to induce because it has no themes."""
    bare, tagged = _first_pass(sample, tag)
    marking = [candidate for candidate in gather_candidates(tagged) if candidate.aspect_rate >= MARK_RATE]
    origins = {c.name: Origin("text", c.name, 1.0, grade=round(c.grade, 2)) for c in marking}
    return replace(bare, other_terms=tuple(origins), origins=origins)


def _first_pass(sample: Sequence[str], tag: Tag) -> tuple[DomainGraph, list[TaggedText]]:
    bare = DomainGraph(boilerplate=find_boilerplate(sample))
    return bare, [TaggedText(t, split_sentences(t), found) for found, t in zip(tag(sample, bare), sample, strict=True)]


def graph_of_groups(
    candidates: Sequence[Candidate], groups: Sequence[Sequence[int]], related: np.ndarray
) -> DomainGraph:
    """A theme for each group of terms. The first of a group is its seed and its name."""
    names = [candidate.name for candidate in candidates]
    grades = [round(candidate.grade, 2) for candidate in candidates]
    marks = [candidate.aspect_rate >= MARK_RATE for candidate in candidates]
    seeds = {index: group[0] for group in groups for index in group}
    others = [index for index in range(len(names)) if index not in seeds and marks[index]]
    origins = {
        names[index]: Origin(
            "text", names[seed], round(float(related[index, seed]), 2), marks[index], (), grades[index]
        )
        for index, seed in [*seeds.items(), *zip(others, others, strict=True)]
    }
    pairs = [(group[0], index) for group in groups for index in group[1:]] + _seed_pairs(groups, related)
    return DomainGraph(
        themes=tuple(Theme(names[group[0]], tuple(names[index] for index in group)) for group in groups),
        other_terms=tuple(names[index] for index in others),
        edges=tuple(Edge(names[a], names[b], round(float(related[a, b]), 2)) for a, b in pairs),
        origins=origins,
    )


def _seed_pairs(groups: Sequence[Sequence[int]], related: np.ndarray) -> list[tuple[int, int]]:
    """Each seed with the closest seeds of larger themes."""
    seeds = [group[0] for group in groups]
    return [
        (larger, seed)
        for rank, seed in enumerate(seeds)
        for larger in sorted(seeds[:rank], key=lambda other: -related[seed, other])[:_EDGES_PER_SEED]
        if related[seed, larger] > 0.1
    ]
