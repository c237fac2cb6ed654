import ast
import json
import re
import shutil

import pandas
import pytest
import torch
from huggingface_hub import ModelCard, get_session
from transformers import AutoModel, AutoTokenizer, DebertaV2Config, pipeline

from hf_kgabsa import DomainGraph
from hf_kgabsa.analysis.engine.loading import load_categoriser
from hf_kgabsa.models import AAGCNForSequenceClassification, AAGCNProcessor, KgDebertaForTokenClassification
from hf_kgabsa.models.categories import parse_categories
from hf_kgabsa.models.categorising import stored_verdicts
from hf_kgabsa.models.handler import MAX_CHARACTERS, MAX_TEXTS, EndpointHandler
from hf_kgabsa.models.pipelines import AspectPipeline, CategoryPipeline
from hf_kgabsa.publishing.hub import main
from hf_kgabsa.training.trainer import Schedule, fit

TEXTS = ["😍 The screen is sharp but the hinge is flimsy.", "", "We waited and waited and " * 60 + "the soup was cold."]
WORDS = [["the", "food", "was", "good"]]

LOAD_ALL = """
import json
from transformers import AutoModel, AutoModelForSequenceClassification, AutoModelForTokenClassification
from transformers import AutoProcessor, pipeline

answers = {}
for name, inputs in INPUTS.items():
    task = AutoModelForSequenceClassification if name == "aagcn" else AutoModelForTokenClassification
    for auto in (AutoModel, task):
        model, info = auto.from_pretrained(name, trust_remote_code=True, output_loading_info=True)
        assert not any(info.values()), info
    answers[name] = model(**AutoProcessor.from_pretrained(name, trust_remote_code=True)(*inputs)).logits.tolist()
pipeline(model="bert", trust_remote_code=True).save_pretrained("again")
answers["mentions"] = pipeline("token-classification", model="again", trust_remote_code=True)(TEXTS)
print(json.dumps(answers))
"""


@pytest.fixture
def tiny_aagcn(tiny_backbone):
    model = AAGCNForSequenceClassification.from_vectors(torch.randn(32, 8), lstm_size=4, use_dependencies=False)
    model.processor = AAGCNProcessor(AutoTokenizer.from_pretrained(tiny_backbone))
    model.processor.weights = {"food": {"food": 1, "thai": 0.5}, "staff": {"staff": 1}}
    return model.eval()


@pytest.fixture
def trained_deberta(tiny_backbone, tmp_path):
    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 8}
    config = DebertaV2Config(vocab_size=32, relative_attention=True, pos_att_type=["c2p", "p2c"], **sizes)
    for part in (AutoModel.from_config(config), AutoTokenizer.from_pretrained(tiny_backbone)):
        part.save_pretrained(tmp_path / "stock")
    model = KgDebertaForTokenClassification.from_backbone(str(tmp_path / "stock"), modified_attention=True)
    batch = {**model.processor(WORDS), "labels": torch.eye(3)[None, [0, 1, 0, 0]]}
    fit(model, range(20), lambda _: batch, Schedule(batch_size=1, epochs=1, group_by_length=False))
    shutil.rmtree(tmp_path / "stock")
    return model


def test_all_three_classes_answer_the_same_with_only_transformers_and_torch(
    built, trained_deberta, tiny_aagcn, analyzer, elsewhere, tmp_path
):
    tagger, graph = AutoModel.from_pretrained(built / "kgabsa/kg-pivot-minilm"), DomainGraph(other_terms=("soup",))
    tagger.processor.graph = graph
    models = {"bert": tagger, "deberta": trained_deberta, "aagcn": tiny_aagcn}
    inputs = {"bert": [WORDS], "deberta": [WORDS], "aagcn": ["The thai was good", "food"]}
    for name, model in models.items():
        model.save_pretrained(tmp_path / "saved" / name)
    moved = (tmp_path / "saved").rename(tmp_path / "moved")

    done = elsewhere(["transformers", "torch"], f"INPUTS, TEXTS = {inputs!a}, {TEXTS!a}\n{LOAD_ALL}", moved)
    answers = json.loads(done.stdout)
    for name, model in models.items():
        torch.testing.assert_close(torch.tensor(answers[name]), model(**model.processor(*inputs[name])).logits)
    assert answers["mentions"] == analyzer(TEXTS, kg=graph) != analyzer(TEXTS)
    assert {path.name for path in (moved / "again").iterdir()} == {path.name for path in (moved / "bert").iterdir()}
    assert "[transformers]" not in done.stderr


