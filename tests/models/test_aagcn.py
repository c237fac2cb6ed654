import numpy as np
import pytest
import torch
from transformers import AutoModelForSequenceClassification, AutoProcessor, AutoTokenizer

from hf_kgabsa.models import AAGCNForSequenceClassification, AAGCNProcessor
from hf_kgabsa.models.aspect_graph import adjacency
from hf_kgabsa.models.dependency_parser import DependencyParser
from hf_kgabsa.models.processing_aagcn import category_parts

WEIGHTS = {"food": {"food": 1, "thais": 0.5}, "quality": {"good": 0.75, "bad": 0.25}}
WORDS, HEADS = ("thais", "was", "good"), [1, 1, 1]


@pytest.fixture
def processor(tiny_backbone):
    processor = AAGCNProcessor(AutoTokenizer.from_pretrained(tiny_backbone))
    processor.weights = WEIGHTS
    return processor


@pytest.fixture(params=["lstm", "bert"])
def make(request, tiny_backbone):
    def made(**settings):
        torch.manual_seed(0)
        if request.param == "bert":
            return AAGCNForSequenceClassification.from_backbone(tiny_backbone, **settings).eval()
        return AAGCNForSequenceClassification.from_vectors(3 * torch.randn(32, 6), lstm_size=5, **settings).eval()

    return made


def test_the_graph_is_equation_6_with_dependencies_and_loops():
    found = adjacency(
        torch.tensor([[0.5, 0, 0.25, 0]]), torch.tensor([[1, 1, 1, -1]]), torch.tensor([[True] * 3 + [False]])
    )
    assert found[0].tolist() == [[1, 1.5, 0.75, 0], [1.5, 1, 1.25, 0], [0.75, 1.25, 1, 0], [0, 0, 0, 0]]


ENTITY = [[1, 1.5, 0.5], [1.5, 1, 1], [0.5, 1, 1]]
ATTRIBUTE = [[1, 1, 0.75], [1, 1, 1.75], [0.75, 1.75, 1]]
TREE = [[1, 1, 0], [1, 1, 1], [0, 1, 1]]


@pytest.mark.parametrize(
    "settings, category, graphs",
    [
        ({}, "FOOD#QUALITY", [ENTITY, ATTRIBUTE]),
        ({"blocks": 3}, "food", [ENTITY]),
        ({"use_weights": False}, "FOOD#QUALITY", [TREE, TREE]),
        ({"use_dependencies": False}, "food", [[[1, 0.5, 0.5], [0.5, 1, 0], [0.5, 0, 1]]]),
        ({"fully_connected": True}, "FOOD#QUALITY", [np.ones((3, 3))] * 2),
    ],
)
@torch.no_grad()
def test_the_answer_is_equations_8_to_13(make, processor, settings, category, graphs):
    model, inputs = make(**settings), processor.encode([WORDS], [category], [HEADS])
    for layer in [*model.entity_layers, *model.attribute_layers]:
        torch.nn.init.normal_(layer.linear.weight, std=layer.linear.in_features**-0.5)
    h = model.encode(inputs["input_ids"], inputs["attention_mask"])[0, [1, 3, 4]].numpy()
    g = h
    for layers in zip(model.entity_layers, model.attribute_layers, strict=True):
        for layer, graph in zip(layers, map(np.array, graphs), strict=False):
            spread = graph / (graph.sum(1, keepdims=True) + 1) @ g
            g = np.maximum(0, spread @ layer.linear.weight.numpy().T + layer.linear.bias.numpy())
    zeta = np.array([sum(h[t] @ g[i] for i in range(3)) for t in range(3)])
    eta = np.exp(zeta) / np.exp(zeta).sum()
    output = model(**inputs)
    assert output.attention[0].numpy() == pytest.approx(eta, rel=1e-3, abs=1e-7)
    expected = model.classifier(torch.tensor(eta @ h, dtype=torch.float32))
    torch.testing.assert_close(output.logits[0], expected)


