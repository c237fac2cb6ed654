"""A domain's seeds: its noun phrases with the highest TF-IDF (Howard et al. 2022, section 3.1)."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from hf_kgabsa.knowledge.expansion.parsing import Parse
from hf_kgabsa.models.marking import TermKey, term_key


def phrases_in(parses: Sequence[Parse]) -> list[str]:
    """The noun phrases of one document, in lower case."""
    phrases = (" ".join(p.words[span.start : span.end]).lower() for p in parses for span in p.noun_phrases())
    return [phrase for phrase in phrases if sum(map(str.isalpha, phrase)) > 1]


def tf_idf(documents: Sequence[Sequence[str]]) -> Counter[str]:
    """
    Each phrase's weight summed over the documents, under its commonest spelling. A plural counts with its singular.

    The paper names no variant. This is scikit-learn's default: smoothed IDF, and documents of unit length.
    """
    spellings: defaultdict[TermKey, Counter[str]] = defaultdict(Counter)
    for phrase in (phrase for document in documents for phrase in document):
        spellings[term_key(phrase)][phrase] += 1
    counted = [Counter(map(term_key, document)) for document in documents]
    holders = Counter(key for counts in counted for key in counts)
    totals: defaultdict[TermKey, float] = defaultdict(float)
    for counts in counted:
        weights = {key: n * (math.log((1 + len(documents)) / (1 + holders[key])) + 1) for key, n in counts.items()}
        length = math.hypot(*weights.values())
        for key, weight in weights.items():
            totals[key] += weight / length
    return Counter({spellings[key].most_common(1)[0][0]: total for key, total in totals.items()})
