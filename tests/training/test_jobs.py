import json
import os
import random
import re
import shutil
import socket
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file
from transformers import AutoModel, AutoProcessor, DebertaConfig, GPT2Config

from hf_kgabsa import InputError
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.data.labels.lookup import load_labelled
from hf_kgabsa.errors import as_flags
from hf_kgabsa.training import trainer as fitting
from hf_kgabsa.training.evaluation import score
from hf_kgabsa.training.jobs import train_model
from hf_kgabsa.training.settings import read_settings
from hf_kgabsa.training.tagger import run as tagger_run
from hf_kgabsa.training.tagger.corpus import load_corpus
from hf_kgabsa.training.tagger.run import TaggerRun

pytestmark = pytest.mark.slow

NOUNS = ["screen", "hinge", "food", "staff", "bed", "fan"]
OPINIONS = {"good": "positive", "great": "positive", "bad": "negative", "poor": "negative"}


def contrasts(count, seed):
    rng = random.Random(seed)
    return [list(zip(rng.sample(NOUNS, 2), rng.choices(list(OPINIONS), k=2), strict=True)) for _ in range(count)]


def conll(rows):
    clause = "the O\n{} B-{}\nwas O\n{} O\n".format
    return "\n".join("but O\n".join(clause(noun, OPINIONS[word], word) for noun, word in row) for row in rows)


@pytest.fixture
def flags(tmp_path, monkeypatch, tiny_backbone):
    monkeypatch.chdir(tmp_path)
    Path("train.conll").write_text(conll(contrasts(96, 0)))
    Path("dev.conll").write_text(conll(contrasts(7, 1)))
    return f"--data train.conll --backbone {tiny_backbone} --learning-rate 2e-3 --epochs 3 --precision fp32"


def train(flags):
    return train_model(*read_settings(flags.split()))


def stop_after(monkeypatch, epochs):
    save, saved = fitting.save_checkpoint, []

    def save_then_stop(*state):
        saved.append(save(*state))
        if len(saved) == epochs:
            raise KeyboardInterrupt

    monkeypatch.setattr(fitting, "save_checkpoint", save_then_stop)
    return saved


@pytest.mark.parametrize(
    "more, stop, total",
    [("", 2, 3), ("--dev-data dev.conll --patience 9", 1, 3), ("--unlabelled text.txt --rounds 2", 4, 5)],
)
def test_a_stopped_run_resumes_to_the_unbroken_run_s_weights_and_writes_no_pickle(
    flags, monkeypatch, more, stop, total
):
    Path("text.txt").write_text("\n".join(f"the {a} is {b} and {c} is {d}" for (a, b), (c, d) in contrasts(30, 2)))
    train(f"{flags} {more} --out whole")
    saved = stop_after(monkeypatch, stop)
    with pytest.raises(KeyboardInterrupt):
        train(f"{flags} {more} --out parts")
    assert {path.suffix for path in Path("parts").rglob("*.*")} == {".json", ".safetensors"}
    with pytest.raises(InputError, match="differs in seed, which was 0"):
        train(f"{flags} {more} --out parts --seed 1")
    train(f"{flags} {more} --out parts")
    assert len(saved) == total and not Path("parts/unfinished-run").exists()
    torch.testing.assert_close(load_file("parts/model.safetensors"), load_file("whole/model.safetensors"))


def test_early_stopping_keeps_the_best_epoch(flags):
    run, scores, states = (
        TaggerRun(read_settings(f"{flags} --epochs 9 --batch-size 3 --dev-data dev.conll".split())[0]),
        [0.2, 0.6, 0.5, 0.6],
        [],
    )

    def scripted(reviews):
        states.append(run.tagger.model.aspect_head.weight.detach().clone())
        return {"aspect_polarity": {"f1": scores[len(states) - 1]}}

    run.score = scripted
    assert run.train()["dev_by_epoch"] == scores
    assert [state.equal(run.tagger.model.aspect_head.weight) for state in states] == [False, True, False, False]


def test_a_few_steps_of_finding_nothing_do_not_stop_a_run(flags):
    run = TaggerRun(read_settings(f"{flags} --epochs 5 --dev-data dev.conll".split())[0])
    scores = iter([0.1, 0, 0, 0.05, 0.7])
    run.score = lambda _: {"aspect_polarity": {"f1": next(scores)}}
    assert run.train()["dev_by_epoch"][-1] == 0.7


