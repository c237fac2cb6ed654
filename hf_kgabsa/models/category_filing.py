"""Filing the statements that a tagger has found under the categories that a user names. No text is read again."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import torch

from .categories import Category
from .categorising import Verdict, WeighedWord, winning_polarity
from .category_scorer import CategoryScorer
from .graph import DomainGraph
from .marking import term_key
from .spans import Mention, Reading, Statement

# In log odds: what a statement gains for a category that its theme is named as, and loses if it is about the whole.
THEME_BONUS, OVERALL_PENALTY = 2.0, 1.0
# A category loses this much of its distance from the statement's likeliest.
RIVALRY = 0.5
# The mean cosine at which a statement is as likely as not to say what an example does, and the slope of the log odds.
LIKE_AN_EXAMPLE, _EXAMPLE_SLOPE = 0.7, 20

ReadWhole = Callable[[Sequence[str]], Sequence[Statement]]
Encode = Callable[[Sequence[str]], np.ndarray]


def name_vectors(names: Sequence[str], read_whole: ReadWhole, encode: Encode) -> torch.Tensor:
    """What `CategoryScorer` takes for each name."""
    return torch.stack([torch.from_numpy(encode(names)), stacked_vectors(read_whole(names))[:, -1]], 1)


def stacked_vectors(statements: Sequence[Statement]) -> torch.Tensor:
    return torch.from_numpy(np.array([statement.vectors for statement in statements], np.float32))


@dataclass(frozen=True)
class Filer:
    """
    Args:
        phrases: The vectors of each category's name and then its hints.
        examples: Those of each category's examples and then the sentences that it keeps out.
    """

    scorer: CategoryScorer
    categories: Sequence[Category]
    phrases: torch.Tensor
    examples: torch.Tensor
    graph: DomainGraph

    @classmethod
    def of(
        cls,
        scorer: CategoryScorer,
        categories: Sequence[Category],
        graph: DomainGraph | None,
        read_whole: ReadWhole,
        encode: Encode,
    ) -> Filer:
        phrases = name_vectors([phrase for c in categories for phrase in (c.name, *c.hints)], read_whole, encode)
        sentences = [sentence for c in categories for sentence in (*c.examples, *c.kept_out)]
        examples = stacked_vectors(read_whole(sentences) if sentences else ())
        return cls(scorer, categories, phrases, examples, graph or DomainGraph())

    def __call__(self, texts: Sequence[str], readings: Sequence[Reading]) -> list[dict[str, Verdict | None]]:
        """For each text and category's name, a verdict, or None if no statement belongs in the category."""
        said = [(row, s) for row, reading in enumerate(readings) for s in reading.statements]
        filed: dict[tuple[int, int], list[tuple[Statement, float]]] = {}
        if said:
            likely = self._log_odds([(texts[row], statement) for row, statement in said]).sigmoid().numpy()
            for number, column in np.argwhere(likely >= 0.5).tolist():
                row, statement = said[number]
                filed.setdefault((row, column), []).append((statement, float(likely[number, column])))
        return [
            {c.name: _verdict(filed.get((row, i)), reading.mentions) for i, c in enumerate(self.categories)}
            for row, reading in enumerate(readings)
        ]

    @torch.inference_mode()
    def _log_odds(self, said: Sequence[tuple[str, Statement]]) -> torch.Tensor:
        """(statements, categories), for statements that each come with their text."""
        vectors = stacked_vectors([statement for _, statement in said])
        by_phrase = self.scorer(vectors, self.phrases).split([1 + len(c.hints) for c in self.categories], 1)
        # The mean of the phrases' odds, and not the highest, so that each added word takes more evidence.
        odds = torch.stack([part[:, 0].maximum(part.logsumexp(1) - np.log(part.shape[1])) for part in by_phrase], 1)
        columns = {term_key(category.name): column for column, category in enumerate(self.categories)}
        if named := {t.name: columns[key] for t in self.graph.themes if (key := term_key(t.name)) in columns}:
            themes = (self.graph.place(statement, text).theme for text, statement in said)
            cells = [(row, named[theme.name]) for row, theme in enumerate(themes) if theme and theme.name in named]
            odds[[row for row, _ in cells], [column for _, column in cells]] += THEME_BONUS
        odds -= OVERALL_PENALTY * torch.tensor([[statement.overall] for _, statement in said])
        odds -= RIVALRY * (odds.amax(1, keepdim=True) - odds)
        return self._by_examples(odds, vectors) if len(self.examples) else odds

    def _by_examples(self, odds: torch.Tensor, vectors: torch.Tensor) -> torch.Tensor:
        """The example that is most like a statement decides, if it is like enough."""
        cosines = vectors.flatten(1) @ self.examples.flatten(1).T / vectors.shape[1]
        sizes = [len(category.examples) + len(category.kept_out) for category in self.categories]
        for column, part in enumerate((_EXAMPLE_SLOPE * (cosines - LIKE_AN_EXAMPLE)).split(sizes, 1)):
            if sizes[column]:
                (like, nearest), own = part.max(1), odds[:, column]
                takes = nearest < len(self.categories[column].examples)
                odds[:, column] = torch.where(like > 0, torch.where(takes, own.maximum(like), -like), own)
        return odds


def _verdict(filed: Sequence[tuple[Statement, float]] | None, mentions: Sequence[Mention]) -> Verdict | None:
    """The statements vote, and the surest on the winning side is the evidence."""
    if not filed:
        return None
    votes = [(statement.polarity or "neutral", likely * statement.score) for statement, likely in filed]
    polarity = winning_polarity(votes)
    score, best = max((vote, number) for number, (side, vote) in enumerate(votes) if side == polarity)
    span, likely = filed[best][0].span, filed[best][1]
    own = [mention for mention in mentions if span.start <= mention.span.start and mention.span.end <= span.end]
    voiced = set(itertools.chain.from_iterable(mention.opinions for mention in own))
    opinions = [opinion for opinion in voiced if span.start <= opinion.start and opinion.end <= span.end]
    words = [WeighedWord(mention.span, likely, 0.0) for mention in own]
    words += [WeighedWord(opinion, 0.0, 1 / len(opinions)) for opinion in opinions]
    return Verdict(polarity, score, span, tuple(sorted(words, key=lambda word: word.span)))
