"""Labels that a site puts before its reviews, such as a badge for a verified purchase."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from hf_kgabsa.models.segmentation import split_sentences

# The least share and number of distinct reviews that a label opens. A popular title must not pass for one, so it
# takes far more evidence unless a bar sets it off.
_BEFORE_A_BAR = (0.03, 5)
_ON_ITS_OWN_LINE = (0.25, 20)


def find_boilerplate(texts: Sequence[str]) -> tuple[str, ...]:
    """Phrases with no closing punctuation that open many different reviews, word for word."""
    distinct = dict.fromkeys(texts)
    openers: Counter[tuple[str, bool]] = Counter()
    for text in distinct:
        sentences = split_sentences(text, emoji=False)
        if len(sentences) > 1 and sentences[0].words[-1].isalnum():
            span = sentences[0].span
            openers[text[span.start : span.end], "|" in text[span.end : sentences[1].span.start]] += 1
    labels = []
    for (phrase, barred), count in openers.most_common():
        share, number = _BEFORE_A_BAR if barred else _ON_ITS_OWN_LINE
        if count >= max(share * len(distinct), number):
            labels.append(phrase)
    return tuple(dict.fromkeys(labels))
