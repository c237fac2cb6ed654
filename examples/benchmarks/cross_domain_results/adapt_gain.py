"""What `kgabsa adapt` adds on the four unseen domains. It learns from train and dev text with no test sentence."""

from __future__ import annotations

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from statistics import mean

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.run.survey import digest
from hf_kgabsa.data.public.public_sets import PUBLIC_SETS, UNSEEN_DOMAINS, load_public_set
from hf_kgabsa.models.segmentation import text_windows
from hf_kgabsa.training.adaptation import FOR_USERS
from hf_kgabsa.training.evaluation import describe_machine, score, write_record
from hf_kgabsa.training.evaluation.scores import headline
from hf_kgabsa.training.jobs import adapt_model
from hf_kgabsa.training.model_folder import RECORD, ModelFolder


def run_domain(domain: str, work: Path) -> dict[str, object]:
    """Both models are scored as `kgabsa evaluate` scores, each with the graph that it induces from the test text."""
    test, folder = load_public_set(domain, "test"), work / domain
    seen = {window.sentence.words for text in text_windows([review.text for review in test]) for window in text}
    texts = [
        review.text
        for split in PUBLIC_SETS[domain].files
        if split != "test"
        for review in load_public_set(domain, split)
    ]
    texts = [
        text
        for text, its in zip(texts, text_windows(texts), strict=True)
        if not any(w.sentence.words in seen for w in its)
    ]
    if not (folder / RECORD).exists():
        adapt_model(texts, None, ModelFolder(folder, overwrite=False))
    before, after = (headline(score(Engine.load(model), test)) for model in (None, str(folder)))
    return {
        "words": sum(len(text.split()) for text in texts),
        "before": before,
        "after": after,
        "machine": describe_machine(),
    }


def main(work: Path, record: Path, domains: list[str]) -> None:
    engine = Engine.load()
    work /= digest(FOR_USERS, engine.digest)  # So that no score of other settings is taken up.
    saved = {domain: work / f"{domain}.json" for domain in UNSEEN_DOMAINS}
    for domain in domains:
        if not saved[domain].exists():
            write_record(saved[domain], run_domain(domain, work))
    if all(path.exists() for path in saved.values()):
        scores = {domain: json.loads(path.read_bytes()) for domain, path in saved.items()}
        gain = mean(its["after"] - its["before"] for its in scores.values())
        method = {"command": "make adapt-results", "model": engine.describe(), "settings": asdict(FOR_USERS)}
        write_record(record, {**method, "split": "test", "domains": scores, "mean_gain": gain})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder for each domain's model and scores")
    parser.add_argument("record", type=Path, help="the JSON file for the scores")
    parser.add_argument("--domains", nargs="+", choices=UNSEEN_DOMAINS, default=UNSEEN_DOMAINS, help="to run now")
    main(**vars(parser.parse_args()))