def test_the_tagger_s_pipeline_takes_terms_graphs_and_streams(engine, analyzer, tmp_path):
    find, graph = AspectPipeline(engine.tagger.model), DomainGraph(other_terms=("soup", "hinge"))
    graph.save(tmp_path / "graph.yaml")
    expected = analyzer(TEXTS, kg=graph)
    assert find(TEXTS, terms=["soup", "hinge"], batch_size=2) == expected == find(TEXTS, kg=tmp_path / "graph.yaml")
    assert list(find((text for text in TEXTS), kg=graph)) == expected
    assert find(TEXTS, terms="soup, hinge") == expected
    with pytest.raises(ValueError, match="column"):
        find(pandas.DataFrame({"text": TEXTS}))
    assert find([]) == [] and find(TEXTS[0]) == analyzer(TEXTS[0])
    assert TEXTS[2][expected[2][-1]["start"] :] == "soup was cold."


@pytest.fixture
def category_repo(tmp_path):
    load_categoriser().model.save_pretrained(tmp_path / "categories")
    return str(tmp_path / "categories")


def test_a_saved_tagger_s_pipeline_files_categories_as_the_analyzer_does(engine, analyzer, tiny_tagger, tmp_path):
    engine.tagger.model.save_pretrained(tmp_path / "tagger")
    find, names = pipeline(model=str(tmp_path / "tagger"), trust_remote_code=True), ["display", "food", "not: Dry cake"]
    expected = analyzer.categorize(TEXTS, names)
    assert find(TEXTS, categories=names) == expected and expected[0]["display"]["polarity"] == "positive"
    with pytest.raises(ValueError, match="not both"):
        find(TEXTS, categories=names, statements=True)
    with pytest.raises(ValueError, match="no category scorer"):
        AspectPipeline(tiny_tagger.model)(TEXTS, categories=names)


def test_the_aagcn_s_pipeline_answers_as_the_engine_does(category_repo, engine):
    judge, names = (
        pipeline(model=category_repo, trust_remote_code=True),
        ["display: screen", "food"],
    )
    expected = list(map(stored_verdicts, engine.categorise_by_aagcn(TEXTS, parse_categories(names))))
    assert judge(TEXTS, categories=names) == expected
    assert judge({"text": TEXTS[0], "category": names[0]})["polarity"] == expected[0]["display"]["polarity"]
    assert judge(TEXTS[1], category="food") is None


def test_a_trained_aagcn_s_pipeline_finds_the_category_s_sentence_in_a_long_text(tiny_aagcn):
    sentence = "The staff was bad."
    verdict = CategoryPipeline(tiny_aagcn)("It is a fan. " * 200 + sentence, category="staff")
    logits = tiny_aagcn(**tiny_aagcn.processor(sentence, "staff")).logits
    assert (verdict["start"], verdict["polarity"]) == (2600, tiny_aagcn.config.id2label[logits.argmax().item()])


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_every_pipeline_runs_in_half_precision(dtype, category_repo, tiny_aagcn, engine, tmp_path):
    tiny_aagcn.save_pretrained(tmp_path / "bilstm")
    engine.tagger.model.save_pretrained(tmp_path / "tagger")
    text = "The staff was bad."
    for repo, parameters in [(category_repo, {"category": "staff"}), ("bilstm", {"category": "staff"}), ("tagger", {})]:
        whole, half = (pipeline(model=str(tmp_path / repo), trust_remote_code=True, dtype=d) for d in ("auto", dtype))
        answers = [each(text, **parameters) for each in (whole, half)]
        expected, found = answers if parameters else (answer[0] for answer in answers)
        assert half.model.dtype == dtype and found["score"] == pytest.approx(expected["score"], abs=0.03)


