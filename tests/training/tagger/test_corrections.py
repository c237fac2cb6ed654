import csv
import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch

from hf_kgabsa import Analyzer, TaggerSettings
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.loading import DEFAULT_MODEL, load_tagger
from hf_kgabsa.data.labels.labelled import LabelledReview, LabelledStatement
from hf_kgabsa.models import KgPivotBert
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.spans import POLARITIES, Mention, Reading, Span, Statement
from hf_kgabsa.models.tagging import Tagger
from hf_kgabsa.training.evaluation.scores import count_readings, headline, reading_scores
from hf_kgabsa.training.settings import read_settings
from hf_kgabsa.training.tagger import corrections as module
from hf_kgabsa.training.tagger.collator import TaggerCollator
from hf_kgabsa.training.tagger.corrections import anchored, corrections, is_corrected, reconciled, train_further
from hf_kgabsa.training.tagger.recipe import Recipe
from hf_kgabsa.training.tagger.stochastic_marks import StochasticMarks

GRAPH = DomainGraph(other_terms=("screen", "bed"), boilerplate=("it is the best.",))
TEXTS = ["the screen is great but the hinge was bad. it is the best.", "bad: the bed. the fan is poor", "good\nfood"]
COLUMNS = [(), (), (("staff", 0), ("bad", 5))]


@pytest.fixture
def tagger(tiny_backbone):
    torch.manual_seed(0)
    model = KgPivotBert.from_backbone(tiny_backbone, vector_size=8, statement_threshold=0.1).eval()
    return Tagger(model, model.processor)


def own_analysis(tagger):
    readings = tagger.read(TEXTS, GRAPH.matcher, GRAPH.boilerplate, columns=COLUMNS)
    assert all(reading.mentions and reading.statements for reading in readings)
    return [
        LabelledReview(text, tuple(r.mentions), statements=tuple(map(LabelledStatement.of, r.statements)), columns=its)
        for text, r, its in zip(TEXTS, readings, COLUMNS, strict=True)
    ]


def test_a_tagger_s_own_analysis_gives_no_gradient(tagger):
    examples = corrections([tagger], own_analysis(tagger), GRAPH)
    assert [e.words[:2] for e in examples] == [("the", "screen"), *[("bad", ":")] * 2, ("staff", ":"), ("bad", ":")]
    assert not any(map(is_corrected, examples))
    examples = anchored(tagger, examples, Recipe())
    assert any(example.marks for example in examples) and any(example.vectors for example in examples)
    tagger.model(**TaggerCollator(tagger.processor, StochasticMarks(examples, 1, 0))(examples)).loss.backward()
    assert max(weight.grad.abs().max() for weight in tagger.model.parameters() if weight.grad is not None) < 1e-4


def test_a_new_aspect_confirms_the_others_and_a_mention_s_polarity_reaches_its_statement(tagger, monkeypatch):
    text, screen, hinge = "the screen is great but the hinge was bad", Span(4, 10), Span(28, 33)
    said = Reading([Mention(screen, "negative")], [Statement(Span(4, 19), "negative")])
    monkeypatch.setattr(module, "read_labelled", lambda *_: [said])
    labels = LabelledReview(text, (Mention(screen, "positive"), Mention(hinge)), has_opinions=False)
    targets = corrections([tagger], [labels], GRAPH)[0].targets
    assert targets.aspect[:, 1].tolist() == [0, 1, 0, 0, 0, 0, 1, 0, 0] and targets.aspect.any(1).all()
    assert np.argwhere(targets.polarity).tolist() == [[word, POLARITIES.index("positive")] for word in (1, 2, 3)]
    assert not targets.statement.any() and not targets.opinion.any() and targets.pair.max() < 0


def test_an_answer_that_the_tagger_gives_in_another_precision_is_no_correction(tagger, monkeypatch):
    missed, found = Reading([], []), Reading([Mention(Span(0, 3), "neutral")], [])
    monkeypatch.setattr(module, "read_labelled", lambda one, *_: [missed if one is tagger else found])
    for reading in (missed, found):
        labels = [LabelledReview("bed", tuple(reading.mentions))]
        assert is_corrected(corrections([tagger], labels, GRAPH)[0]) == (reading is found)
        assert not is_corrected(corrections([tagger, None], labels, GRAPH)[0])


@pytest.mark.parametrize("of_mention, of_statement", [("negative", "positive"), ("positive", "negative")])
def test_whichever_side_was_corrected_the_other_follows(of_mention, of_statement):
    whole = Span(0, 11)
    review = LabelledReview(
        "bed was bad", (Mention(Span(0, 3), of_mention),), statements=(LabelledStatement(whole, of_statement),)
    )
    fixed = reconciled(review, Reading([], [Statement(whole, "positive")]))
    assert (fixed.mentions[0].polarity, fixed.statements[0].polarity) == ("negative", "negative")


@pytest.mark.parametrize("answers", [[], [(0, 13, "positive"), (18, 29, "negative")]], ids=["added", "merged"])
def test_a_statement_that_a_person_wrote_keeps_its_polarity_over_a_mention(answers):
    mention, statement = Mention(Span(0, 6), "positive"), LabelledStatement(Span(0, 29), "negative")
    review = LabelledReview("screen is big but fan is loud", (mention,), statements=(statement,))
    reading = Reading([mention], [Statement(Span(start, end), polarity) for start, end, polarity in answers])
    assert reconciled(review, reading) == review


