"""`Analyzer` among pandas, `datasets` and worker processes."""

import multiprocessing
import os
import pickle
import subprocess
import sys
from typing import get_type_hints

import datasets
import pandas
import pyarrow
import pytest
import torch

import hf_kgabsa
from hf_kgabsa import FEATURES, Analyzer, DomainGraph, InputError
from hf_kgabsa.analysis.records import MentionDict, OpinionDict, StatementDict, VerdictDict, WordDict

TEXT = "The screen is sharp but the hinge is flimsy."
COLUMNS = {"the awful bed": [TEXT]}
FORK_AFTER_A_CALL = f"""
import multiprocessing, torch
from hf_kgabsa import Analyzer

torch.set_num_threads(2)
analyzer = Analyzer.from_pretrained(runtime="torch")
def aspects(text):
    return [mention["aspect"] for mention in analyzer(text)]
expected = aspects({TEXT!r})
with multiprocessing.get_context("fork").Pool(1) as pool:
    assert pool.apply_async(aspects, [{TEXT!r}]).get(60) == expected != []
"""


@pytest.mark.parametrize("table", [pandas.DataFrame, datasets.Dataset.from_dict, pyarrow.table, dict])
def test_a_table_is_refused_and_not_read_as_its_column_names(analyzer, table):
    for method in (analyzer, analyzer.build_graph, lambda texts: analyzer.categorize(texts, ["bed"])):
        with pytest.raises(InputError, match="column of reviews"):
            method(table(COLUMNS))


@pytest.mark.parametrize("dtype", [object, "str", "string", "string[pyarrow]"])
def test_a_missing_cell_has_no_mentions(analyzer, dtype):
    series = pandas.Series([TEXT, None], index=["columns", "b"], dtype=dtype)
    assert series.apply(analyzer).tolist() == analyzer(series) == [analyzer(TEXT), []]
    assert series.apply(analyzer.categorize, categories=["screen"])["b"] == {"screen": None}
    assert series.apply(analyzer.can_read).all()


def test_a_graph_is_named_as_it_is_for_the_whole_job(analyzer, tmp_path):
    graph = DomainGraph.from_yaml("themes: [{name: display, terms: [screen]}]")
    graph.save(tmp_path / "graph.yaml")
    assert analyzer.statements(TEXT, tmp_path)[0]["theme"] == "display"
    assert analyzer(TEXT, "none") == analyzer(TEXT, DomainGraph())


def test_a_notebook_can_complete_every_public_name():
    assert set(hf_kgabsa.__all__) <= set(dir(hf_kgabsa))


@pytest.mark.parametrize("value", [7, b"bytes", [[None]]])
def test_what_is_neither_text_nor_missing_is_refused(analyzer, value):
    with pytest.raises(InputError, match="pass strings"):
        analyzer(value)


@pytest.mark.slow
def test_an_analyzer_pickles_small_and_works_in_a_new_process():
    analyzer = Analyzer.from_pretrained(runtime="onnx")
    assert len(pickle.dumps(analyzer)) < 1000
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.map(analyzer, [TEXT, None]) == [analyzer(TEXT), []]


def test_a_pickle_finds_its_model_from_another_folder_but_not_a_changed_one(tiny_tagger, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tiny_tagger.model.save_pretrained("mine")
    first = pickle.dumps(Analyzer.from_pretrained("mine", "torch"))
    torch.nn.init.normal_(next(tiny_tagger.model.parameters()))
    tiny_tagger.model.save_pretrained("mine")
    analyzer = Analyzer.from_pretrained("mine", "torch")
    second = pickle.dumps(analyzer)
    monkeypatch.chdir(tmp_path.parent)
    assert pickle.loads(second)(TEXT) == analyzer(TEXT) and pickle.loads(second) is pickle.loads(second)
    with pytest.raises(InputError, match="pickled with"):
        pickle.loads(first)


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="This system cannot fork")
def test_a_forked_worker_answers_after_its_parent_has_used_torch_s_threads():
    done = subprocess.run([sys.executable, "-c", FORK_AFTER_A_CALL], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_datasets_map_takes_an_empty_first_batch_and_caches(analyzer, tmp_path):
    datasets.Dataset.from_dict({"text": ["", TEXT]}).save_to_disk(tmp_path)
    reviews = datasets.load_from_disk(tmp_path)
    features = datasets.Features({**reviews.features, **FEATURES})

    def tag(batch):
        return {"mentions": analyzer(batch["text"]), "statements": analyzer.statements(batch["text"])}

    first, second = (reviews.map(tag, batched=True, batch_size=1, features=features) for _ in range(2))
    assert first["mentions"] == [[], analyzer(TEXT)] and first["statements"] == [[], analyzer.statements(TEXT)]
    assert first.cache_files == second.cache_files != []


def test_the_types_name_the_keys_that_are_returned(analyzer):
    mention, verdict = analyzer(TEXT)[0], analyzer.categorize(TEXT, ["screen"])["screen"]
    word = analyzer.explain(TEXT, "screen")[0]
    records = {MentionDict: mention, OpinionDict: mention["opinions"][0], VerdictDict: verdict, WordDict: word}
    records[StatementDict] = analyzer.statements(TEXT, vectors=True)[0]
    for kind, record in records.items():
        assert get_type_hints(kind).keys() == record.keys()
