"""Letting a domain's text prune and grade what the sources offer."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import replace

from hf_kgabsa.models.graph import DomainGraph, Edge, Origin
from hf_kgabsa.models.marking import TermKey, term_key

LEAST_GRADE = 0.3


def refine(induced: DomainGraph, offered: DomainGraph, in_text: Set[TermKey]) -> DomainGraph:
    """
    The graph that was induced from the text, with the offered terms that the text bears out.

    An offered term that the text holds stands or falls by the text, and keeps its origin. One that the text lacks is
    graded by the last term on its path that the text holds: that term's grade times its own score. If this reaches
    `LEAST_GRADE` it marks. It joins no theme, since the source may mean another sense of that term.
    """
    origins = dict(induced.origins)
    anchors: dict[str, str] = {}
    for term, origin in offered.origins.items():
        if own := induced.spelling_of(term):
            its = induced.origins[own]
            origins[own] = replace(origin, marks=induced.marks(own), grade=its.grade, theme=its.theme)
        elif term_key(term) not in in_text and (anchor := _anchor(origin, induced, in_text)):
            grade = round((induced.origins[anchor].grade or 0) * origin.score, 2)
            if grade >= LEAST_GRADE:
                origins[term], anchors[term] = replace(origin, grade=grade), anchor
    return replace(
        induced,
        other_terms=(*induced.other_terms, *anchors),
        edges=(*induced.edges, *(Edge(anchor, term, origins[term].score) for term, anchor in anchors.items())),
        origins=origins,
    )


def _anchor(origin: Origin, induced: DomainGraph, in_text: Set[TermKey]) -> str | None:
    held = [step for step in origin.path if term_key(step) in in_text]
    return induced.spelling_of(held[-1]) if held else None
