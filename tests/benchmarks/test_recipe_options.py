import random
from argparse import Namespace
from dataclasses import replace

import pytest
import torch
from transformers import AutoTokenizer, BertConfig, BertForMaskedLM, RobertaConfig, RobertaForMaskedLM

from examples.benchmarks.common.grid import settings_of
from examples.benchmarks.cross_domain_results import recipe_options, train
from examples.benchmarks.cross_domain_results.recipe_options import RecipeSettings, learn_language, train_recipe
from hf_kgabsa import InputError
from hf_kgabsa.data.labels.labelled import LabelledReview
from hf_kgabsa.models.spans import Mention, Span
from hf_kgabsa.training.tagger.collator import TaggerCollator
from hf_kgabsa.training.tagger.examples import make_examples
from hf_kgabsa.training.tagger.run import TaggerRun
from hf_kgabsa.training.tagger.stochastic_marks import StochasticMarks

TEXTS = [f"the {noun} was {word}" for noun in ("bed", "fan", "staff") for word in ("good", "bad")]


@pytest.mark.parametrize("decoys, share_inside", [("words", 0), ("authors", 0.5)])
def test_only_the_authors_false_marks_take_either_pivot_token(tiny_tagger, decoys, share_inside):
    processor = tiny_tagger.processor
    examples = make_examples([LabelledReview("the pad thais was good", (Mention(Span(4, 13)),))], processor) * 400
    random.seed(0)
    batch = TaggerCollator(processor, StochasticMarks(examples, 0.5, 1, decoys))(examples)
    rows = [" ".join(processor.tokenizer.convert_ids_to_tokens(ids)) for ids in batch["input_ids"].tolist()]
    assert all("pad [domain-b] thai ##s [domain-i]" in row for row in rows)
    begins, insides = (" ".join(rows).count(pivot) - len(rows) for pivot in ("[domain-b]", "[domain-i]"))
    assert begins + insides == pytest.approx(2 * len(rows), rel=0.1)
    assert insides / (begins + insides) == pytest.approx(share_inside, abs=0.05)


@pytest.fixture
def make_run(tmp_path, tiny_backbone):
    def made(*changes, label="O", head=BertForMaskedLM, config=BertConfig):
        sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 64}
        tokenizer = AutoTokenizer.from_pretrained(tiny_backbone)
        tokenizer.save_pretrained(tmp_path / "backbone")
        torch.manual_seed(0)
        head(config(vocab_size=len(tokenizer), pad_token_id=0, **sizes)).save_pretrained(tmp_path / "backbone")
        rows = ["the O\nscreen B-ASP\nis O\ngreat B-OP\n", f"this O\npad {label}\nis O\npoor B-OP\n"] * 8
        (tmp_path / "train.conll").write_text("\n".join(rows))
        (tmp_path / "text.txt").write_text("\n".join(TEXTS))
        files = {"data": "train.conll", "unlabelled": "text.txt", "backbone": "backbone"}
        own = [f"{name}={tmp_path / file}" for name, file in files.items()]
        return TaggerRun(settings_of("minilm-adapted", *own, "precision=fp32", *changes, kind=RecipeSettings))

    return made


@pytest.mark.parametrize("label, learns, share", [("O", True, 0.08), ("B-ASP", True, None), ("B-ASP", False, 0.08)])
def test_the_rule_against_the_product_s_name_is_dropped_if_the_source_labels_it(
    make_run, monkeypatch, label, learns, share
):
    given = []
    monkeypatch.setattr(recipe_options, "train_tagger", lambda *_: None)
    monkeypatch.setattr(recipe_options, "adapt", lambda _, __, recipe, *___, **____: given.append(recipe))
    train_recipe(make_run(f"learns_subjects={learns}", label=label), TEXTS)
    assert given[0].subject_share == share


@pytest.mark.slow
def test_masked_language_training_teaches_the_tagger_s_own_encoder(make_run):
    run = make_run("language_epochs=60", "learning_rate=1e-2")
    model = BertForMaskedLM.from_pretrained(run.settings.backbone)
    model.bert = run.model.encoder.eval()
    inputs = run.tagger.processor.tokenizer("the bed [MASK] good", return_tensors="pt")
    was = run.tagger.processor.tokenizer.convert_tokens_to_ids("was")
    before, table = model(**inputs).logits[0, 3].softmax(0)[was], model.bert.get_input_embeddings().weight.clone()
    learn_language(run.tagger, TEXTS, run.settings)
    assert model(**inputs).logits[0, 3].softmax(0)[was] > 1.2 * before
    assert model.bert.get_input_embeddings().weight.equal(table)


def test_a_backbone_with_no_language_head_is_refused(make_run, tiny_backbone):
    run = make_run("language_epochs=1")
    with pytest.raises(InputError, match="no masked-language head"):
        learn_language(run.tagger, TEXTS, replace(run.settings, backbone=tiny_backbone))


@pytest.mark.slow
def test_all_the_options_run_together_on_a_roberta(make_run):
    options = ("pivot_tokens=false", "language_epochs=2", "mean_teacher=0.25", "learns_subjects=true", "batch_size=4")
    run, rounds = make_run(*options, head=RobertaForMaskedLM, config=RobertaConfig), []
    name = "encoder.encoder.layer.0.intermediate.dense.weight"
    before = run.model.get_parameter(name).detach().clone()
    train_recipe(run, TEXTS, rounds.append)
    assert len(rounds) == 3 and not run.model.config.reads_marks
    assert not run.model.get_parameter(name).equal(before)
    marked, bare = (run.tagger.processor([["the", "bed"]], [marks])["input_ids"] for marks in ([Span(1, 2)], []))
    assert marked.equal(bare)


def test_a_bad_option_is_refused(make_run):
    with pytest.raises(InputError, match="0 or more"):
        train_recipe(make_run("language_epochs=-1"), TEXTS)
    with pytest.raises(InputError, match="below 1"):
        train_recipe(make_run("mean_teacher=1"), TEXTS)
    with pytest.raises(InputError, match='"mean_techer=1" is not a setting'):
        make_run("mean_techer=1")


def test_the_grid_takes_a_recipe_with_options_beside_a_plain_system(tmp_path, monkeypatch):
    grids, one = [], {"seeds": [0], "splits": [1], "pairs": ["laptops_to_devices"], "devices": "v2", "set": []}
    monkeypatch.setattr(train, "run_grid", lambda _, grid, __: grids.append(grid))
    train.main(Namespace(work=tmp_path, systems=["mpnet-adapted", "bert-cpu"], jobs=1, **one))
    recipe, plain = grids[0].values()
    assert recipe.mean_teacher == 0.25 and not isinstance(plain, RecipeSettings)
