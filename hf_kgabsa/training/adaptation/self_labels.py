"""A tagger's own answers as training targets."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from hf_kgabsa.models.decoding import decode_mentions
from hf_kgabsa.models.marking import Marker, TermMatcher, words_key
from hf_kgabsa.models.segmentation import Sentence
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.tagger.examples import Example, tags_of
from hf_kgabsa.training.tagger.teaching import answer

# Once may be chance.
_LEAST_POINTED = 2


def self_labelled(
    tagger: Tagger, sentences: Sequence[Sentence], marker: Marker, leniency: float = 0.0
) -> list[Example]:
    """
    The aspects that the tagger finds with the graph's help, as hard labels. All else is its own probabilities.

    The examples do not keep the marks, which agree with these labels far better than they will with other text.

    Args:
        leniency: Lowers the thresholds, since in a new domain the tagger misses more than it invents.
    """
    config = copy(tagger.model.config)
    config.aspect_threshold -= leniency
    config.marked_threshold -= leniency
    marks = [marker.graded(sentence.words) for sentence in sentences]
    examples = {}
    for index, scores in tagger.score([s.words for s in sentences], [list(spans) for spans in marks]):
        sentence = sentences[index]
        aspects = tuple(mention.span for mention in decode_mentions(scores, sentence, config, marks[index]))
        examples[index] = answer(tagger, sentence.words, scores, aspects)
    return [examples[index] for index in range(len(sentences))]


def without_subjects(examples: Sequence[Example], share: float) -> list[Example]:
    """
    Unlabels the names of the thing that is reviewed, which many labellers do not count among its aspects.

    Writers point at the whole and describe the parts: "this laptop", but "the screen". So such a name is a term that
    follows "this" in at least `share` of its places.
    """
    terms = TermMatcher({" ".join(e.words[span.start : span.end]) for e in examples for span in e.aspects})
    places = [(e.words, span) for e in examples for span in terms(e.words)]
    seen = Counter(words_key(words[span.start : span.end]) for words, span in places)
    pointed = Counter(
        words_key(words[span.start : span.end])
        for words, span in places
        if span.start and words[span.start - 1].lower() == "this"
    )
    subjects = {key for key, count in pointed.items() if count >= max(_LEAST_POINTED, share * seen[key])}

    def unlabelled(example: Example) -> Example:
        kept = tuple(s for s in example.aspects if words_key(example.words[s.start : s.end]) not in subjects)
        tags = tags_of(kept, len(example.words))
        return replace(example, aspects=kept, targets=replace(example.targets, aspect=tags))

    return list(map(unlabelled, examples))
