"""A term's neighbourhood in a graph, as a picture (Howard et al. 2022, figure 4)."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import mean

from hf_kgabsa.analysis.report.picture import short
from hf_kgabsa.analysis.report.rendering import templates
from hf_kgabsa.models.graph import DomainGraph

# How many of its closest neighbours the term shows, and how many each of those does.
_NEAR, _FAR = 14, 3
_ROW, _COLUMN, _MARGIN = 28, 240, 50


@dataclass(frozen=True)
class Node:
    label: str
    marks: bool
    weight: float
    x: float
    y: float
    branches: tuple[Node, ...]


def render_neighbourhood(graph: DomainGraph, term: str) -> str:
    """An SVG tree, from left to right. Each leaf has a row of its own, so that no two labels can overlap."""
    near = list(graph.neighbours(term).items())[:_NEAR]
    shown = {term, *(name for name, _ in near)}
    rows = 0

    def place(name: str, weight: float, depth: int) -> Node:
        nonlocal rows
        steps = near if depth == 0 else []
        if depth == 1:
            steps = [step for step in graph.neighbours(name).items() if step[0] not in shown][:_FAR]
            shown.update(other for other, _ in steps)
        branches = tuple(place(other, closeness, depth + 1) for other, closeness in steps)
        rows += not branches
        y = mean(branch.y for branch in branches) if branches else _MARGIN + rows * _ROW
        label = "".join(character if character.isprintable() else " " for character in short(name))
        return Node(label, graph.marks(name), weight, 10 + depth * _COLUMN, y, branches)

    root = place(term, 1, 0)
    template = templates().get_template("neighbourhood.svg.jinja")
    return template.render(root=root, width=3 * _COLUMN, height=_MARGIN + (rows + 1) * _ROW)
