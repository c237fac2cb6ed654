"""The queue, with made-up scores in place of training."""

import json
import shutil
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

import pytest

from examples.benchmarks.category_results.released import ReleasedSettings
from examples.benchmarks.papers import runs
from examples.benchmarks.papers.gather import blind_ceiling, released_results, trial_results
from examples.benchmarks.papers.plan import STAGES, Plan
from hf_kgabsa import InputError
from hf_kgabsa.publishing.cards import render_card
from hf_kgabsa.training.aagcn.run import CategoryExample

pytestmark = pytest.mark.slow


def made_up(settings):
    if isinstance(settings, ReleasedSettings):
        score = 0.8 + 0.01 * settings.blocks + 0.002 * settings.seed
        on_dev, on_test = (dict.fromkeys(("accuracy", "macro_f1", "polar_f1"), score + more) for more in (0, 0.03))
        return {"picked_on_dev": on_dev, "picked_on_test": on_test, "epoch_picked_on_dev": 7}
    if not settings.rounds:
        return {"dev_by_epoch": [0.4, 0.5 + 0.01 * (not settings.warmup)]}
    gains = 0.01 * settings.rounds + 0.004 * bool(settings.mean_teacher) + 0.02 * ("roberta" in settings.backbone)
    return {"dev_by_round": [{"f1": 0.9}, {"f1": 0.5 + gains}]}


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    work, order = tmp_path_factory.mktemp("runs"), []

    def run_grid(run, grid, jobs):
        for path, settings in grid.items():
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                method = {"command": "", "machine": {}, "settings": asdict(settings)}
                path.write_text(json.dumps({**method, **made_up(settings)}))
                order.append(path.parent.name)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(runs, "run_grid", run_grid)
        runs.main(Namespace(work=work, vectors=__file__, senticnet=__file__, stages=STAGES, jobs=1, dry_run=False))
    return work, order


def test_the_recipe_is_tuned_on_laptops_alone_and_the_better_optimiser_runs_on_all_pairs(finished):
    work, order = finished
    frozen = [json.loads(path.read_bytes())["settings"] for path in work.glob("cross-domain/mpnet-adapted/*")]
    assert len(frozen) == 6 and not any(settings["use_dev"] for settings in frozen)
    tuned = [json.loads(path.read_bytes())["settings"]["data"] for path in work.glob("tuning/*/*/*")]
    assert {data.partition("_to_")[2] for data in tuned} == {"laptops_1"}
    firsts = [order.index(name) for name in ("mpnet-adapted", "bert-authors-cpu", "bilstm", "bert", "roberta-cpu")]
    assert firsts == sorted(firsts)
    assert (order.count("bert-pt-either-cpu"), order.count("bert-pt-authors-cpu")) == (2, 6)


def test_the_listing_has_only_the_runs_that_are_left(finished, tmp_path, data_dir):
    shutil.copytree(finished[0], tmp_path / "runs")
    missing = tmp_path / "runs/aagcn-released/bert/rest15-1.json"
    missing.unlink()
    assert list(runs.to_do(Plan(tmp_path / "runs"), STAGES)) == [missing]


def test_a_missing_file_stops_the_queue_before_its_first_run(tmp_path):
    with pytest.raises(InputError, match="bilstm needs a file for --vectors"):
        runs.main(Namespace(work=tmp_path, vectors="", senticnet="", stages=STAGES, jobs=1, dry_run=False))


def test_a_blind_model_gets_only_each_sentence_s_commonest_label():
    rows = [CategoryExample((word,), "", label) for word, label in zip("aaabb", (0, 0, 1, 1, 2), strict=True)]
    assert blind_ceiling(rows) == 3 / 5


def test_the_pages_show_the_runs_once_they_have_results(finished, root, tmp_path):
    results = shutil.copytree(root / "examples/benchmarks/results", tmp_path / "results")
    papers, grid = (json.loads((results / f"{name}.json").read_bytes()) for name in ("papers", "cross_domain"))
    plan = Plan(finished[0])
    list(plan.bert_pt())
    papers |= {"choices": plan.choices, "trials": trial_results(plan), "released": released_results(finished[0])}
    for name in ("bert-authors-cpu", "bert-pt-either-cpu", "bert-pt-authors-cpu", "roberta-pt-cpu"):
        grid["systems"][name] = grid["systems"]["minilm"]
    grid["systems"] |= dict.fromkeys(("roberta-cpu", "mpnet-cpu", "mpnet-adapted"), grid["systems"]["bert-adapted"])
    (results / "papers.json").write_text(json.dumps(papers))
    (results / "cross_domain.json").write_text(json.dumps(grid))
    tagging, categories = (
        render_card(root / f"examples/benchmarks/{name}_results/page.md", results)
        for name in ("cross_domain", "category")
    )
    assert "| not run | not run |" not in tagging and "four rounds | 90.0, 54.0 | 90.0, 54.0 |" in tagging
    for label in ("the same, their false marks and optimiser", "RoBERTa-base", "plain RoBERTa-base", "RoBERTa"):
        assert f"\n| {label} | " in tagging
    assert "**Not reproduced**, as the authors count" in tagging and "**Not reproduced**, on RoBERTa" in tagging
    assert "| BiLSTM | REST15 | 8 | 82.7 (0.5) / 82.7 | 85.7 (0.5) | 86.4 |" in categories
    assert "every layer learns. | **Reproduced**" in categories and "82.0 / 82.0, at epoch 7" in categories
    assert "**Not run.**" not in categories


def test_the_committed_runs_that_the_queue_reuses_have_its_settings(root):
    """Otherwise the queue would stop there, hours in."""
    work = root / "examples/benchmarks/runs"
    plan = Plan(work, "build/sources/en_core_web_lg.txt")
    grid = {path: its for stage in STAGES for batch in getattr(plan, stage)() for path, its in batch.grid.items()}
    committed = list(filter(Path.exists, grid))
    assert len(committed) > 20
    for path in committed:
        saved, now = json.loads(path.read_bytes())["settings"], asdict(grid[path])
        assert {name: saved.get(name, value) for name, value in now.items()} == now