def test_a_plain_tagger_sees_no_pivot_token_in_self_training(flags):
    Path("text.csv").write_bytes(
        "\n".join(["a;b", *["café;the bed was good but the fan was bad"] * 3]).encode("cp1252")
    )
    more = "--epochs 8 --show-marks false --unlabelled text.csv --text-column b --encoding cp1252 --rounds 1"
    run, seen = TaggerRun(read_settings(f"{flags} {more}".split())[0]), set()
    run.model.register_forward_pre_hook(
        lambda _, __, inputs: seen.update(inputs["input_ids"].flatten().tolist()), with_kwargs=True
    )
    run.train()
    assert len(run.tagger(run.corpus.unlabelled)[0]) == 2 and max(seen) < len(run.tagger.processor.tokenizer)


def test_measured_and_deterministic_marks_are_the_named_graph_s(flags, monkeypatch):
    Path("results").mkdir()
    Path("results/graph.yaml").write_text("themes: []\nother_terms: [bed, was]")
    Path("dev.conll").write_text(conll([[("bed", "good"), ("fan", "bad")]]))
    record = train(f"{flags} --epochs 1 --kg results --marks measured --dev-data dev.conll --out model")
    assert (record["mark_precision"], record["mark_recall"]) == (1 / 3, 1 / 2)
    given = []
    monkeypatch.setattr(tagger_run, "train_tagger", lambda _, examples, *__: given.extend(examples))
    TaggerRun(read_settings(f"{flags} --kg results --marks deterministic".split())[0]).train()
    assert {e.words[i] for e in given for span in e.marks for i in range(span.start, span.end)} == {"bed", "was"}


def test_the_unlabelled_protocol_has_no_dev_label_and_no_test_sentence(data_dir):
    corpus = load_corpus("laptops_to_restaurants_1", None, (), use_dev=False)
    assert (len(corpus.train), len(corpus.dev), len(corpus.test)) == (2886, 0, 1461)
    assert len(corpus.unlabelled) > 3000 and not set(corpus.unlabelled) & {review.text for review in corpus.test}


def test_a_stopped_run_does_not_resume_from_another_starting_model(flags, monkeypatch):
    train(f"{flags} --epochs 1 --out start")
    further = "train.conll --model start --epochs 2 --precision fp32 --out model"
    stop_after(monkeypatch, 1)
    with pytest.raises(KeyboardInterrupt):
        train(further)
    train(f"{flags} --epochs 1 --seed 1 --out start --overwrite")
    with pytest.raises(InputError, match="its starting model"):
        train(further)


def test_training_further_says_when_it_did_harm(flags, kgabsa):
    kgabsa(f"train {flags} --epochs 8 --out start")
    Path("wrong.conll").write_text("the B\nbed O\nwas O\ngood O\n\n" * 96)
    said = kgabsa("train wrong.conll --model start --dev-data dev.conll --learning-rate 1e-2 --out model")
    assert "worse than the one that it started from" in said and " of 3 did best" in said


def test_the_sample_settings_apply_only_where_no_data_is_named(root):
    sample = root / "examples/configs/small.yaml"
    assert read_settings(["--epochs", "1"], sample=sample)[0].data == "beauty"
    assert read_settings(["own.conll"], sample=sample)[0] == read_settings(["own.conll"])[0]


def test_each_round_trains_in_mixed_precision_as_the_first_training_does(flags):
    Path("text.txt").write_text("\n".join(f"the {a} is {b} and {c} is {d}" for (a, b), (c, d) in contrasts(30, 2)))
    more = "--epochs 1 --precision bf16 --unlabelled text.txt --rounds 1 --final-marks false"
    run, seen = TaggerRun(read_settings(f"{flags} {more}".split())[0]), set()
    run.model.aspect_head.register_forward_hook(lambda head, _, output: seen.add((head.training, output.dtype)))
    run.train()
    assert seen == {(True, torch.bfloat16), (False, torch.bfloat16)}
    seen.clear()
    run.tagger(["the bed is good"])
    assert seen == {(False, torch.float32)}


def test_a_model_whose_marks_only_steered_its_rounds_is_saved_to_read_none(flags):
    Path("text.txt").write_text("\n".join(f"the {a} is {b} and {c} is {d}" for (a, b), (c, d) in contrasts(30, 2)))
    more = f"{flags} --unlabelled text.txt --rounds 1 --final-marks false"
    with pytest.raises(InputError, match="counts opinions, and the labelled data has none"):
        train(f"{more} --calibration 1 --out model")
    train(f"{more} --out model")
    assert not Engine.load("model").tagger.model.config.reads_marks and not Path("model/graph.yaml").exists()


