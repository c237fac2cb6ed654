"""What a domain graph knows about the categories that a user names."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from hf_kgabsa.knowledge.sources.links import Links, graph_pairs
from hf_kgabsa.knowledge.sources.vectors import SentenceEncoder
from hf_kgabsa.models.categories import Category
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.marking import stem

# From a term to its theme's seed, and on to the theme's other terms.
HOPS = 2


def weigh_by_graph(categories: Sequence[Category], graph: DomainGraph, encoder: SentenceEncoder) -> list[Category]:
    """Each category with the aspect-aware weights of the graph's one-word terms. One that it lacks gets none."""
    from hf_kgabsa.knowledge.expansion.aspect_weights import (  # scipy.stats takes a second to import.
        AspectWeigher,
        Pruning,
    )

    words = [term for term in graph.terms if len(term.split()) == 1]
    pruning = Pruning(encoder, encoder.least_relatedness)
    weigher = AspectWeigher(Links.of_pairs(graph_pairs(graph)), words, hops=HOPS, pruning=pruning)
    tables = (weigher(category.name, [category.name, *category.hints]) for category in categories)
    return [
        replace(category, graph_weights={stem(word): weight for word, weight in table.items()})
        for category, table in zip(categories, tables, strict=True)
    ]
