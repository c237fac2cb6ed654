"""The paper's graph: what the sources and COMET offer around the seeds (Howard et al. 2022, section 3.1)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from hf_kgabsa.knowledge.induction.grouping import Encoder
from hf_kgabsa.knowledge.sources import Source
from hf_kgabsa.knowledge.sources.edge_formats import plain
from hf_kgabsa.models.graph import DomainGraph, Edge, Origin, Theme
from hf_kgabsa.models.marking import TermKey, is_list, term_key

# A term, and how it was reached.
Offer = tuple[str, Origin]


def nodes_of(seed: str, source: Source) -> list[str]:
    """The seed as the source has it: as spelt, in the singular, or both."""
    return [node for node in dict.fromkeys([plain(seed), " ".join(term_key(seed))]) if node in source]


def expand(seed: str, source: Source, encode: Encoder, hops: int, least: float) -> Iterator[Offer]:
    """
    The terms within `hops` edges of the seed, by a path whose least related node reaches `least` (eq. 1 and 2).

    Of several paths the best is kept, and of equally good ones the shortest.
    """
    target = encode([seed])[0]
    relatedness: dict[str, float] = {}
    best = {node: Origin(source.name, seed, 1.0, path=(seed,)) for node in nodes_of(seed, source)}
    frontier = dict(best)
    for _ in range(hops):
        steps = [(origin, term) for node, origin in frontier.items() for term in source.neighbours(node)]
        new = list(dict.fromkeys(term for _, term in steps if term not in relatedness))
        relatedness.update(zip(new, _cosines(encode(new), target), strict=True))
        frontier = {}
        for before, term in steps:
            score = min(before.score, relatedness[term])
            if score >= least and (term not in best or score > best[term].score):
                best[term] = frontier[term] = Origin(source.name, seed, score, path=(*before.path, term))
    yield from best.items()


def completed(completions: Mapping[str, Sequence[str]], encode: Encoder) -> Iterator[Offer]:
    """COMET's tails for each seed. They get a score, but as in the paper none is pruned by it."""
    for seed, tails in completions.items():
        for tail, score in zip(tails, _cosines(encode(tails), encode([seed])[0]), strict=True):
            yield tail, Origin("comet", seed, score, path=(seed, tail))


def offered_graph(seeds: Sequence[str], offers: Iterable[Offer], additions: Iterable[Offer] = ()) -> DomainGraph:
    """A theme for each seed. A term goes to the seed that it scores best with; `additions` only fill gaps."""
    chosen: dict[TermKey, Offer] = {}
    own = [(seed, Origin("seed", seed, 1.0, path=(seed,))) for seed in seeds]
    for group in (own, offers, additions):
        for term, origin in sorted(group, key=lambda offer: -offer[1].score):
            if any(map(str.isalpha, term)) and (key := term_key(term)) and not is_list(key):
                chosen.setdefault(key, (term, origin))
    origins = dict(chosen.values())
    themes = (Theme(seed, tuple(term for term, origin in origins.items() if origin.seed == seed)) for seed in seeds)
    return DomainGraph(
        themes=tuple(theme for theme in themes if theme.terms),
        edges=tuple(
            Edge(chosen.get(term_key(origin.path[-2]), (origin.seed,))[0], term, origin.score)
            for term, origin in origins.items()
            if len(origin.path) > 1
        ),
        origins=origins,
    )


def _cosines(vectors: np.ndarray, target: np.ndarray) -> list[float]:
    return [round(cosine, 3) for cosine in (vectors @ target).tolist()]
