"""The papers' graphs: Howard et al.'s seeds, hops and pruning, and AAGCN's weights."""

from hf_kgabsa.knowledge.expansion.hops import expand, offered_graph

__all__ = ["expand", "offered_graph"]
