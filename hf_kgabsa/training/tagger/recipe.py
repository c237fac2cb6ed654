"""Training a tagger on examples."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from transformers import set_seed

from hf_kgabsa.models import KgPivotBert
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.tagger.collator import TaggerCollator
from hf_kgabsa.training.tagger.examples import Example
from hf_kgabsa.training.tagger.stochastic_marks import StochasticMarks
from hf_kgabsa.training.trainer import Schedule, fit, setting


@dataclass(frozen=True, kw_only=True)
class Recipe(Schedule):
    frozen_embeddings: bool = setting(True, "leave the encoder's embeddings as they are")
    mark_precision: float = setting(0.4, "p, of the stochastic marks")
    mark_recall: float = setting(0.6, "r, of the stochastic marks")
    decoys: Literal["aspects", "words", "authors"] = setting(
        "aspects", "false marks fall on aspects of other sentences; any word; or any word, with either pivot token"
    )
    unmarked_share: float = setting(0.3, "of sentences shown with no marks, so that the model works without a graph")
    mask_share: float = setting(0.0, "of aspects and marked phrases whose words are masked")
    show_marks: bool = setting(True, "False trains a model that reads no marks")


def untrained_tagger(backbone: str, revision: str | None, seed: int, **settings: Any) -> Tagger:
    set_seed(seed)
    model = KgPivotBert.from_backbone(backbone, revision, **settings)
    return Tagger(model, model.processor)


def train_tagger(
    tagger: Tagger,
    examples: Sequence[Example],
    recipe: Recipe,
    judge: Callable[[], float] | None = None,
    checkpoints: Path | None = None,
    rivals: Mapping[str, Any] | None = None,
    epsilon: float = 1e-8,
) -> list[float]:
    """See `fit`, and for `rivals` the collator."""
    model = tagger.model
    model.config.predicts_polarity = any(example.targets.polarity.any() for example in examples)
    model.config.predicts_opinions = any(example.targets.pair.max() > 0 for example in examples)
    model.config.reads_marks = recipe.show_marks
    for name, module in model.encoder.named_modules():
        if name.endswith("attention.self.dropout"):
            module.p = 0.0  # Dropout inside attention rules out the fused kernel on a CPU.
    model.encoder.embeddings.requires_grad_(not recipe.frozen_embeddings)
    marks = StochasticMarks(examples, recipe.mark_precision, recipe.mark_recall, recipe.decoys)
    collator = TaggerCollator(
        tagger.processor, marks, recipe.unmarked_share, recipe.mask_share, recipe.show_marks, rivals
    )

    def pieces(example: Example) -> int:
        return len(tagger.processor.encode([example.words])[0].ids)

    return fit(model, examples, collator, recipe, judge, checkpoints, pieces, epsilon)
