"""For each of Howard et al.'s three domains, a tagger trained on the other two. A finished one is not trained again."""

from __future__ import annotations

from pathlib import Path

from hf_kgabsa.data.public.cross_domain import DOMAINS, load_pair
from hf_kgabsa.knowledge.sources.vectors import MINILM
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.default_model.stages import stage
from hf_kgabsa.training.tagger.examples import make_examples
from hf_kgabsa.training.tagger.recipe import Recipe, train_tagger, untrained_tagger

RECIPE = Recipe(epochs=2, learning_rate=1e-4, mask_share=0.4, show_marks=False)


def tagger_for(target: str, work: Path) -> Tagger:
    def train() -> Tagger:
        tagger = untrained_tagger(*MINILM, RECIPE.seed)
        sources = (source for source in DOMAINS if source != target)
        reviews = {s.text: s.as_review() for source in sources for s in load_pair(source, target, 1, "train")}
        train_tagger(tagger, make_examples(reviews.values(), tagger.processor), RECIPE)
        return tagger

    return stage(work / f"tagger-for-{target}", train)
