"""Where things stand in the report's picture of the graph."""

from __future__ import annotations

import itertools
import math
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hf_kgabsa.analysis.summary import Topic
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.marking import term_key

_THEMES, _COLUMNS = 16, 4
# A cell for each theme and fixed places in it for the terms, so that no two labels can overlap.
_CELL_WIDTH, _CELL_HEIGHT = 260, 190
_TERM_PLACES = ((-66, -44), (66, 48), (66, -44), (-66, 48), (0, -70), (0, 74))


@dataclass(frozen=True)
class Node:
    label: str
    x: float
    y: float


@dataclass(frozen=True)
class Cluster:
    theme: Topic
    centre: Node
    terms: tuple[Node, ...]


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    clusters: tuple[Cluster, ...]
    links: tuple[tuple[Node, Node], ...]


def lay_out(themes: Sequence[Topic], graph: DomainGraph) -> Picture:
    """The most reviewed themes on a grid, related ones near each other, each with its commonest terms around it."""
    themes = themes[:_THEMES]
    numbers = {theme.name: number for number, theme in enumerate(themes)}
    links: dict[tuple[int, int], float] = {}
    for edge in graph.edges:
        homes = [graph.theme_of(edge.first), graph.theme_of(edge.second)]
        ends = sorted({numbers[home.name] for home in homes if home and home.name in numbers})
        if len(ends) == 2:
            links[ends[0], ends[1]] = max(edge.weight, links.get((ends[0], ends[1]), 0))

    clusters = []
    for theme, (row, column) in zip(themes, _cells(len(themes), links), strict=True):
        x, y = (column + 0.5) * _CELL_WIDTH, (row + 0.5) * _CELL_HEIGHT
        terms = (term for term, _ in theme.typical("terms", 10, 1) if term_key(term) != term_key(theme.name))
        nodes = (Node(short(term), x + dx, y + dy) for term, (dx, dy) in zip(terms, _TERM_PLACES, strict=False))
        clusters.append(Cluster(theme, Node(short(theme.name), x, y), tuple(nodes)))
    return Picture(
        min(len(themes), _COLUMNS) * _CELL_WIDTH,
        math.ceil(len(themes) / _COLUMNS) * _CELL_HEIGHT,
        tuple(clusters),
        tuple((clusters[a].centre, clusters[b].centre) for a, b in links),
    )


def short(label: str) -> str:
    return label if len(label) <= 18 else "".join(textwrap.wrap(label[:100], 17)[:1]) + "…"


def _cells(count: int, links: Mapping[tuple[int, int], float]) -> list[tuple[int, int]]:
    """Swap themes for as long as that shortens the links."""
    cells = [divmod(number, _COLUMNS) for number in range(count)]

    def length(cells: Sequence[tuple[int, int]]) -> float:
        return sum(weight * math.dist(cells[a], cells[b]) ** 2 for (a, b), weight in links.items())

    def swapped(a: int, b: int) -> list[tuple[int, int]]:
        return [cells[b if number == a else a if number == b else number] for number in range(count)]

    while True:
        best = min([cells, *itertools.starmap(swapped, itertools.combinations(range(count), 2))], key=length)
        if best is cells:
            return cells
        cells = best