def test_the_handler_answers_good_requests_and_refuses_others(built, endpoint, analyzer, root, elsewhere):
    assert (built / "kgabsa/kg-pivot-minilm/requirements.txt").read_text().startswith("transformers>=5")
    refused = [
        ({"text": "Fine."}, "inputs"),
        ({"inputs": 7}, "inputs"),
        ({"inputs": "Fine.", "terms": ["bed"]}, "belongs inside"),
        ({"inputs": {"text": "Fine.", "terms": ["bed"]}}, "no other key than text"),
        ({"inputs": ["Fine.", None]}, "must be a text"),
        ({"inputs": "Fine.", "parameters": {"kg": "graph.yaml"}}, "no other key than terms"),
        ({"inputs": "Fine.", "parameters": {"terms": [1]}}, "list of words"),
        ({"inputs": ["Fine."] * (MAX_TEXTS + 1)}, "at most 256"),
        ({"inputs": "a" * MAX_CHARACTERS + "a"}, "at most 200,000"),
        ({"inputs": "Fine.", "parameters": {"terms": ["a" * MAX_CHARACTERS]}}, "at most 200,000"),
    ]
    with endpoint(EndpointHandler(str(built / "kgabsa/kg-pivot-minilm"))) as server:
        assert get_session().post(server.url, json={"inputs": TEXTS}).json() == analyzer(TEXTS)
        for body, cause in refused:
            response = get_session().post(server.url, json=body)
            assert response.status_code == 400 and cause in response.json()["error"]
        example = f"import sys; sys.argv[1:] = [{server.url!r}]\n{(root / 'examples/usage/endpoint.py').read_text()}"
        (mentions,) = ast.literal_eval(
            elsewhere(["huggingface_hub"], example, root / "docs", HF_HUB_OFFLINE="0").stdout
        )
    assert ("crew", "positive") in [(mention["aspect"], mention["polarity"]) for mention in mentions]


@pytest.mark.slow
def test_the_category_handler_needs_a_category(category_repo):
    handler = EndpointHandler(category_repo)
    assert handler({"inputs": "Way too expensive.", "parameters": {"category": "price"}})["polarity"] == "negative"
    for parameters in ({}, {"categories": [3]}, {"categories": []}, {"category": 3}, {"categories": 3}):
        with pytest.raises(ValueError, match=r"(?i)categor"):
            handler({"inputs": "Way too expensive.", "parameters": parameters})


def snippet(card):
    return re.search(r"```python\n(.*?)```", card.text, re.DOTALL)[1]


def test_the_shipped_card_has_its_result_file_s_figures_and_its_snippet_runs(built, root, monkeypatch, capsys):
    card = ModelCard.load(built / "kgabsa/kg-pivot-minilm/README.md")
    recorded = json.loads((root / "examples/benchmarks/results/default_model_test.json").read_text())["scores"][
        "hotel"
    ]["aspect_polarity"]
    first = card.data.eval_results[0]
    assert (first.dataset_name, first.metric_value) == ("hotel", round(100 * recorded["f1"], 1))
    assert (card.data.license, card.data.base_model) == ("apache-2.0", "sentence-transformers/all-MiniLM-L6-v2")
    assert "Howard et al. 2022" in card.text and "Liang et al. 2021" in card.text
    monkeypatch.chdir(built)
    exec(snippet(card))
    assert "hinge" in capsys.readouterr().out


def test_a_trained_model_gets_a_card_and_can_be_added_but_an_untrained_one_cannot(
    kgabsa, tiny_backbone, tiny_tagger, tmp_path, capsys, data_dir
):
    (tmp_path / "a|<b>.conll").write_text("good O\nfood B-POS\n")
    kgabsa(f"train 'a|<b>.conll' --dev-data 'a|<b>.conll' --backbone {tiny_backbone} --out mine")
    card = ModelCard.load("mine/README.md")
    assert (card.data.base_model, card.data.eval_results[0].dataset_split) == (None, "dev")
    assert r"a\|\<b\>.conll" in card.text
    exec(snippet(card))
    tiny_tagger.model.save_pretrained("untrained")
    assert main(["--out", "hub", "--models", "mine", "untrained"]) == 2
    assert "may be untrained" in capsys.readouterr().err
    assert [path.parent.name for path in tmp_path.glob("hub/kgabsa/*/model.safetensors")] == ["mine"]


def test_a_trained_aagcn_s_card_has_a_snippet_that_runs(kgabsa, tiny_backbone, tmp_path, capsys):
    (tmp_path / "labels.csv").write_text("text,category,polarity\ngood food,FOOD#QUALITY,positive\n")
    kgabsa(f"train labels.csv --task categories --backbone {tiny_backbone} --reads-category --blocks 0 --out mine")
    exec(snippet(ModelCard.load("mine/README.md")))
    assert ast.literal_eval(capsys.readouterr().out)["end"] == len("The pizza is way too expensive.")
