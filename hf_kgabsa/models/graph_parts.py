"""What a domain graph is made of: themes, key points, and the origins of its terms and the edges between them."""

from __future__ import annotations

from dataclasses import dataclass

# The id, and at first the name, of the theme for praise or blame of the whole. Its terms name the thing reviewed.
OVERALL = "overall"


@dataclass(frozen=True)
class KeyPoint:
    """
    One specific thing that several statements say.

    Args:
        kind: "complaint", "praise" or "request". Without one, the model reads it from the examples.
        ids: What stored statements know it by, so that they follow it through a rename, a move or a merge.
        examples: Sentences that a person gave for it. Those of an induced one are in `DomainGraph.examples`.
    """

    name: str
    kind: str | None = None
    ids: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    hidden: bool = False


@dataclass(frozen=True)
class Theme:
    """A heading over key points and terms. `ids` and `examples` are as a key point's."""

    name: str
    terms: tuple[str, ...]
    hidden: bool = False
    points: tuple[KeyPoint, ...] = ()
    ids: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()

    @property
    def is_overall(self) -> bool:
        return OVERALL in self.ids


@dataclass(frozen=True)
class Origin:
    """
    Why a term is in the graph. A term that a person adds has none.

    Args:
        source: "text", "seed", "comet", or the name of a source's file.
        seed: The term that it was reached from, or grouped with.
        score: Its relatedness to that seed; along a path, that of the least related step.
        marks: False if the evidence is too thin to hint at it to the tagger. It still groups mentions.
        path: The terms that lead to it through the source, from the seed to itself.
        grade: From 0 to 1, how well the domain's text bears it out as an aspect. None if no text graded it.
        theme: The id of the theme that it was induced under. If it now stands elsewhere, a person moved it.
    """

    source: str
    seed: str
    score: float
    marks: bool = True
    path: tuple[str, ...] = ()
    grade: float | None = None
    theme: str | None = None


@dataclass(frozen=True)
class Edge:
    first: str
    second: str
    weight: float
