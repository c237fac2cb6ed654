"""How strongly each word bears on a category (Liang et al. 2021, eq. 1 to 5), and our pruning of that."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy import stats

from hf_kgabsa.knowledge.induction.grouping import Encoder
from hf_kgabsa.knowledge.sources.links import Links
from hf_kgabsa.models.marking import stem

Distribution = Literal["beta", "one", "hop", "binomial", "poisson", "gamma"]


def beta_weight(related: np.ndarray, degree: np.ndarray, unrelatedness: np.ndarray) -> np.ndarray:
    """Eq. 1 and 5."""
    return stats.beta.sf(unrelatedness, related + 1, degree - related + 1)


# Section 4.2. Each takes C^s, C^a, mu and the hop.
DISTRIBUTIONS: Mapping[str, Callable[..., np.ndarray]] = {
    "beta": lambda related, degree, mu, hop: beta_weight(related, degree, mu),
    "one": lambda related, degree, mu, hop: np.ones(len(hop)),
    "hop": lambda related, degree, mu, hop: 1 / hop,
    "binomial": lambda related, degree, mu, hop: stats.binom.sf(degree - related, degree, mu),
    "poisson": lambda related, degree, mu, hop: stats.poisson.sf(degree - related, mu),
    "gamma": lambda related, degree, mu, hop: stats.gamma.sf(mu, related + 1, scale=1 / (degree - related + 1)),
}


@dataclass(frozen=True)
class Pruning:
    """
    Howard et al.'s cure for wrong senses: a path ends at the first term that is unlike the category.

    Args:
        domain_terms: The words of the domain graph's terms. Any other word keeps `OUTSIDE_DOMAIN` of its weight.
    """

    encode: Encoder
    least: float
    domain_terms: Collection[str] = ()


OUTSIDE_DOMAIN = 0.5


class AspectWeigher:
    """
    Args:
        vocabulary: The corpus's words. N and each N^kappa are counted over them, which keeps mu within [0, 1].
        gammas: Eq. 2's coefficients, of the unrelated neighbours and of the hop.
    """

    def __init__(
        self,
        links: Links,
        vocabulary: Iterable[str],
        distribution: Distribution = "beta",
        hops: int = 5,
        gammas: tuple[float, float] = (0.4, 0.6),
        pruning: Pruning | None = None,
    ) -> None:
        self._terms, self._matrix = links.terms, links.matrix.astype(np.int32)
        self._distribution, self._hops, self._gammas, self._pruning = distribution, hops, gammas, pruning
        self._numbers = {term: number for number, term in enumerate(links.terms)}
        self._by_stem: dict[str, int] = {}
        for term, number in self._numbers.items():
            self._by_stem.setdefault(stem(term), number)
        self._words = sorted({word.lower() for word in vocabulary})
        self._nodes = np.array([-1 if (node := self._node(word)) is None else node for word in self._words], int)
        self._in_domain = {stem(word) for word in pruning.domain_terms} if pruning else set()

    def knows(self, name: str) -> bool:
        return bool(self._seeds([name]))

    def __call__(self, name: str, own_words: Sequence[str] = ()) -> dict[str, float]:
        """
        The weight of each word of the vocabulary that has one. The name's own words weigh 1.

        Args:
            own_words: Terms to start from in place of the name, which the graph may lack or take in another sense.
        """
        starts = list(own_words) or [name]
        hop, likeness = self._spread(starts)
        held = np.flatnonzero(self._nodes >= 0)
        reached = held[hop[self._nodes[held]] >= 0]
        nodes = self._nodes[reached]
        rows, hops = self._matrix[nodes], hop[nodes]
        degree, related = rows.sum(1), rows @ (hop >= 0).astype(np.int32)
        share_at_hop = np.bincount(hops)[hops] / len(self._words)
        mu = self._gammas[0] * (degree - related) / degree.clip(min=1) + self._gammas[1] * share_at_hop
        weights = DISTRIBUTIONS[self._distribution](related, degree, mu, hops.clip(min=1)) * likeness[nodes]
        words = [self._words[index] for index in reached]
        if self._in_domain:
            weights = weights * [1 if stem(word) in self._in_domain else OUTSIDE_DOMAIN for word in words]
        table = {word: round(weight, 4) for word, weight in zip(words, weights.tolist(), strict=True)}
        own = {stem(word) for term in [name, *starts] for word in term.lower().split()}
        table.update((word, 1.0) for word in self._words if stem(word) in own)
        return {word: weight for word, weight in table.items() if weight}

    def _spread(self, starts: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """Each term's hop, or -1 if it is out of reach; and the factor for its relatedness."""
        hop, likeness = np.full(len(self._terms), -1), np.ones(len(self._terms))
        seen = np.zeros(len(self._terms), bool)
        frontier = np.array(self._seeds(starts), int)
        for step in range(self._hops + 1):
            seen[frontier] = True
            if step and self._pruning and len(frontier):
                encode, least = self._pruning.encode, self._pruning.least
                vectors = encode([self._terms[node] for node in frontier])
                cosine = (vectors @ encode([part for term in starts for part in {term, *term.split()}]).T).max(1)
                likeness[frontier] = ((cosine - least) / (1 - least)).clip(0, 1) ** 0.5
                frontier = frontier[cosine >= least]
            hop[frontier] = step
            neighbours = np.unique(self._matrix[frontier].indices)
            frontier = neighbours[~seen[neighbours]]
        return hop, likeness

    def _seeds(self, starts: Sequence[str]) -> list[int]:
        """Each term if the graph has it, in the singular or the plural; else those of its words that the graph has."""
        whole = (part for term in starts for part in ([term] if self._node(term) is not None else term.split()))
        return sorted({node for node in map(self._node, whole) if node is not None})

    def _node(self, term: str) -> int | None:
        return self._numbers.get(term.lower(), self._by_stem.get(stem(term)))