def test_an_unchanged_table_of_statements_is_no_correction_where_an_opinion_lies_in_another(tagger, monkeypatch):
    statements = [Statement(Span(0, 7), "positive"), Statement(Span(12, 27), "negative")]
    said = Reading([Mention(Span(4, 7), "positive", (Span(24, 27),)), Mention(Span(8, 11), "positive")], statements)
    monkeypatch.setattr(module, "read_labelled", lambda *_: [said])
    labels = tuple(map(LabelledStatement.of, statements))
    table = LabelledReview("the bed fan the food is bad", (), has_opinions=False, has_aspects=False, statements=labels)
    assert not is_corrected(corrections([tagger], [table], GRAPH)[0])


def test_training_further_has_no_dropout_and_keeps_what_the_model_reads_and_predicts(tagger):
    config, seen = tagger.model.config, set()
    config.reads_marks = config.predicts_opinions = False
    tagger.model.dropout.register_forward_hook(lambda layer, *_: seen.add(layer.p) if layer.training else None)
    labels = [LabelledReview("the bed is bad", (Mention(Span(4, 7)),), has_opinions=False)]
    train_further(tagger, anchored(tagger, corrections([tagger], labels, GRAPH), Recipe()), Recipe(epochs=1))
    assert (config.reads_marks, config.predicts_opinions, config.predicts_polarity) == (False, False, True)
    assert seen == {0} and tagger.model.dropout.p == 0.1


def test_only_new_heads_have_a_rate_of_their_own():
    assert read_settings(["a.conll", "--learning-rate", "1e-6"])[0].head_learning_rate == 1e-6
    assert TaggerSettings(head_learning_rate=0.5).head_learning_rate == 0.5
    new = read_settings(["a.conll", "--backbone", "bert"])[0]
    assert (new.learning_rate, new.head_learning_rate, new.unmarked_share) == (1.5e-4, 1e-3, 0.3)


def test_a_statement_is_right_if_it_is_of_the_same_kind_and_shares_over_half_of_the_stretch():
    gold = tuple(LabelledStatement(Span(start, start + 10), "negative") for start in (0, 20, 40, 60))
    found = [Statement(Span(0, 6), "negative"), Statement(Span(20, 25), "negative"), Statement(Span(40, 50), "neutral")]
    found += [Statement(Span(60, 70), "negative", request=True), Statement(Span(80, 90), "negative")]
    reviews = [LabelledReview("", (), statements=gold, has_aspects=False)]
    scores = reading_scores(count_readings([Reading([], found)], reviews), reviews)
    assert scores["aspect"] is None and headline(scores) == pytest.approx(2 * 1 / (5 + 4))
    unlabelled = [replace(reviews[0], statements=None, has_aspects=True)]
    assert "statement" not in reading_scores(count_readings([Reading([], found)], unlabelled), unlabelled)


def test_an_unchanged_analysis_changes_no_answer(kgabsa, sample_analysis, analyzer):
    shutil.copytree(sample_analysis, "out")
    lines = Path("out/reviews.jsonl").read_text("utf-8").splitlines()
    Path("out/checked.jsonl").write_text("\n".join(lines[:10]), "utf-8")
    said = kgabsa("train out/checked.jsonl --epochs 1 --learning-rate 1e-6 --out model")
    assert "\n0 of" in f"\n{said}" and "\nbefore  statement" in said and "\nafter   statement" in said
    texts = ["The screen is great but the battery is awful.", *(json.loads(line)["text"] for line in lines[10:20])]
    before, after = (
        [[(m["aspect"], m["polarity"]) for m in its] for its in one(texts)]
        for one in (analyzer, Analyzer.from_pretrained("model", runtime="torch"))
    )
    assert after == before and after[0] == [("screen", "positive"), ("battery", "negative")]


@pytest.mark.parametrize(
    "command", ["train out/mine.csv --epochs 12", "adapt out/reviews.jsonl --corrections out/mine.csv"]
)
def test_a_corrected_table_of_statements_is_learnt(kgabsa, command, monkeypatch):
    odd = [f"The {thing} was very quiet." for thing in ("bar", "party", "club", "disco", "band", "crowd")]
    Path("reviews.csv").write_text("\n".join(["text", *odd, "The bed was wonderful."]))
    kgabsa("analyze reviews.csv --out out")
    with Path("out/statements.csv").open(newline="") as source, Path("out/mine.csv").open("w", newline="") as target:
        rows = list(csv.DictReader(source))
        wanted = "neutral" if rows[0]["polarity"] == "negative" else "negative"
        writer = csv.DictWriter(target, list(rows[0]))
        writer.writeheader()
        writer.writerows(row | {"polarity": wanted} if "quiet" in row["quote"] else row for row in rows)
    assert "statement" in kgabsa("evaluate out/mine.csv")
    # Not the engine that the tests share, which adapting would change.
    monkeypatch.setattr(Engine, "load", lambda model, *_: Engine(load_tagger(model or DEFAULT_MODEL), "default"))
    monkeypatch.setattr("hf_kgabsa.training.jobs.LEAST_WORDS", 1)
    kgabsa(f"{command} --out model")
    quiet, bed = Analyzer.from_pretrained("model", runtime="torch").statements([odd[0], "The bed was wonderful."])
    assert [s["polarity"] for s in (*quiet, *bed)] == [wanted, "positive"]
