import json
import os
import re
import subprocess
import sys

import pytest
from huggingface_hub import DatasetCard

from hf_kgabsa import DomainGraph, InputError
from hf_kgabsa.data.public.public_sets import DATA_SETS
from hf_kgabsa.models.graph import Origin
from hf_kgabsa.publishing.dataset_repos import write_dataset_repo
from hf_kgabsa.publishing.hub import main

# Importing a name that is None in sys.modules fails.
READER = """
import json, sys
sys.modules["hf_kgabsa"] = None
from datasets import get_dataset_config_names, load_dataset
print(json.dumps(eval(sys.argv[1])))
"""


def ask_datasets_alone(hub, expression):
    environment = os.environ | {"HF_HOME": str(hub.parent / "cache"), "HF_HUB_OFFLINE": "1"}
    run = subprocess.run([sys.executable, "-c", READER, expression], cwd=hub, env=environment, capture_output=True)
    assert run.returncode == 0, run.stderr.decode()
    return json.loads(run.stdout)


def save_graph(folder, term="peg", source="conceptnet", **fields):
    folder.mkdir(exist_ok=True)
    origins = {term: Origin(source, "tent", 0.4, path=("tent", term), grade=0.7)}
    DomainGraph(other_terms=(term, "added"), origins=origins, **fields).save(folder / "camping.yaml")
    return folder


@pytest.fixture(scope="module")
def hub(tmp_path_factory, data_dir):
    folder = tmp_path_factory.mktemp("published")
    assert main(["--out", str(folder / "hub"), "--graphs", str(save_graph(folder / "graphs"))]) == 0
    return folder / "hub"


def test_devices_v2_loads_without_the_package(hub):
    splits = ask_datasets_alone(
        hub,
        "[[rows.features['tags'].feature.names, rows[:]] for rows in load_dataset('kgabsa/devices_v2').values()]",
    )
    assert [names for names, _ in splits] == [["O", "B-ASP", "I-ASP", "B-OP", "I-OP"]] * 2
    tokens, tags = ([row for _, rows in splits for row in rows[column]] for column in ("tokens", "tags"))
    assert len(tokens) == len(set(map(tuple, tokens))) == 3833
    assert round(100 * sum(1 in row for row in tags) / len(tags)) == 57


def test_every_config_loads_with_the_rows_that_its_card_gives(hub):
    names = [repo.name for repo in (hub / "kgabsa").iterdir()]
    loaded = ask_datasets_alone(
        hub,
        "{n: {c: load_dataset(f'kgabsa/{n}', c).num_rows for c in get_dataset_config_names(f'kgabsa/{n}')}"
        f" for n in {names}}}",
    )
    assert loaded["mams"]["terms"] == {"train": 4297, "dev": 500, "test": 500}
    for name in names:
        assert set(loaded[name]) == set(DATA_SETS[name])
        card = (hub / "kgabsa" / name / "README.md").read_text("utf-8")
        for config, splits in loaded[name].items():
            assert f"| `{config}` | {', '.join(f'{split} {rows:,}' for split, rows in splits.items())} |" in card


def test_only_sets_with_a_licence_are_written_and_each_credits_its_makers(hub):
    terms = {
        "devices_v2": ("apache-2.0", "Apache License", ["Minqing Hu and Bing Liu", "Crowd workers", "Howard"]),
        "devices_v1": ("apache-2.0", "Apache License", ["Minqing Hu and Bing Liu", "Howard"]),
        "dmaste": ("mit", "MIT License", ["Ting Xu"]),
        "mams": ("apache-2.0", "Apache License", ["Qingnan Jiang"]),
        "howard_graphs": ("cc-by-sa-4.0", "Apache License", ["Howard", "Commonsense Computing"]),
        "domain_graphs": ("cc-by-sa-4.0", None, ["Commonsense Computing"]),
    }
    assert {path.name for path in hub.iterdir()} == {"kgabsa"}
    assert {repo.name for repo in (hub / "kgabsa").iterdir()} == set(terms)
    for name, (licence, upstream_licence, makers) in terms.items():
        card = DatasetCard.load(hub / "kgabsa" / name / "README.md")
        assert card.data.license == licence
        assert [maker for maker in makers if maker not in card.text] == []
        assert upstream_licence is None or upstream_licence in (hub / "kgabsa" / name / "LICENSE").read_text("utf-8")


def test_the_cards_figures_are_the_result_files(hub, root):
    measured = json.loads((root / "examples/benchmarks/results/dataset_statistics.json").read_bytes())["measured"]
    for name in ("devices_v1", "devices_v2"):
        card = " ".join((hub / "kgabsa" / name / "README.md").read_text("utf-8").split())
        found, whole = measured[name], measured[name]["whole_set"]
        assert f"{found['sentences']:,} sentences" in card
        assert f"{found['with_aspect']:.0%} have an aspect. {whole['cardinality']:,} distinct tokens" in card
        assert f"each in {whole['consistency']:.0%} of" in card


@pytest.mark.parametrize("name", ["cross_domain", "aagcn", "aste", "memd"])
def test_semevals_text_and_unlicensed_sets_are_refused(tmp_path, name):
    with pytest.raises(InputError, match=f"{name} may not be redistributed"):
        write_dataset_repo(name, tmp_path)


@pytest.mark.slow
def test_a_rebuilt_repo_is_not_answered_from_the_readers_cache(tmp_path):
    for term in ("peg", "pole"):
        repo = write_dataset_repo("domain_graphs", tmp_path / "hub", save_graph(tmp_path / "graphs", term))
        rows = ask_datasets_alone(tmp_path / "hub", "load_dataset('kgabsa/domain_graphs', split='train')[:]")
        assert (rows["term"], rows["path"]) == ([term, "added"], [["tent", term], None])
        assert DomainGraph.load(repo / "camping.yaml").other_terms == (term, "added")
        assert len(list(repo.rglob("*.parquet"))) == 1


@pytest.mark.parametrize(
    "fields, message", [({"source": "senticnet6"}, "SenticNet"), ({"boilerplate": ("Stayed in May",)}, "boilerplate")]
)
def test_a_graph_that_is_not_ours_to_publish_is_refused_and_the_last_repo_stays(tmp_path, capsys, fields, message):
    repo = write_dataset_repo("domain_graphs", tmp_path / "hub", save_graph(tmp_path / "graphs"))
    graphs = save_graph(tmp_path / "graphs", "pole", **fields)
    assert main(["--out", str(tmp_path / "hub"), "--graphs", str(graphs)]) == 2
    assert re.search(rf"camping\.yaml .*{message}", capsys.readouterr().err)
    assert DomainGraph.load(repo / "camping.yaml").other_terms == ("peg", "added")


def test_a_missing_file_ends_the_command_with_its_name(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("KGABSA_DATA_DIR", str(tmp_path))
    assert main(["--out", str(tmp_path / "hub")]) == 2
    assert "device_to_laptops_1/train.csv does not exist" in capsys.readouterr().err
    assert not (tmp_path / "hub").exists()
