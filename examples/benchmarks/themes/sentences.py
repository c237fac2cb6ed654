"""Scores this version on files of single sentences, by kind. The result file holds no sentence."""

from __future__ import annotations

import argparse
import json
import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.models.spans import Reading, Span
from hf_kgabsa.training.evaluation import describe_machine, write_record

# {"kind": ..., "text": ..., "expect": [[word, occurrence, polarity], ...]}, with occurrences counted from 1.
Case = Mapping[str, Any]

_OPPOSITE = {"positive": "negative", "negative": "positive"}


def mentions_met(case: Case, reading: Reading) -> list[bool]:
    """For each expectation, whether a mention covers the word with that polarity. With none, whether none is found."""
    met = [
        any(_covers(mention.span, word) and mention.polarity == polarity for mention in reading.mentions)
        for word, polarity in _expected(case)
    ]
    return met or [not reading.mentions]


def sentence_right(case: Case, reading: Reading) -> list[bool]:
    """
    One verdict for the sentence: a statement covers each word with its polarity, and nothing on it has the opposite.

    Nothing positive or negative may be on a neutral word, or anywhere in a sentence with no expectations.
    """

    def is_met(word: Span, polarity: str) -> bool:
        on_it = {found.polarity for found in (*reading.mentions, *reading.statements) if found.span.overlaps(word)}
        if polarity == "neutral":
            return on_it.isdisjoint(_OPPOSITE)
        covered = any(_covers(its.span, word) and its.polarity == polarity for its in reading.statements)
        return covered and _OPPOSITE[polarity] not in on_it

    expected = list(_expected(case)) or [(Span(0, len(case["text"])), "neutral")]
    return [all(is_met(word, polarity) for word, polarity in expected)]


RULES = {"everyday": sentence_right, "hard": mentions_met}


def shares(cases: Sequence[Case], verdicts: Sequence[Sequence[bool]]) -> dict[str, Any]:
    """The share right, of all and of each kind."""
    by_kind: dict[str, list[bool]] = {}
    for case, its in zip(cases, verdicts, strict=True):
        by_kind.setdefault(case["kind"], []).extend(its)
    whole = [verdict for its in verdicts for verdict in its]
    return {**_share(whole), "by_kind": {kind: _share(its) for kind, its in by_kind.items()}}


def _share(verdicts: Sequence[bool]) -> dict[str, float]:
    return {"share": sum(verdicts) / len(verdicts), "right": sum(verdicts), "of": len(verdicts)}


def _expected(case: Case) -> Iterator[tuple[Span, str]]:
    for word, occurrence, polarity in case["expect"]:
        yield Span(*list(re.finditer(re.escape(word), case["text"]))[occurrence - 1].span()), polarity


def _covers(span: Span, word: Span) -> bool:
    return span.start <= word.start and word.end <= span.end


def main(record: Path, model: str | None, **files: Path) -> None:
    engine, scores = Engine.load(model, "auto"), {}
    for name, path in files.items():
        cases = [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line.strip()]
        texts = [case["text"] for case in cases]
        # `analyze` induces a graph from the file. Unrelated sentences give a poor one, so both are recorded.
        scores[name] = {
            setting: shares(cases, list(map(RULES[name], cases, engine.read(texts, graph))))
            for setting, graph in (("with_graph", engine.induce_graph(texts)), ("without_graph", None))
        }
        print(name, {setting: f"{its['right']} of {its['of']}" for setting, its in scores[name].items()})
    names = [record.name, *(path.name for path in files.values()), *(["--model", Path(model).name] if model else [])]
    result = {
        "command": shlex.join(["python", "-m", "examples.benchmarks.themes.sentences", *names]),
        "model": engine.describe() | {"name": Path(engine.name).name},
        "machine": describe_machine(),
        "scores": scores,
    }
    write_record(record, result)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("record", type=Path, help="the JSON file for the scores")
    parser.add_argument("everyday", type=Path, help="JSON Lines, scored on statements: the share of sentences right")
    parser.add_argument("hard", type=Path, help="the same form, scored on mentions: the share of expectations met")
    parser.add_argument("--model", metavar="NAME|PATH", help="another tagger than the one in the package")
    main(**vars(parser.parse_args()))
