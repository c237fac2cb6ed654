"""What a sample of reviews says about its domain's terms."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from hf_kgabsa.models.marking import TermKey, TermMatcher, is_list, term_key, words_key
from hf_kgabsa.models.segmentation import Sentence
from hf_kgabsa.models.spans import Mention, Span

_MAX_TERM_WORDS = 4
_DOUBT_SENTENCES = 2
_WORDS_BEFORE, _WORDS_AFTER = 4, 6


@dataclass(frozen=True)
class TaggedText:
    text: str
    sentences: Sequence[Sentence]
    mentions: Sequence[Mention]


@dataclass
class Candidate:
    """
    A phrase that the tagger took for an aspect at least once.

    Args:
        contexts: For each of those times, the words around it, without the phrase itself.
        sure: In how many of them the tagger was more sure than not.
        sentences: The numbers of all the sentences that hold it, as an aspect or not.
    """

    spellings: Counter[str] = field(default_factory=Counter)
    contexts: list[str] = field(default_factory=list)
    sure: int = 0
    sentences: set[int] = field(default_factory=set)

    @property
    def mentions(self) -> int:
        return len(self.contexts)

    @property
    def occurrences(self) -> int:
        return max(len(self.sentences), self.mentions)

    @property
    def aspect_rate(self) -> float:
        return self.mentions / self.occurrences

    @property
    def grade(self) -> float:
        """Its aspect rate with an unsure guess at half weight, drawn towards zero while the evidence is thin."""
        return (self.mentions + self.sure) / 2 / (self.occurrences + _DOUBT_SENTENCES)

    @property
    def name(self) -> str:
        """The commonest spelling, in lower case unless it is a name or an acronym that is hardly ever written so."""
        lowered = Counter(spelling.lower() for spelling in self.spellings.elements()).most_common(1)[0][0]
        cased = Counter({s: count for s, count in self.spellings.items() if s.lower() == lowered})
        commonest, count = cased.most_common(1)[0]
        is_name = commonest[1:] != lowered[1:] and count > 1 and cased[lowered] < count / 4
        return commonest if is_name else lowered


def gather_candidates(sample: Sequence[TaggedText]) -> list[Candidate]:
    """The most mentioned first."""
    candidates: defaultdict[TermKey, Candidate] = defaultdict(Candidate)
    for tagged in sample:
        for sentence in tagged.sentences:
            for mention in tagged.mentions:
                if sentence.span.overlaps(mention.span) and (words := sentence.words_in(mention.span)):
                    key = _key(sentence, words)
                    if len(key) <= _MAX_TERM_WORDS and not is_list(key) and sum(map(str.isalpha, "".join(key))) > 1:
                        candidate = candidates[key]
                        candidate.spellings[" ".join(tagged.text[mention.span.start : mention.span.end].split())] += 1
                        candidate.contexts.append(_context(sentence, words))
                        candidate.sure += mention.score >= 0.5

    matcher = TermMatcher(candidate.name for candidate in candidates.values())
    for number, sentence in enumerate(sentence for tagged in sample for sentence in tagged.sentences):
        for words in matcher(sentence.words):
            if (key := _key(sentence, words)) in candidates:
                candidates[key].sentences.add(number)
    return sorted(candidates.values(), key=lambda candidate: -candidate.mentions)


def terms_in(sample: Sequence[TaggedText], terms: Iterable[str]) -> set[TermKey]:
    """The keys of those terms that occur, on their own or inside a longer one."""
    keys = set(map(term_key, terms))
    lengths = set(map(len, keys))
    sentences = (words_key(sentence.words) for tagged in sample for sentence in tagged.sentences)
    return keys.intersection(s[start : start + n] for s in sentences for n in lengths for start in range(len(s)))


def _key(sentence: Sentence, words: Span) -> TermKey:
    return words_key(sentence.words[words.start : words.end])


def _context(sentence: Sentence, words: Span) -> str:
    before = sentence.words[max(0, words.start - _WORDS_BEFORE) : words.start]
    return " ".join(before + sentence.words[words.end : words.end + _WORDS_AFTER])
