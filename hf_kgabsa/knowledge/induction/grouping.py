"""Grouping terms into themes, by what they mean, what is said about them, and which go together."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from hf_kgabsa.knowledge.induction.clustering import unit
from hf_kgabsa.knowledge.induction.evidence import Candidate
from hf_kgabsa.models.marking import term_key

Encoder = Callable[[Sequence[str]], np.ndarray]

CONTEXT_WEIGHT = 0.4
# Like contexts strengthen a likeness in meaning, but make none: anything can fill "the ... was great".
CONTEXT_LEAD = 0.3
MAX_CONTEXTS = 24
MERGE_RELATEDNESS = 0.24
JOIN_RELATEDNESS = 0.3
# A small theme is a part of a larger one, as a hinge is of a lid, if it is seldom spoken of without it.
PART_SIZE = 1 / 4
PART_COOCCURRENCE = 0.3
PART_LIFT = 2.5
PART_RELATEDNESS = 0.05


def relatedness(candidates: Sequence[Candidate], encode: Encoder) -> np.ndarray:
    """For each pair, a blend of two cosines: between the terms, and between the words around them."""
    contexts = [candidate.contexts[:MAX_CONTEXTS] for candidate in candidates]
    parts = np.split(encode([text for texts in contexts for text in texts]), np.cumsum([len(c) for c in contexts])[:-1])
    meaning = likeness(candidates, encode([candidate.name for candidate in candidates]))
    usage = likeness(candidates, np.stack([part.mean(0) for part in parts]))
    return (1 - CONTEXT_WEIGHT) * meaning + CONTEXT_WEIGHT * np.minimum(usage, meaning + CONTEXT_LEAD)


def likeness(candidates: Sequence[Candidate], vectors: np.ndarray) -> np.ndarray:
    """Cosines, less what the domain has in common; or every word for air travel would be close to every other."""
    centred = unit(vectors - np.average(vectors, 0, _weights(candidates)).astype(vectors.dtype))
    return centred @ centred.T


def group_terms(
    candidates: Sequence[Candidate], related: np.ndarray, core: Sequence[int], sentence_count: int
) -> list[list[int]]:
    """Themes as lists of indices, each led by its seed. Only `core` terms found a theme; the others may join one."""
    weights = _weights(candidates)
    themes = _absorb_parts(_merge(core, related, weights), candidates, related, sentence_count)
    if not themes:
        return []
    closeness = np.stack([np.average(related[:, theme], 1, weights[theme]) for theme in themes], axis=1)
    homes = {term_key(candidates[index].name): number for number, theme in enumerate(themes) for index in theme}
    for index in sorted(set(range(len(candidates))) - set(core)):
        key = term_key(candidates[index].name)
        inside = [homes[key[a:b]] for a in range(len(key)) for b in range(a + 1, len(key) + 1) if key[a:b] in homes]
        best = max(inside or range(len(themes)), key=closeness[index].__getitem__)
        # A doubtful term that is commoner than the seed would become what the theme is about.
        is_minor = candidates[index].mentions <= candidates[themes[best][0]].mentions
        if inside or (is_minor and closeness[index, best] >= JOIN_RELATEDNESS):
            themes[best].append(index)
    return sorted(themes, key=lambda theme: -_mentions(theme, candidates))


def _weights(candidates: Sequence[Candidate]) -> np.ndarray:
    return np.sqrt([candidate.mentions for candidate in candidates])


def _mentions(theme: Sequence[int], candidates: Sequence[Candidate]) -> int:
    return sum(candidates[index].mentions for index in theme)


def _merge(core: Sequence[int], related: np.ndarray, weights: np.ndarray) -> list[list[int]]:
    """Average-linkage clustering, weighted so that a rare term cannot hold two common ones together or apart."""
    themes = [[index] for index in core]
    links, mass = related[np.ix_(core, core)].copy(), weights[list(core)].copy()
    np.fill_diagonal(links, -np.inf)
    while themes and links.max() >= MERGE_RELATEDNESS:
        kept, gone = sorted(divmod(int(links.argmax()), len(core)))
        links[kept] = links[:, kept] = np.average(links[[kept, gone]], 0, mass[[kept, gone]])
        links[gone] = links[:, gone] = -np.inf
        mass[kept] += mass[gone]
        themes[kept], themes[gone] = sorted(themes[kept] + themes[gone]), []
    return [theme for theme in themes if theme]


def _absorb_parts(
    themes: list[list[int]], candidates: Sequence[Candidate], related: np.ndarray, sentence_count: int
) -> list[list[int]]:
    themes = sorted(themes, key=lambda theme: -_mentions(theme, candidates))
    sizes = [_mentions(theme, candidates) for theme in themes]
    sentences = [set().union(*(candidates[index].sentences for index in theme)) for theme in themes]
    weights = _weights(candidates)
    grown: dict[int, list[int]] = {}
    for part, terms in enumerate(themes):
        shares = {}
        for whole in grown:
            shared = len(sentences[part] & sentences[whole])
            share = shared / max(len(sentences[part]), 1)
            pairs = np.outer(weights[terms], weights[themes[whole]])
            if (
                sizes[part] <= PART_SIZE * sizes[whole]
                and shared >= 3
                and share >= max(PART_COOCCURRENCE, PART_LIFT * len(sentences[whole]) / sentence_count)
                and np.average(related[np.ix_(terms, themes[whole])], weights=pairs) >= PART_RELATEDNESS
            ):
                shares[whole] = share
        grown.setdefault(max(shares, key=shares.__getitem__, default=part), []).extend(terms)
    return [sorted(theme) for theme in grown.values()]
