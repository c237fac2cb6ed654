import shutil
from pathlib import Path

import pytest
from transformers import AutoModel

from hf_kgabsa import DomainGraph
from hf_kgabsa.publishing.model_cards import files_with_own_words


@pytest.fixture
def mine(kgabsa, tiny_tagger):
    tiny_tagger.processor.graph = DomainGraph(other_terms=("secret sauce",))
    tiny_tagger.model.save_pretrained("mine")
    shutil.copy("reviews.csv", "mine")
    return "publish mine --namespace acme"


def test_the_owner_s_calls_work_by_repo_id_from_an_empty_cache(built, kgabsa, mock_hub, elsewhere, root, tmp_path):
    kgabsa(f"publish {built} --namespace kgabsa")
    assert len(mock_hub.repos) == 9 and {repo.commits for repo in mock_hub.repos.values()} == {1}
    assert any(name.endswith(".whl") for name in mock_hub.repos["space", "kgabsa/review-analysis"].files)
    examples = [(root / f"examples/usage/{name}.py").read_text() for name in ("auto_model", "data_set", "pipelines")]
    # Otherwise `datasets` would ask the real Hub's viewer.
    code = "\n".join(["import datasets; datasets.config.USE_PARQUET_EXPORT = False", *examples])
    tags, sizes, mentions, hinted = elsewhere(
        ["transformers", "torch", "datasets"], code, tmp_path, **mock_hub.environment
    ).stdout.splitlines()
    assert tags == str(["O", "B-ASP", "I-ASP", "O", "O", "O"])
    assert sizes == str({"train": 2875, "test": 958})
    assert "'aspect': 'hinge'" in mentions and "'aspect': 'legroom'" in hinted


def test_cards_are_pointed_at_the_namespace(built, kgabsa, mock_hub):
    kgabsa(f"publish {built}/kgabsa/devices_v2 --namespace acme")
    assert b'load_dataset("acme/devices_v2")' in mock_hub.repos["dataset", "acme/devices_v2"].files["README.md"]


def test_publishing_again_commits_only_a_change_and_removes_only_our_stale_files(mine, kgabsa, mock_hub):
    Path("mine/README.md").write_text('repo = "mine"\n')
    kgabsa(f"{mine} --private")
    repo = mock_hub.repos["model", "acme/mine"]
    assert repo.private and "reviews.csv" not in repo.files and repo.files["README.md"] == b'repo = "acme/mine"\n'
    assert "up to date" in kgabsa(mine) and repo.commits == 1
    repo.files["notes.md"] = b"Added on the Hub"
    Path("mine/graph.yaml").unlink()
    kgabsa(mine)
    assert repo.commits == 2 and "notes.md" in repo.files and "graph.yaml" not in repo.files


def test_a_public_repo_is_not_taken_for_a_private_one(mine, kgabsa, mock_hub):
    kgabsa(mine)
    assert "already public" in kgabsa(f"{mine} --private", 2)


def test_a_dry_run_needs_no_token_and_uploads_nothing(mine, kgabsa, mock_hub, monkeypatch):
    monkeypatch.delenv("HF_TOKEN")
    assert "model.safetensors" in kgabsa(f"{mine} --dry-run")
    assert "hf auth login" in kgabsa(mine, 2)
    assert not mock_hub.repos


def test_a_graph_is_not_uploaded_from_a_terminal_without_a_yes(mine, kgabsa, mock_hub, monkeypatch):
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("sys.stdin.readline", lambda: "\n")
    assert "graph.yaml holds words taken from your text" in kgabsa(mine, 2)
    assert not mock_hub.repos


@pytest.mark.parametrize("status, cure", [(401, "hf auth login"), (403, "write access"), (429, "wait"), (500, "500")])
def test_a_refusal_names_its_cure_and_never_the_token(mine, kgabsa, mock_hub, status, cure):
    mock_hub.refusal = status
    said = kgabsa(mine, 2)
    assert cure in said and mock_hub.token not in said


def test_a_free_account_is_told_why_it_has_no_space_and_gets_the_rest(mine, kgabsa, mock_hub):
    for name in ("a-space", "z-space"):
        Path(name).mkdir()
        Path(name, "README.md").write_text("---\nsdk: gradio\n---\n")
        Path(name, "hf_kgabsa-0.whl").touch()
    mock_hub.paid_kinds = ("space",)
    said = kgabsa("publish . --namespace acme", 2)
    assert all(part in said for part in ("acme/a-space", "acme/z-space", "paid plan", "other repos are published"))
    assert list(mock_hub.repos) == [("model", "acme/mine")]


@pytest.mark.parametrize(
    "command, cause",
    [("publish nothing --namespace acme", "holds no model"), ("publish mine --namespace a/b", "cannot name")],
)
def test_a_wrong_argument_is_named(mine, kgabsa, mock_hub, command, cause):
    assert cause in kgabsa(command, 2)


def test_push_to_hub_uploads_a_whole_repo(tiny_tagger, mock_hub):
    tiny_tagger.model.push_to_hub("acme/pushed")
    wanted = {"model.safetensors", "modeling_kgabsa.py", "handler.py", "tokenizer.json", "processor_config.json"}
    assert wanted <= mock_hub.repos["model", "acme/pushed"].files.keys()


def test_a_pushed_model_keeps_its_card_and_a_withdrawn_graph_is_not_taken_up_again(mine, mock_hub, tmp_path):
    Path("mine/README.md").write_text("---\nlicense: mit\n---\nMy card")
    model = AutoModel.from_pretrained("mine")
    model.save_pretrained("copy", push_to_hub=True, repo_id="acme/pushed", private=True)
    model.processor.graph = None
    model.push_to_hub("acme/pushed")
    repo = mock_hub.repos["model", "acme/pushed"]
    assert repo.private and b"My card" in repo.files["README.md"]
    assert AutoModel.from_pretrained("acme/pushed", cache_dir=tmp_path / "cache").processor.graph is None


def test_a_bilstm_s_vocabulary_is_warned_of_and_the_space_s_source_is_no_repo(kgabsa, root):
    Path("labels.csv").write_text("text,category,polarity\nOur neighbour was rude,staff,negative\n")
    Path("vectors.txt").write_text("rude 0.5 0.25\n")
    kgabsa("train labels.csv --task categories --vectors vectors.txt --blocks 0 --epochs 1 --out lstm")
    assert files_with_own_words(Path("lstm")) == ["tokenizer.json"]
    assert "make hub" in kgabsa(f"publish {root}/examples/space --namespace acme --dry-run", 2)