def test_frozen_layers_stay_the_backbone_s_in_a_tagger(flags):
    more = f"{flags} --epochs 1 --frozen-layers 1 --show-marks false"
    start = TaggerRun(read_settings(more.split())[0]).model.state_dict()
    train(f"{more} --out model")
    tagger = Engine.load("model").tagger
    changed = [name for name, weight in tagger.model.state_dict().items() if not weight.equal(start[name])]
    assert "aspect_head.weight" in changed and not any(".layer.0." in name or "embeddings" in name for name in changed)
    with pytest.raises(InputError, match="freezes the embeddings too"):
        train(f"{more} --frozen-embeddings false --out other")
    with pytest.raises(InputError, match="is for a new tagger"):
        train("train.conll --model model --frozen-layers 1 --out other")


def launch_two(script, **options):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    launch = f"--multi_gpu --num_processes 2 --main_process_ip 127.0.0.1 --main_process_port {port}"
    command = [sys.executable, "-m", "accelerate.commands.launch", *launch.split(), *script.split()]
    environment = {
        **os.environ,
        "ACCELERATE_USE_CPU": "true",
        "GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo",
    }
    return subprocess.run(command, env=environment, timeout=300, **options)


def test_two_processes_train_and_count_as_one_does(flags, root):
    launch_two(
        f"{root}/examples/train.py {flags} --epochs 12 --patience 12 --dev-data dev.conll --out model", check=True
    )
    record = json.loads(Path("model/training.json").read_text())
    engine, dev = Engine.load("model"), load_labelled("dev.conll", "dev")
    assert record["world_size"] == 2
    assert record["scores"]["dev"] == score(engine, dev, engine.induce_terms(review.text for review in dev))
    assert (record["scores"]["dev"]["aspect"]["gold"], record["scores"]["dev"]["aspect"]["correct"]) == (14, 14)


def test_a_gold_span_far_into_a_long_sentence_counts(flags):
    Path("dev.conll").write_text("was O\ngood O\n" * 350 + conll(contrasts(1, 0)))
    scores = train(f"{flags} --epochs 8 --dev-data dev.conll --out model")["scores"]["dev"]["aspect"]
    assert scores["gold"] == 2 and scores["correct"] > 0


def test_modified_attention_learns_to_follow_marks_and_analyze_takes_the_model(flags, kgabsa):
    rng = random.Random(0)
    rows = [(rng.sample(NOUNS, 4), rng.randrange(4)) for _ in range(400)]
    Path("train.conll").write_text(
        "\n".join("".join(f"{n} {'OB'[i == at]}\n" for i, n in enumerate(ns)) for ns, at in rows)
    )
    shape = "--use-dev false --architecture deberta_from_bert --modified-attention"
    marks = "--mark-precision 1 --mark-recall 1 --unmarked-share 0 --head-learning-rate 1e-2"
    kgabsa(f"train {flags} --epochs 8 {shape} {marks} --out model")
    Path("reviews.csv").write_text("text\nfood bed fan staff\n")
    for term in ("bed", "staff"):
        Path("terms.yaml").write_text(f"themes: []\nother_terms: [{term}]")
        kgabsa(f"analyze reviews.csv --model model --kg terms.yaml --out {term}")
        assert [m["aspect"] for m in json.loads(Path(term, "reviews.jsonl").read_text())["mentions"]] == [term]


def test_training_the_default_model_on_aspects_alone_keeps_its_polarities(flags, kgabsa):
    Path("own.conll").write_text("The O\nlegroom B\nwas O\nawful O\n\nLovely O\ncrew B\n")
    kgabsa("train own.conll --out model")
    ((mention,),) = Engine.load("model").tag(["The coffee was terrible."])
    assert (mention.polarity, len(mention.opinions)) == ("negative", 1)


