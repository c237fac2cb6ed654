from dataclasses import replace

import numpy as np
import pytest
import torch

from hf_kgabsa.analysis.engine.delta import DELTA_FILE, load_delta, save_delta
from hf_kgabsa.analysis.engine.loading import load_tagger
from hf_kgabsa.models import KgPivotBert
from hf_kgabsa.models.spans import Span
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.default_model import students
from hf_kgabsa.training.tagger.low_rank import low_rank
from hf_kgabsa.training.tagger.recipe import Recipe, train_tagger
from hf_kgabsa.training.tagger.teaching import taught
from hf_kgabsa.training.trainer import freeze_lowest

WORDS = ("the", "food", "was", "great", "but", "the", "service", "was", "slow")


def normalize(rows):
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def logits(tagger):
    return tagger.model(**tagger.processor([WORDS])).logits


@pytest.fixture
def adapted(tiny_tagger):
    """The tagger after a few steps at rank 2, its first weights, and its last answer from within the adapters."""
    model = tiny_tagger.model
    before = {name: weight.clone() for name, weight in model.state_dict().items()}
    freeze_lowest(model.encoder, 1)
    with low_rank(model.encoder, 2):
        optimizer = torch.optim.Adam([p for p in model.encoder.parameters() if p.requires_grad], 0.02)
        for _ in range(4):
            logits(tiny_tagger).sum().backward()
            optimizer.step()
        return tiny_tagger, before, logits(tiny_tagger)


def test_adapters_merge_into_a_change_of_their_rank_above_the_frozen_layers(adapted):
    tagger, before, within = adapted
    torch.testing.assert_close(logits(tagger), within, atol=1e-4, rtol=0)
    ranks = {
        name: int(torch.linalg.matrix_rank(weight - before[name], atol=1e-5))
        for name, weight in tagger.model.state_dict().items()
        if name.endswith("intermediate.dense.weight")
    }
    assert list(ranks.values()) == [0, 2]


def test_a_delta_of_that_rank_is_smaller_and_restores_the_model(adapted, tmp_path):
    model = adapted[0].model
    save_delta(model, tmp_path / "whole")
    save_delta(model, tmp_path / "factors", rank=2)
    sizes = [(tmp_path / name / DELTA_FILE).stat().st_size for name in ("whole", "factors")]
    assert sizes[0] - sizes[1] > 2 * 64 * 256 * 0.9
    torch.testing.assert_close(load_delta(tmp_path / "factors").state_dict(), model.state_dict(), atol=1e-3, rtol=0)


def test_a_thinned_model_keeps_the_chosen_layers_through_a_delta(tiny_tagger, tmp_path, monkeypatch):
    monkeypatch.setattr(students, "FAST_LAYERS", (1,))
    save_delta(students.thinned(tiny_tagger).model, tmp_path)
    (layer,), kept = load_delta(tmp_path).encoder.encoder.layer, tiny_tagger.model.encoder.encoder.layer[1]
    torch.testing.assert_close(layer.state_dict(), kept.state_dict(), atol=1e-3, rtol=0)


def test_a_users_folder_comes_before_a_shipped_model_of_its_name(tiny_tagger, tmp_path, monkeypatch):
    save_delta(tiny_tagger.model, tmp_path / "base")
    monkeypatch.chdir(tmp_path)
    assert load_tagger("base").model.config.encoder_config.hidden_size == 64


@pytest.mark.slow
@pytest.mark.parametrize("name", ["base", "fast"])
def test_each_shipped_size_reads_statements_in_the_default_s_space_and_has_its_category_scorer(name, engine):
    text, tagger = "The staff were lovely, but it stopped working after a week.", load_tagger(name)
    wanted, found = (its.read([text])[0].statements for its in (engine.tagger, tagger))
    assert [s.polarity for s in found] == ["positive", "negative"]
    assert min(a.vectors[0] @ b.vectors[0] for a, b in zip(wanted, found, strict=True)) > 0.8
    assert tagger.processor.category_scorer.to_bytes() == engine.tagger.processor.category_scorer.to_bytes()


@pytest.mark.slow
def test_a_student_learns_its_teachers_statements_and_vectors(engine, tiny_backbone):
    (example,) = taught(engine.tagger, [WORDS])
    assert list(example.vectors) == [Span(0, 4), Span(5, 9)]
    # As wide as the tiny encoder.
    vectors = {span: normalize(its[:, :64]) for span, its in example.vectors.items()}
    torch.manual_seed(0)
    model = KgPivotBert.from_backbone(tiny_backbone, vector_size=64)
    student, text = Tagger(model, model.processor), " ".join(WORDS)
    train_tagger(
        student,
        [replace(example, vectors=vectors)] * 80,
        Recipe(epochs=2, batch_size=2, head_learning_rate=1e-2, unmarked_share=1),
    )
    wanted, found = (tagger.read([text])[0].statements for tagger in (engine.tagger, student))
    assert [(s.span, s.polarity) for s in found] == [(s.span, s.polarity) for s in wanted]
    assert np.sum(np.array([s.vectors[:2] for s in found]) * list(vectors.values()), -1).min() > 0.95
