"""From a sample of reviews to a whole domain graph, with a model that finds statements."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from hf_kgabsa.knowledge.induction.boilerplate import find_boilerplate
from hf_kgabsa.knowledge.induction.evidence import Candidate, TaggedText
from hf_kgabsa.knowledge.induction.grouping import Encoder, likeness
from hf_kgabsa.knowledge.induction.key_points import with_key_points
from hf_kgabsa.knowledge.induction.matching import PointMatcher, ReadWhole
from hf_kgabsa.knowledge.induction.naming import masks
from hf_kgabsa.knowledge.induction.sampling import first_of
from hf_kgabsa.knowledge.induction.statements import Said, Sample
from hf_kgabsa.knowledge.induction.terms import graph_of_groups, likely_terms, refined
from hf_kgabsa.knowledge.induction.themes import Headings
from hf_kgabsa.models.graph import DomainGraph, Origin, Theme
from hf_kgabsa.models.marking import TermKey, term_key
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.models.spans import Reading, Span

# A term names the thing reviewed if this share of the statements about it are about the whole.
SUBJECT_SHARE = 0.3
# It is a main one if this share of all statements are about it.
MAIN_SUBJECT_SHARE = 0.03
# A term stands in the theme that has this share of the statements about it.
TERM_SHARE = 0.5
# Among no more terms than this, one statement is enough for that; among more, it may be chance.
FEW_TERMS = 200

# Reads texts with no marks, taking faint guesses too, and leaving out the graph's boilerplate.
Read = Callable[[Sequence[str], DomainGraph], Iterable[Reading]]


@dataclass(frozen=True)
class FirstPass:
    """What the model found in a sample. `tagged` is only its first part, which is enough for terms."""

    boilerplate: tuple[str, ...]
    tagged: Sequence[TaggedText]
    said: Sequence[Said]
    reviews: int

    @classmethod
    def over(cls, sample: Sequence[str], read: Read, boilerplate: Sequence[str] = ()) -> FirstPass:
        plain = first_of(sample)
        bare = DomainGraph(boilerplate=tuple(dict.fromkeys([*boilerplate, *find_boilerplate(plain)])))
        tagged, said, numbers = list[TaggedText](), [], dict[str, int]()
        for (mentions, statements), text in zip(read(sample, bare), sample, strict=True):
            if len(tagged) < len(plain):
                tagged.append(TaggedText(text, split_sentences(text), mentions))
            review = numbers.setdefault(text, len(numbers))  # A text that is repeated is one voice.
            hidden = masks(text)
            named = [m.span for m in mentions if not any(map(m.span.overlaps, hidden))]
            for statement in statements:
                quote, span = text[statement.span.start : statement.span.end], statement.span
                aspects = tuple(text[aspect.start : aspect.end].lower() for aspect in named if aspect.overlaps(span))
                said.append(Said(review, quote, replace(statement, span=Span(0, len(quote))), aspects))
        return cls(bare.boilerplate, tagged, said, len(numbers))

    def main_subjects(self) -> tuple[str, ...]:
        """The commonest of `subjects`, as they are most often spelt."""
        keys, spellings = self.subjects, dict[TermKey, str]()
        counts = Counter(aspect for said in self.said for aspect in said.aspects if term_key(aspect) in keys)
        for aspect, count in counts.most_common():
            if count >= max(3, MAIN_SUBJECT_SHARE * len(self.said)):
                spellings.setdefault(term_key(aspect), aspect)
        return tuple(spellings.values())[:2]

    @cached_property
    def subjects(self) -> set[TermKey]:
        """The names of the thing reviewed."""
        everywhere = Counter(term_key(aspect) for said in self.said for aspect in said.aspects)
        overall = Counter(term_key(aspect) for said in self.said if said.statement.overall for aspect in said.aspects)
        least = min(3, max(overall.values(), default=0))  # Once or twice may be a slip.
        return {key for key, count in overall.items() if count >= max(least, SUBJECT_SHARE * everywhere[key])}


@dataclass(frozen=True)
class Inducer:
    """
    Args:
        encode: Gives the vectors by which the model learnt its topics.
        topics: The headings that the model knows.
        vocabulary: Words in lower case that are surely no typos.
    """

    first: FirstPass
    read_whole: ReadWhole
    encode: Encoder
    topics: Sequence[str]
    vocabulary: Container[str]

    def graph(self, kept: DomainGraph | None = None, offered: DomainGraph | None = None) -> DomainGraph:
        """
        Args:
            kept: A graph of other text. Its themes, key points and edits stay, and its marks are induced anew.
            offered: A graph from other sources, for the text to refine.
        """
        graph = replace(self.key_points(kept or DomainGraph()), boilerplate=self.first.boilerplate)
        return refined(self._with_terms(graph), offered, self.first.tagged)

    def key_points(self, graph: DomainGraph) -> DomainGraph:
        """The graph with the key points and themes that it lacks. Its terms stay as they are."""
        if not self.first.said:
            return graph
        graph = replace(graph, subjects=graph.subjects or self.first.main_subjects())
        matcher = PointMatcher.of(graph, self.read_whole, self.encode)
        said, homes = self._placed(graph, matcher)
        vectors = matcher.space([each.statement for each in said])
        sample = Sample(said, vectors, self.first.reviews, self.first.subjects, self.vocabulary)
        return with_key_points(graph, sample, homes, Headings.of(sample, self.topics, self.encode))

    def _placed(self, graph: DomainGraph, matcher: PointMatcher) -> tuple[list[Said], list[Theme | None]]:
        matched = matcher([said.statement for said in self.first.said])
        placed = [said._replace(statement=s) for said, s in zip(self.first.said, matched, strict=True)]
        return placed, [graph.place(said.statement, said.quote).theme for said in placed]

    def _with_terms(self, graph: DomainGraph) -> DomainGraph:
        if not (candidates := likely_terms(self.first.tagged)):
            return graph
        groups = self._term_groups(graph, candidates)
        related = likeness(candidates, self.encode([candidate.name for candidate in candidates]))
        found = graph_of_groups(candidates, list(groups.values()), related)
        terms = dict(zip(groups, (theme.terms for theme in found.themes), strict=True))
        homes = {term: theme.ids[0] for theme in graph.themes for term in terms.get(theme.name, ()) if theme.ids}
        new = {term: replace(origin, theme=homes.get(term)) for term, origin in found.origins.items()}
        new = {term: origin for term, origin in new.items() if graph.spelling_of(term) is None}
        return replace(
            graph,
            themes=tuple(replace(t, terms=(*t.terms, *filter(new.get, terms.get(t.name, ())))) for t in graph.themes),
            other_terms=(*graph.other_terms, *filter(new.get, found.other_terms)),
            edges=found.edges,
            origins={**_regraded(graph.origins, found), **new},
        )

    def _term_groups(self, graph: DomainGraph, candidates: Sequence[Candidate]) -> dict[str, list[int]]:
        """For each induced theme, the candidates that name it or are mostly spoken of in its statements."""
        votes: defaultdict[TermKey, Counter[str]] = defaultdict(Counter)
        matcher = PointMatcher.of(graph, self.read_whole, self.encode)
        for said, home in zip(*self._placed(graph, matcher), strict=True):
            for aspect in said.aspects:
                votes[term_key(aspect)][home.name if home and home.ids else ""] += 1
        named = {term_key(theme.name): theme.name for theme in graph.themes if theme.ids}
        overall, subjects = next((t.name for t in graph.themes if t.is_overall), ""), self.first.subjects
        groups: dict[str, list[int]] = {theme.name: [] for theme in graph.themes}
        for index, candidate in enumerate(candidates):
            key = term_key(candidate.name)
            name, count = (votes[key].most_common(1) or [("", 0)])[0]
            if key in subjects:
                groups[overall].append(index)
            elif key in named:
                groups[named[key]].append(index)
            elif name and count >= max(TERM_SHARE * votes[key].total(), 1 + (len(candidates) > FEW_TERMS)):
                groups[name].append(index)
        return {name: group for name, group in groups.items() if group}


def _regraded(origins: Mapping[str, Origin], found: DomainGraph) -> dict[str, Origin]:
    """Earlier terms mark only as the new text bears them out. One with no grade is a person's, and is left alone."""
    regraded = dict(origins)
    for term, origin in origins.items():
        if origin.grade is not None:
            now = found.origins.get(found.spelling_of(term) or "", replace(origin, marks=False))
            regraded[term] = replace(origin, marks=now.marks, grade=now.grade)
    return regraded
