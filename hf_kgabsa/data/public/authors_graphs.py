"""The seeds, ConceptNet terms and COMET completions that Howard et al. released."""

from __future__ import annotations

import pickle
from pathlib import Path
from typing import Any, NoReturn

from hf_kgabsa.data.public.upstream import fetch
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.sources.edge_formats import plain
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.marking import term_key


class _PlainUnpickler(pickle.Unpickler):
    """Builds lists, dicts, strings and numbers. Anything that could run code needs a class, and is refused."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"it asks for {module}.{name}")


def read_plain_pickle(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            return _PlainUnpickler(file).load()
    except (pickle.UnpicklingError, EOFError) as error:
        raise InputError(f"{path} is not a whole pickle of plain data ({error}); replace it.") from error


def authors_terms(domain: str) -> dict[str, dict[int, list[str]]]:
    """For each of the authors' ten seeds, the terms at each hop, as they wrote them."""
    key = domain.replace("devices", "device")
    seeds = read_plain_pickle(fetch("cross_domain/seed_terms.pkl"))[key]
    reached = read_plain_pickle(fetch("cross_domain/seed_dist.pkl"))[key]
    return {seed: {hop: list(terms) for hop, terms in hops.items()} for seed, hops in zip(seeds, reached, strict=True)}


def authors_graph(domain: str, with_comet: bool = True) -> DomainGraph:
    """All of their seeds, terms and completions, as terms that mark."""
    reached = authors_terms(domain)
    terms = [*reached, *(term for hops in reached.values() for terms in hops.values() for term in terms)]
    if with_comet:
        terms += [tail for tails in authors_completions(domain).values() for tail in tails]
    return DomainGraph(other_terms=tuple(filter(term_key, dict.fromkeys(map(plain, terms)))))


def authors_completions(domain: str) -> dict[str, list[str]]:
    """For each seed that they completed, COMET's tails, the likeliest first."""
    name = f"cross_domain/comet-generations/{domain.replace('devices', 'device')}.pickle"
    return {entry["e1"].strip(): list(entry["beams"]) for entry in read_plain_pickle(fetch(name))}
