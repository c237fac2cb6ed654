"""Howard et al.'s marks (section 3.2). Their KG-only baseline takes every mark for an aspect."""

from __future__ import annotations

from typing import Literal

from hf_kgabsa.knowledge.expansion.parsing import Parse
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.spans import Span

# "suffix" is the paper's text, "compound" is what its authors' marked files hold, and "terms" is the main job's.
Rule = Literal["compound", "suffix", "terms"]


def mark(parse: Parse, graph: DomainGraph, rule: Rule = "compound") -> list[Span]:
    """
    Args:
        rule: "suffix" marks each noun phrase's longest ending that is a term. "compound" widens that to the whole
            noun compound. "terms" marks every term, noun or not.
    """
    if rule == "terms":
        return graph.matcher(parse.words)
    compound_starts = {compound.end: compound.start for compound in parse.compounds()} if rule == "compound" else {}
    marks = []
    for phrase in parse.noun_phrases():
        starts = (s for s in range(phrase.start, phrase.end) if parse.words[s : phrase.end] in graph.matcher)
        if (start := next(starts, None)) is not None:
            marks.append(Span(min(start, compound_starts.get(phrase.end, start)), phrase.end))
    return marks
