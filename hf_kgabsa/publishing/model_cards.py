"""Model cards, from the templates in `hub_cards/models/`. Their figures come from result files."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from huggingface_hub import EvalResult, ModelCard, ModelCardData

from hf_kgabsa.hub_names import is_hub_id
from hf_kgabsa.models.carried_files import GRAPH_FILE, WEIGHTS_FILE
from hf_kgabsa.models.dependency_parser import WEIGHTS
from hf_kgabsa.publishing.repo_folders import NAMESPACE
from hf_kgabsa.publishing.templates import environment, result_files
from hf_kgabsa.training.evaluation.scores import LEVEL_NAMES
from hf_kgabsa.training.model_folder import RECORD

TAGGER, CATEGORISER = "kg-pivot-minilm", "aagcn-minilm"
_TAGGING, _CLASSIFYING = "token-classification", "text-classification"


def write_shipped_card(folder: Path, name: str, results: Path) -> None:
    files = result_files(results)
    if name == TAGGER:
        runs = {"induced graph": files["default_model_test"], "no graph": files["default_model_test_no_graph"]}
        scores = [
            _result(
                _TAGGING, domain, run["split"], "f1", f"F1, aspect + polarity, {how}", levels["aspect_polarity"]["f1"]
            )
            for how, run in runs.items()
            for domain, levels in run["scores"].items()
        ]
    else:
        run = files["named_categories"]
        scores = [
            _result(_CLASSIFYING, domain, run["split"], "f1", "F1, category + polarity", its["category_polarity"]["f1"])
            for domain, its in run["scores"].items()
        ]
    sets = ["dmaste", "mams", *(["devices_v2"] if name == CATEGORISER else [])]
    datasets = [f"{NAMESPACE}/{each}" for each in sets]
    _write(folder, name, f"{NAMESPACE}/{name}", name, "apache-2.0", datasets, scores, category="price", **files)


def write_trained_card(folder: Path) -> None:
    """For a folder that `kgabsa train` or `kgabsa adapt` wrote. It names a file without its folder."""
    record, name = json.loads((folder / RECORD).read_bytes()), folder.resolve().name
    data = record["settings"].get("data") or "labelled rows"
    shown = data if is_hub_id(data) else Path(data).name or "labelled rows"
    scores = [result for split, its in record["scores"].items() for result in _own_results(shown, split, its)]
    datasets = [data] if is_hub_id(data) else []
    context = {"record": record, "data": shown, "own_words": files_with_own_words(folder)}
    _write(folder, name, name, "trained", "unknown", datasets, scores, category=record.get("a_category"), **context)


def files_with_own_words(folder: Path) -> list[str]:
    """A model's files that hold words from its owner's text: a graph, weights by word, or a BiLSTM's vocabulary."""
    has_own_vocabulary = not json.loads((folder / "config.json").read_bytes()).get("encoder_config")
    names = (GRAPH_FILE, WEIGHTS_FILE, *["tokenizer.json"] * has_own_vocabulary)
    return [name for name in names if (folder / name).is_file()]


def _own_results(data: str, split: str, scores: Mapping[str, Any]) -> Iterator[EvalResult]:
    if "accuracy" in scores:
        yield _result(_CLASSIFYING, data, split, "accuracy", "accuracy", scores["accuracy"])
        yield _result(_CLASSIFYING, data, split, "f1", "macro-F1", scores["macro_f1"])
    elif split != "before":
        for level, label in {**LEVEL_NAMES, "statement": "statement"}.items():
            if scores.get(level):
                yield _result(_TAGGING, data, split.replace("after", "test"), "f1", f"F1, {label}", scores[level]["f1"])


def _result(task: str, data: str, split: str, kind: str, label: str, value: float) -> EvalResult:
    identifier = re.sub(r"[^\w./-]+", "-", data, flags=re.ASCII).strip("-./") or "data"
    return EvalResult(task, identifier, data, kind, round(100 * value, 1), dataset_split=split, metric_name=label)


def _write(
    folder: Path,
    name: str,
    repo: str,
    template: str,
    licence: str,
    datasets: list[str],
    results: Sequence[EvalResult],
    category: str | None,
    **context: Any,
) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    judges = config["model_type"] == "aagcn"
    data = ModelCardData(
        model_name=name,
        license=licence,
        language="en",
        library_name="transformers",
        pipeline_tag=_CLASSIFYING if judges else _TAGGING,
        base_model=config["backbone"] if is_hub_id(config["backbone"]) else None,
        datasets=datasets or None,
        tags=["aspect-based-sentiment-analysis", "hf-kgabsa"],
        eval_results=list(results) or None,
    )
    context |= {"config": config, "category": judges and category, "has_parser": (folder / WEIGHTS).exists()}
    body = environment().get_template(f"models/{template}.md").render(name=name, repo=repo, results=results, **context)
    ModelCard(f"---\n{data.to_yaml()}\n---\n\n{body}").save(folder / "README.md")