def test_a_row_does_not_depend_on_the_rest_of_its_batch(make, processor):
    model = make()
    alone = model(**processor.encode([WORDS], ["food"], [HEADS]))
    batch = model(**processor.encode([WORDS, ("bad",) * 7], ["food", "FOOD#QUALITY"], [HEADS, [0] * 7]))
    torch.testing.assert_close(batch.logits[0], alone.logits[0])
    assert batch.attention[0, 3:].tolist() == [0] * 4


def test_the_category_follows_the_sentence_as_bert_s_own_tokenizer_puts_it(processor):
    processor.reads_category, processor.weights = True, {}
    inputs, expected = processor("The pad thais.", "FOOD#BEST"), processor.tokenizer("The pad thais.", "food best")
    assert inputs["input_ids"][0].tolist() == expected["input_ids"]
    assert inputs["token_type_ids"][0].tolist() == expected["token_type_ids"]
    assert inputs["word_positions"].tolist() == [[1, 2, 3, 5]]


def test_a_saved_model_takes_a_sentence_and_a_category(make, processor, parser, tmp_path, monkeypatch):
    model, processor.parser = make(), DependencyParser.from_spacy(parser.pipeline)
    model.save_pretrained(tmp_path)
    processor.save_pretrained(tmp_path)
    monkeypatch.delenv("KGABSA_SPACY_MODEL", raising=False)
    inputs = AutoProcessor.from_pretrained(tmp_path)("The food was good.", "FOOD#QUALITY")
    assert inputs["heads"].tolist() == [[1, 2, 2, 2, 2]]
    loaded, info = AutoModelForSequenceClassification.from_pretrained(tmp_path, output_loading_info=True)
    assert not info["missing_keys"] and not info["unexpected_keys"]
    output = loaded(**inputs)
    assert output.weights.tolist() == [[0, 1, 0, 0.75, 0]]
    torch.testing.assert_close(output.logits, model(**processor("The food was good.", "FOOD#QUALITY")).logits)


@pytest.mark.parametrize(
    "text, category, cause",
    [
        ("good", "price", 'no weights for "price"'),
        ("😍", "food", "no words"),
        ("good", "#", "no letters"),
        ("a " * 600, "food", "512"),
    ],
)
def test_what_it_cannot_read_is_refused(processor, text, category, cause):
    with pytest.raises(ValueError, match=cause):
        processor(text, category)


def test_names_of_mixed_lengths_are_encoded_as_each_is_alone(processor, tiny_backbone):
    model = AAGCNForSequenceClassification.from_backbone(tiny_backbone, weighs_words=True).eval()
    names = ["the food was good", "food", "bad food", "good"]
    alone = [model.encoder(**processor.tokenizer(name, return_tensors="pt"))[0].sum(1) for name in names]
    expected = torch.nn.functional.normalize(torch.cat(alone))
    torch.testing.assert_close(model.encode_names(**processor.encode_names(names)), expected)


def test_a_label_becomes_words():
    assert category_parts("HARD_DISC#DESIGN_FEATURES") == ["hard disc", "design features"]
    assert category_parts("anecdotes/miscellaneous") == ["anecdotes miscellaneous"]


def test_the_bilstm_is_torch_s_two_way_lstm():
    encoder = AAGCNForSequenceClassification.from_vectors(torch.randn(9, 6), lstm_size=5).eval().encoder
    reference = torch.nn.LSTM(6, 5, bidirectional=True)
    reversed_weights = {f"{name}_reverse": weight for name, weight in encoder.backwards.state_dict().items()}
    reference.load_state_dict({**encoder.forwards.state_dict(), **reversed_weights})
    ids = torch.tensor([[3, 1, 4, 0, 0]])
    torch.testing.assert_close(encoder(ids, ids > 0)[0, :3], reference(encoder.embeddings(ids[0, :3]))[0])
