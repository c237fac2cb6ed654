"""The commands that train or score a model."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Mapping
from functools import partial
from typing import Any

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.folder import graph_choice
from hf_kgabsa.cli.inputs import open_reviews
from hf_kgabsa.cli.terminal import progress_bar, say
from hf_kgabsa.data.labels.category_files import is_categorised, load_categorised
from hf_kgabsa.data.labels.lookup import load_labelled
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.graph_files import read_graph
from hf_kgabsa.processes import is_first_process
from hf_kgabsa.publishing import trained_models
from hf_kgabsa.publishing.model_cards import write_trained_card
from hf_kgabsa.training.evaluation import mentions as evaluation
from hf_kgabsa.training.evaluation import themes
from hf_kgabsa.training.evaluation.scores import LEVEL_NAMES, Scores, headline
from hf_kgabsa.training.jobs import adapt_model
from hf_kgabsa.training.model_folder import ModelFolder
from hf_kgabsa.training.settings import read_settings
from hf_kgabsa.training.tagger.corpus import TRIAL_SHARE


def train(arguments: Namespace) -> None:
    settings, destination = read_settings(arguments.flags, "kgabsa train")
    if not (record := trained_models.train(settings, destination.out, destination.overwrite)):
        return
    if names := record.get("names_not_in_the_graph"):
        say(f"The graph lacks {', '.join(names)}, so only those very words have a weight; see --category-words.")
    if "corrected_sentences" in record:
        say(
            f"{record['corrected_sentences']:,} of {record['sentences']:,} sentences had something to teach: "
            "labels that differ from the starting model's answers, or others of the same review."
        )
    if by_epoch := record["dev_by_epoch"]:
        say(f"Epoch {by_epoch.index(max(by_epoch)) + 1} of {len(by_epoch)} did best on the dev data, and was kept.")
    if "names_not_in_the_graph" in record:
        for split, scores in record["scores"].items():
            say(f"{split}: accuracy {100 * scores['accuracy']:.1f}, macro-F1 {100 * scores['macro_f1']:.1f}")
    else:
        _show_training_scores(record["scores"])
    say(f"Model: {destination.out}")


def _show_training_scores(scores: Mapping[str, Scores]) -> None:
    if not scores:
        say("Nothing was held out to score. For a score, name labelled reviews with --dev-data.")
        return
    if "after" in scores:
        say(f"A trial held out {TRIAL_SHARE:.0%} of the reviews for these scores. The saved model learnt from all.")
    if "before" in scores:
        scores = {"after" if name == "dev" else name: its for name, its in scores.items()}
    _show_scores(scores)
    if "before" in scores and headline(scores["after"]) < headline(scores["before"]):
        say("On the held-out reviews this model is worse than the one that it started from.")


def adapt(arguments: Namespace) -> None:
    folder = ModelFolder(arguments.out, arguments.overwrite)
    reviews = open_reviews(arguments)
    labelled = load_labelled(arguments.labels, "test") if arguments.labels else []
    corrected = load_labelled(arguments.corrections, "train") if arguments.corrections else []
    texts = (review.text for review in reviews if not review.skipped)
    scores = adapt_model(texts, arguments.model, folder, labelled, corrected)["scores"]
    if not is_first_process():
        return
    write_trained_card(arguments.out)
    if scores:
        _show_scores(scores)
        if headline(scores["after"]) < headline(scores["before"]):
            say("On these labels the adapted model is no better than the one that it started from.")
    else:
        say("Adapting can also do harm, above all with little text. To check, pass corrected reviews as --labels.")
    say(f"Model: {arguments.out}. To use it, pass it to kgabsa analyze --model.")


def evaluate(arguments: Namespace) -> None:
    categorised = {name: load_categorised(name, arguments.split) for name in arguments.data if is_categorised(name)}
    labelled = {name: load_labelled(name, arguments.split) for name in arguments.data if name not in categorised}
    if arguments.out and arguments.out.suffix != ".json":
        raise InputError(f"The scores are JSON, and {arguments.out} is not; give --out a name that ends in .json.")
    kg, marks = graph_choice(arguments.kg)
    graph = read_graph(kg) if kg else None
    engine = Engine.load(arguments.model, arguments.runtime)
    progress = partial(progress_bar, leave=False)
    scores = {name: evaluation.score(engine, reviews, graph, marks, progress) for name, reviews in labelled.items()}
    means = evaluation.mean_f1(scores) if scores else {}
    options = {"model": arguments.model, "kg": kg, "marks": marks, "progress": progress, "runtime": arguments.runtime}
    scores |= {name: themes.score_reviews(reviews, **options) for name, reviews in categorised.items()}
    means |= themes.mean_f1(scores)
    if means or labelled:
        _show_scores(scores, means)
    _show_complaints({name: its["complaints"] for name, its in scores.items() if "complaints" in its})
    if arguments.out:
        result = {
            "command": arguments.command_line,
            "model": engine.describe(),
            "split": arguments.split,
            "graph": arguments.kg or "drawn",
            "machine": evaluation.describe_machine(),
            "scores": scores,
            "mean_f1": means,
        }
        try:
            arguments.out.write_text(json.dumps(result, indent=2) + "\n", encoding="utf-8")
        except OSError as error:
            raise InputError(f"Cannot write {arguments.out} ({error.strerror}); choose another with --out.") from error


def _show_scores(scores: Mapping[str, Mapping[str, Any]], means: Mapping[str, float] | None = None) -> None:
    width = max(len(name) for name in [*scores, "mean"])
    say(f"{'':<{width + 19}}{'precision':>10}{'recall':>8}{'F1':>7}{'gold':>8}")
    for name, levels in scores.items():
        for level, result in levels.items():
            if level == "complaints":
                continue
            figures = "  not labelled"
            if result:
                precision, recall, f1 = (100 * result[key] for key in ("precision", "recall", "f1"))
                figures = f"{precision:>10.1f}{recall:>8.1f}{f1:>7.1f}{result['gold']:>8,}"
            say(f"{name:<{width}}  {LEVEL_NAMES.get(level, level):<17}{figures}")
    for level, f1 in means.items() if means and len(scores) > 1 else ():
        say(f"{'mean':<{width}}  {LEVEL_NAMES.get(level, level):<17}{100 * f1:>25.1f}")


def _show_complaints(by_name: Mapping[str, Mapping[str, Any]]) -> None:
    for name, found in by_name.items():
        say(f"{name}: complaints found, in reviews of {themes.LEAST_WORDS} words or more")
        for title, its in (("1 or 2 stars", found["low_stars"]), ("5 stars", found["five_stars"])):
            say(f"  {title:<14}" + (f"{its['share']:>6.1%} of {its['reviews']:,}" if its["reviews"] else "no reviews"))
