"""The paper's graph for a domain's text: seeds, then hops through each source, then COMET."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.expansion.hops import Offer, completed, expand, nodes_of, offered_graph
from hf_kgabsa.knowledge.expansion.parsing import Parse
from hf_kgabsa.knowledge.expansion.seeds import phrases_in, tf_idf
from hf_kgabsa.knowledge.induction.grouping import Encoder
from hf_kgabsa.knowledge.progress import Progress, no_progress
from hf_kgabsa.knowledge.sources import Source
from hf_kgabsa.knowledge.sources.edge_formats import Triple
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.marking import term_key
from hf_kgabsa.models.segmentation import split_sentences

SEEDS = 7
HOPS = 2

# Learns from the triples, and gives tails for each of the seeds.
Complete = Callable[[Sequence[Triple], Sequence[str]], Mapping[str, Sequence[str]]]
ParseSentences = Callable[[Sequence[Sequence[str]]], Sequence[Parse]]


@dataclass(frozen=True)
class DomainText:
    """Each text is a document. They are parsed only if a step needs it."""

    texts: Sequence[str]
    parse: ParseSentences

    def seeds(self, count: int = SEEDS) -> list[str]:
        if not (weights := tf_idf([phrases_in(parses) for parses in self._parses])):
            raise InputError("The reviews have no noun phrase to take for a seed; check the file, or pass `seed`.")
        return [phrase for phrase, _ in weights.most_common(count)]

    def nouns(self) -> list[str]:
        """Noun phrases, and the nouns that end them."""
        phrases = {phrase for parses in self._parses for phrase in phrases_in(parses)}
        return sorted(phrases | {phrase.split()[-1] for phrase in phrases})

    @cached_property
    def _parses(self) -> list[list[Parse]]:
        split = [split_sentences(text) for text in self.texts]
        parses = iter(self.parse([sentence.words for sentences in split for sentence in sentences]))
        return [list(islice(parses, len(sentences))) for sentences in split]


@dataclass(frozen=True)
class Knowledge:
    """`least` is the relatedness, under `encode`, that each step of a path must have to its seed."""

    sources: Sequence[Source]
    encode: Encoder
    least: float
    hops: int = HOPS
    complete: Complete | None = None


def paper_graph(
    text: DomainText,
    seeds: Sequence[str],
    knowledge: Knowledge,
    warn: Callable[[str], None],
    progress: Progress = no_progress,
) -> DomainGraph:
    """A seed that cannot be expanded stays a term, and is named to `warn`. If none can be, that is an error."""
    seeds = list({term_key(seed): seed for seed in seeds}.values())
    offers: list[Offer] = []
    faults = []
    for seed in progress(seeds, desc="Following the sources", total=len(seeds), unit=" seeds"):
        if not knowledge.encode([seed]).any():
            faults.append(f'The vectors lack the seed "{seed}"')
            continue
        for source in knowledge.sources:
            reached = list(expand(seed, source, knowledge.encode, knowledge.hops, knowledge.least))
            if not reached:
                faults.append(f'{source.name} lacks the seed "{seed}"')
            elif knowledge.hops and all(len(origin.path) == 1 for _, origin in reached):
                faults.append(f'By the vectors, nothing in {source.name} is related enough to the seed "{seed}"')
            else:
                offers += reached
    if faults and not offers and not knowledge.complete:
        raise InputError(f"{'; '.join(faults)}; choose others with `seed`, or other files.")
    for fault in faults:
        warn(f"{fault}, which gains no terms there.")
    completions: Mapping[str, Sequence[str]] = {}
    if knowledge.complete:
        nouns = text.nouns()
        triples = [
            triple
            for source in knowledge.sources
            for triple in source.triples(node for noun in nouns for node in nodes_of(noun, source))
        ]
        if not triples:
            raise InputError("No triple of the sources holds a noun of the reviews; give COMET a larger `source`.")
        completions = knowledge.complete(triples, seeds)
    return offered_graph(seeds, offers, completed(completions, knowledge.encode))
