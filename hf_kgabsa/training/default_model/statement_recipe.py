"""The default model's second stage, in which it learns statements and goes on learning aspects."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from transformers import set_seed

from hf_kgabsa.data.labels.labelled import LabelledReview, LabelledStatement
from hf_kgabsa.knowledge.sources.vectors import MINILM, SentenceEncoder
from hf_kgabsa.models import KgPivotBert, KgPivotBertProcessor
from hf_kgabsa.models.graph import OVERALL
from hf_kgabsa.models.spans import Mention, Span
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.default_model.recipe import mams_examples
from hf_kgabsa.training.default_model.statement_labels import read_keyed, read_synthetic
from hf_kgabsa.training.tagger.augmentation import headed, run_ons
from hf_kgabsa.training.tagger.examples import Example, make_examples
from hf_kgabsa.training.tagger.recipe import Recipe, train_tagger

RECIPE = Recipe(epochs=1, batch_size=32, head_learning_rate=5e-4, warmup=0.04, mask_share=0.08, unmarked_share=0.4)
# Each round's learning rate for the encoder, and weight for telling names apart. It is one epoch, augmented anew.
ROUNDS = ((2e-4, 0.3), (1.6e-4, 0.3), (1.4e-4, 0.9), (9e-5, 0.9))
# How much of the first stage's change to the encoder is kept. The backbone knows more about topics.
KEPT_SHARE = 0.7
# In each round: sentences with people's aspects and no statement labels, MAMS's sentences, and bare aspects.
DMASTE_SENTENCES, MAMS_SENTENCES, BARE_ASPECTS = 3000, 500, 1200
RUN_ON_SHARE, HEADED_SHARE = 0.2, 0.06
LEAST_TOPIC_USES, RIVAL_POINTS = 6, 3000
_HEADINGS = {
    "positive": "Pros|Pro|Likes|Liked|The good|Positives|Plus|Strengths|Best part|Advantages|What did you like most"
    "|What went well|What do we do well|positive review|good points",
    "negative": "Cons|Con|Dislikes|Disliked|The bad|Negatives|Minus|Weaknesses|Worst part|Disadvantages|Downsides"
    "|What did you dislike|What could we improve|What could be better|negative review|Problems",
    None: "Title|Review|Body|Text|Comment|Summary|Update|Edit|Note|Verdict|Feedback|review title|review text|Headline"
    "|Any other comments|Why did you give this score",
}


@dataclass(frozen=True)
class Lessons:
    """
    Args:
        reviews: Each with the polarity of the heading that it stood under, if any.
        vectors: The frozen backbone's, for the name of each topic and point.
    """

    reviews: Sequence[tuple[LabelledReview, str | None]]
    vectors: dict[str, np.ndarray]
    topics: Counter[str]
    points: Counter[str]

    @classmethod
    def read(cls, labels: Path) -> Lessons:
        reviews = [*read_keyed(labels / "labels.jsonl"), *((r, None) for r in read_synthetic(labels / "synthetic"))]
        statements = [statement for review, _ in reviews for statement in review.statements or ()]
        topics, points = Counter(s.topic for s in statements), Counter(s.point for s in statements if s.point)
        names = sorted({*topics, *points})
        return cls(reviews, dict(zip(names, SentenceEncoder(*MINILM)(names), strict=True)), topics, points)

    @property
    def common_topics(self) -> list[str]:
        return [name for name, uses in self.topics.most_common() if uses >= LEAST_TOPIC_USES]

    @property
    def common_points(self) -> list[str]:
        return [name for name, _ in self.points.most_common(RIVAL_POINTS)]

    def teach(self, tagger: Tagger, examples: Sequence[Example], recipe: Recipe, rival_weight: float) -> None:
        """Trains `tagger` to tell these names apart too, and gives it the headings."""
        names = {"rival_topics": self.common_topics, "rival_points": self.common_points}
        vectors = {key: torch.from_numpy(np.stack([self.vectors[name] for name in its])) for key, its in names.items()}
        train_tagger(tagger, examples, recipe, rivals={**vectors, "rival_weight": rival_weight})
        tagger.model.config.topics = [name for name in self.common_topics if name != OVERALL]

    def examples(self, processor: KgPivotBertProcessor, rng: random.Random) -> list[Example]:
        """Every sentence with statement labels and a sample of the rest, some under headings and some run on."""
        labelled = [(review, lean) for review, lean in self.reviews if review.statements is not None]
        others = [(review, lean) for review, lean in self.reviews if review.statements is None]
        chosen = labelled + rng.sample(others, DMASTE_SENTENCES) + _bare_aspects([r for r, _ in labelled], rng)

        examples: list[Example] = rng.sample(mams_examples(processor), MAMS_SENTENCES)
        hurried: list[Example] = []
        for review, lean in chosen:
            for example in make_examples([review], processor, self.vectors):
                if lean or rng.random() < HEADED_SHARE:
                    examples.append(headed(example, heading_words(lean or _any_heading(review, rng), rng)))
                else:
                    (hurried if rng.random() < RUN_ON_SHARE else examples).append(example)
        return examples + run_ons(hurried, rng)


def with_statement_heads(first_stage: Tagger) -> Tagger:
    set_seed(0)
    width = first_stage.model.config.encoder_config.hidden_size
    model = KgPivotBert.from_backbone(*MINILM, vector_size=width)
    weights = model.state_dict()
    for name, trained in first_stage.model.state_dict().items():
        weights[name] = weights[name].lerp(trained, KEPT_SHARE) if name.startswith("encoder.") else trained
    for name in ("topic", "point"):  # So the vectors start as the backbone's own, at the scale of its states.
        weights[f"statements.{name}.weight"] = torch.eye(width) / 2
    model.load_state_dict(weights)
    return Tagger(model, model.processor)


def heading_words(lean: str | None, rng: random.Random) -> tuple[str, ...]:
    return (*rng.choice(_HEADINGS[lean].split("|")).split(), ":")


def _any_heading(review: LabelledReview, rng: random.Random) -> str | None:
    """Mostly one that agrees or says nothing. Now and then any, since a plain sentence outweighs its heading."""
    agreeing = [s.polarity for s in review.statements or () if s.polarity in _HEADINGS][:1]
    return rng.choice([None, None, *agreeing, *agreeing, rng.choice(list(_HEADINGS))])


def _bare_aspects(reviews: Sequence[LabelledReview], rng: random.Random) -> list[tuple[LabelledReview, str | None]]:
    """Aspects on their own, whose polarity is only that of their heading."""
    found = [
        (review.text[mention.span.start : mention.span.end], statement)
        for review in reviews
        for statement in review.statements or ()
        for mention in review.mentions
        if not statement.overall and mention.span.overlaps(statement.span)
    ]
    bare: list[tuple[LabelledReview, str | None]] = []
    for text, statement in rng.sample(found, BARE_ASPECTS):
        span, lean = Span(0, len(text)), rng.choice(["positive", "negative"])
        said = LabelledStatement(span, lean, topic=statement.topic)
        bare.append((LabelledReview(text, (Mention(span, lean),), statements=(said,)), lean))
    return bare