def test_aagcn_learns_which_clause_a_category_is_about(flags, kgabsa):
    rng, kinds = random.Random(0), {"meals": ["food"], "kit": ["screen", "hinge", "fan"]}
    lines = ["text,category,polarity"]
    for _ in range(250):
        parts = rng.sample([(kind, rng.choice(nouns), rng.choice(list(OPINIONS))) for kind, nouns in kinds.items()], 2)
        text = " but the ".join(f"{noun} {word}" for _, noun, word in parts)
        lines += [f"{text},{kind},{OPINIONS[word]}" for kind, _, word in parts]
    Path("labels.csv").write_text("\n".join(lines))
    Path("edges.tsv").write_text("head\ttail\nmeal\tfood\ngear\tscreen\ngear\thinge\ngear\tfan\n")
    Path("words.txt").write_text("kit: gear")
    Path("vectors.txt").write_text(
        "\n".join(" ".join([w, *(f"{rng.gauss(0, 1):.2f}" for _ in range(16))]) for w in [*NOUNS, *OPINIONS])
    )
    options = "--vectors vectors.txt --source edges.tsv --category-words words.txt"
    options += " --use-dependencies false --scaled-attention"
    assert "no pretrained layers" in kgabsa(
        f"train labels.csv --task categories {options} --frozen-layers 1 --out no", 2
    )
    assert "dev: accuracy" in kgabsa(
        f"train labels.csv --task categories {options} --learning-rate 2e-3 --epochs 6 --patience 6 --out model"
    )
    inputs = AutoProcessor.from_pretrained("model")(["fan poor but the food great"] * 2, ["meals", "kit"])
    assert AutoModel.from_pretrained("model")(**inputs).logits.argmax(1).tolist() == [0, 1]


def test_frozen_layers_stay_as_they_were_and_the_others_learn(kgabsa, tiny_backbone):
    Path("labels.csv").write_text("text,category,polarity\ngood food,food,positive\nbad bed,bed,negative\n")
    command = f"train labels.csv --task categories --backbone {tiny_backbone} --blocks 0 --out model --frozen-layers"
    assert "has 2 layers" in kgabsa(f"{command} 3", 2)
    kgabsa(f"{command} 1")
    before, after = AutoModel.from_pretrained(tiny_backbone), AutoModel.from_pretrained("model").encoder
    changed = {name for name, weight in after.state_dict().items() if not weight.equal(before.state_dict()[name])}
    assert changed and all(name.startswith("encoder.layer.1.") for name in changed)


@pytest.mark.parametrize(
    "more, cause",
    [
        ("--architecture deberta", "backbone .*its type is bert, not DeBERTa"),
        ("--modified-attention", "needs a DeBERTa"),
        ("--rounds 1", "--unlabelled"),
        ("--final-marks false", "--final-marks is a setting of self-training"),
        ("--anchor-share 0.9", "--anchor-share is a setting of self-training"),
        ("--dev-data dev.conll --use-dev false", "--use-dev true"),
        ("--encoding cp1252", "file of --unlabelled"),
        ("--unlabelled breaks.txt --rounds 1", "breaks.txt has no words"),
        ("--data breaks.conll", "breaks.conll has no words"),
        ("--kg model/graph.yaml", "would replace the graph"),
        ("--backbone deberta", "is a DeBERTa; pass --architecture deberta"),
        ("--max-grad-norm -1", "--max-grad-norm is -1"),
        ("train.conll --colour red", "arguments: --colour red"),
        ("--marks deterministic", "--kg"),
        ("--batch-size 0", "--batch-size is 0"),
        ("--epochs many", "many"),
        ("--colour red", "--colour"),
        ("--data missing.conll", "missing.conll is not a file"),
        ("--config typo.yaml", '"epoch" in typo.yaml'),
        ("--config choice.yaml", "decay.? is cosine; choose one of linear, constant"),
        ("--config kind.yaml", "--patience.*'2.5'"),
        ("--out .", "holds other files"),
        ("--out project", "holds other files"),
        ("--kg none", "--show-marks false"),
        ("--backbone decoder", "gpt2, is not an encoder"),
    ],
)
def test_a_fault_stops_the_run_before_it_writes(flags, more, cause, tiny_backbone):
    Path("project/checkpoints").mkdir(parents=True)
    Path("project/training.json").write_text("{}")
    shutil.copytree(tiny_backbone, "decoder")
    AutoModel.from_config(GPT2Config(vocab_size=40, n_embd=4, n_layer=1, n_head=1)).save_pretrained("decoder")
    shutil.copytree(tiny_backbone, "deberta")
    sizes = {"hidden_size": 4, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 4}
    AutoModel.from_config(DebertaConfig(vocab_size=40, **sizes)).save_pretrained("deberta")
    Path("typo.yaml").write_text("epoch: 3")
    Path("choice.yaml").write_text("decay: cosine")
    Path("kind.yaml").write_text("patience: 2.5")
    Path("breaks.txt").write_text("|\n| |")
    Path("breaks.conll").write_text("| B")
    with pytest.raises(InputError) as raised:
        train(f"{flags} --out model {more}")
    assert re.search(cause, as_flags(str(raised.value)))
    assert not Path("model").exists()


