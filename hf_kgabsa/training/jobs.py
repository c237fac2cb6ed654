"""Training a model into a folder: `kgabsa train`, `examples/train.py` and `kgabsa adapt`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.onnx_encoder import weights_digest
from hf_kgabsa.analysis.folder import graph_in
from hf_kgabsa.data.labels.labelled import LabelledReview
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.induction.sampling import sample_texts
from hf_kgabsa.models.carried_files import GRAPH_FILE
from hf_kgabsa.processes import join, world_size
from hf_kgabsa.training.aagcn.run import CategoryRun
from hf_kgabsa.training.adaptation import FOR_USERS, adapt, sentences_of
from hf_kgabsa.training.evaluation import score
from hf_kgabsa.training.model_folder import ModelFolder
from hf_kgabsa.training.settings import Destination, Settings
from hf_kgabsa.training.tagger.corrections import anchored, corrections, settled, train_further
from hf_kgabsa.training.tagger.run import TaggerRun, TaggerSettings

# Below this there are too few sentences to tell a domain's terms from chance.
LEAST_WORDS = 1000


def train_model(settings: Settings, destination: Destination) -> dict[str, Any]:
    """Returns the record that it saves beside the model: the settings, and the scores on dev and test data."""
    if not destination.out:
        raise InputError("The model needs a folder; name one with `out`.")
    folder = ModelFolder(Path(destination.out), destination.overwrite)
    if settings.kg and graph_in(Path(settings.kg)).resolve() == (folder.path / GRAPH_FILE).resolve():
        raise InputError(f"The new model would replace the graph {settings.kg}; name a copy of it with `kg`.")
    join()
    run: Any = TaggerRun(settings) if isinstance(settings, TaggerSettings) else CategoryRun(settings)
    identity = {**asdict(settings), "world_size": world_size()}
    with folder.checkpoints(identity, (run.learnt_from, weights_digest(run.model))) as checkpoints:
        scores: dict[str, Any] = {}
        if isinstance(settings, TaggerSettings) and not settings.backbone and settings.use_dev:
            scores = {"before": run.score(run.corpus.dev)} if run.corpus.dev else run.trial(checkpoints)
        found = run.train(checkpoints)
        splits = {"dev": run.corpus.dev, "test": run.corpus.test}
        scores |= {split: run.score(rows) for split, rows in splits.items() if rows}
        record = {"settings": asdict(settings), "world_size": world_size(), **found, "scores": scores}
        folder.save(run.model, record)
    return record


def adapt_model(
    texts: Iterable[str],
    model: str | None,
    destination: ModelFolder,
    labelled: Sequence[LabelledReview] = (),
    corrected: Sequence[LabelledReview] = (),
) -> dict[str, Any]:
    """
    Learns from a bounded sample of `texts`, and then from `corrected`, as `train` would.

    Args:
        labelled: Scored before and after, and not learnt from.
    """
    held_out = [review.text for review in labelled]
    if not set(held_out).isdisjoint(review.text for review in corrected):
        raise InputError("A review is in both `labels` and `corrections`; keep it in one, so that the score is fair.")
    sample = sample_texts(texts)
    if (words := sum(len(sentence.words) for sentence in sentences_of(sample, held_out))) < LEAST_WORDS:
        which = "reviews that are not in `labels`" if labelled else "reviews"
        raise InputError(f"The {which} have {words:,} words; adapting needs {LEAST_WORDS:,}, and gains from far more.")
    join()
    engine = Engine.load(model)
    settings = {**asdict(FOR_USERS), "model": engine.name}
    with destination.checkpoints(
        {**settings, "world_size": world_size()}, (sample, held_out, corrected, engine.digest)
    ) as checkpoints:
        labelled, corrected = (settled(engine.tagger, reviews, None) for reviews in (labelled, corrected))
        scores = {"before": score(engine, labelled, engine.induce_terms([*sample, *held_out]))} if labelled else {}
        adapt(engine.tagger, sample, FOR_USERS, checkpoints=checkpoints, held_out=held_out)
        if corrected:
            graph, recipe = engine.induce_terms([*sample, *(review.text for review in corrected)]), TaggerSettings()
            examples = anchored(engine.tagger, corrections([engine.tagger], corrected, graph), recipe)
            train_further(engine.tagger, examples, recipe, checkpoints=checkpoints / "corrections")
        if labelled:
            scores["after"] = score(engine, labelled, engine.induce_terms([*sample, *held_out]))
        # On new text, a graph from other text does worse than none: what it lacks looks like no aspect.
        engine.tagger.processor.graph = None
        record = {"settings": settings, "reviews": len(sample), "corrected_reviews": len(corrected), "scores": scores}
        destination.save(engine.tagger.model, record)
    return record