def test_a_finished_model_is_replaced_only_if_asked(flags):
    train(f"{flags} --epochs 1 --out model")
    with pytest.raises(InputError, match="`overwrite`"):
        train(f"{flags} --epochs 1 --out model")
    assert train(f"{flags} --epochs 1 --seed 4 --out model --overwrite")["settings"]["seed"] == 4


def test_every_config_reads_and_deberta_ma_has_the_paper_s_settings(root):
    read = {p.stem: asdict(read_settings(["--config", str(p)])[0]) for p in root.glob("examples/configs/*.yaml")}
    paper = {"learning_rate": 5e-5, "batch_size": 8, "epochs": 10, "marks": "measured", "modified_attention": True}
    assert paper.items() <= read["deberta-ma"].items()
    assert not read["bert-adapted"]["use_dev"] and not read["bert"]["show_marks"]


def test_a_config_s_values_take_their_settings_types_and_flags_win(tmp_path):
    (tmp_path / "c.yaml").write_text("data: 2024\nlearning_rate: 1e-4\nshow_marks: no\nuse_dev: no\nepochs: 5\nseed: 3")
    settings, _ = read_settings(["--config", str(tmp_path / "c.yaml"), "--seed", "4", "--use-dev"])
    found = (
        settings.data,
        settings.learning_rate,
        settings.show_marks,
        settings.use_dev,
        settings.epochs,
        settings.seed,
    )
    assert found == ("2024", 0.0001, False, True, 5.0, 4)


def test_a_run_that_one_process_began_is_not_resumed_by_two(flags, monkeypatch, root):
    stop_after(monkeypatch, 1)
    with pytest.raises(KeyboardInterrupt):
        train(f"{flags} --out model")
    done = launch_two(f"{root}/examples/train.py {flags} --out model", capture_output=True, text=True)
    assert "differs in world_size, which was 1" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="It reads Linux's list of mapped files.")
def test_a_resumed_run_keeps_no_checkpoint_mapped(flags, monkeypatch):
    stop_after(monkeypatch, 1)
    with pytest.raises(KeyboardInterrupt):
        train(f"{flags} --dev-data dev.conll --out model")
    mapped = []
    monkeypatch.setattr(fitting, "save_checkpoint", lambda *state: mapped.append(Path("/proc/self/maps").read_text()))
    train(f"{flags} --dev-data dev.conll --out model")
    assert mapped and not any(str(Path("model/unfinished-run").resolve()) in maps for maps in mapped)


def test_a_stopped_run_does_not_resume_with_other_text(flags, monkeypatch):
    Path("text.txt").write_text("the bed is good")
    stop_after(monkeypatch, 1)
    with pytest.raises(KeyboardInterrupt):
        train(f"{flags} --unlabelled text.txt --rounds 1 --out model")
    Path("text.txt").write_text("the fan is bad")
    with pytest.raises(InputError, match="differs in its data"):
        train(f"{flags} --unlabelled text.txt --rounds 1 --out model")


def test_a_stopped_overwrite_does_not_let_another_run_replace_the_model(flags, monkeypatch):
    train(f"{flags} --epochs 1 --out model")
    monkeypatch.setattr(TaggerRun, "train", lambda *_: sys.exit())
    with pytest.raises(SystemExit):
        train(f"{flags} --epochs 1 --out model --overwrite")
    with pytest.raises(InputError, match="`overwrite`"):
        train(f"{flags} --epochs 1 --out model --seed 7")


def test_a_saved_model_names_none_of_its_owner_s_folders(flags, kgabsa, tmp_path, tiny_backbone):
    kgabsa(f"train {flags} --epochs 1 --out model {tmp_path}/train.conll --dev-data {tmp_path}/dev.conll")
    kgabsa(f"train train.conll --epochs 1 --model {tmp_path}/model --out further")
    for file in [*Path("model").iterdir(), *Path("further").iterdir()]:
        assert str(tmp_path.parent).encode() not in file.read_bytes(), file
