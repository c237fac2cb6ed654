import csv
import random
from dataclasses import astuple

import pytest
from hf_kgabsa.analysis.summary.budgets import fair_limit
from scipy.stats import binomtest

from hf_kgabsa import DomainGraph
from hf_kgabsa.analysis.report.tables import write_aspects
from hf_kgabsa.analysis.summary import summarise
from hf_kgabsa.analysis.summary.quotes import POOL_SIZE, make_quote
from hf_kgabsa.analysis.summary.shares import Tally, wilson_share
from hf_kgabsa.data.results import Result
from hf_kgabsa.data.review_files import Review
from hf_kgabsa.models.graph import Theme
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.models.spans import Mention, Span

GRAPH = DomainGraph((Theme("=rug", ("rug",)), Theme("bed", ("bed", "cot")), Theme("fan", ("fan",), hidden=True)))


def result(row, group, *said):
    """A review of three-letter aspects, from pairs of aspect and polarity."""
    mentions = [Mention(Span(4 * i, 4 * i + 3), polarity) for i, (_, polarity) in enumerate(said)]
    return Result(Review(row, None, " ".join(aspect for aspect, _ in said) + f" {row}", group), mentions)


RESULTS = [
    result(1, "North", ("bed", "positive"), ("Bed", "positive"), ("cot", "negative")),
    result(2, " north.", ("bed", "negative"), ("fan", "negative")),
    result(3, "", ("cot", "neutral"), ("rug", "positive"), ("tap", "negative")),
    Result(Review(4, None, "", "North", "no text"), []),
]


@pytest.mark.parametrize("count, total", [(0, 1), (1, 1), (3, 10), (999, 1000)])
def test_intervals_are_scipys(count, total):
    expected = binomtest(count, total).proportion_ci(method="wilson")
    assert astuple(wilson_share(count, total)) == pytest.approx((count / total, *expected))


def test_figures_count_distinct_reviews():
    summary = summarise(RESULTS, GRAPH)
    assert [(theme.name, theme.tally) for theme in summary.themes] == [
        ("bed", Tally(reviews=3, positive=1, negative=2, neutral=1, mixed=1)),
        ("=rug", Tally(reviews=1, positive=1)),
    ]
    assert summary.themes[0].terms.most_common(5) == [("bed", 2), ("cot", 2)]
    assert summary.themes[0].groups["North"] == Tally(reviews=2, positive=1, negative=2, mixed=1)
    assert summary.groups == {"North": 2, "(blank)": 1}
    assert (summary.hidden_mentions, summary.ungrouped.mentions, summary.skipped) == (1, 1, {"no text": 1})


def test_the_table_has_the_same_figures_and_no_formula(tmp_path):
    write_aspects(summarise(RESULTS, GRAPH), tmp_path / "aspects.csv")
    rows = csv.DictReader((tmp_path / "aspects.csv").read_text().splitlines())
    figures = [(row["theme"], row["reviews"], row["negative"], row["negative_share"]) for row in rows]
    assert figures == [("bed", "3", "2", "0.6667"), ("'=rug", "1", "0", "0.0")]


def test_quotes_are_sampled_and_counts_are_not():
    (theme,) = summarise((result(row, None, ("bed", "positive")) for row in range(2000)), GRAPH).themes
    assert theme.tally.positive == 2000
    assert len(list(theme.quotes["positive"].best())) == POOL_SIZE


def test_the_first_quote_has_the_usual_opinion_word_rather_than_the_surest_rare_one():
    said = [("bed snug", 0.99), ("bed hard", 0.8), ("cot hard", 0.7)]
    results = [
        Result(Review(row, None, text), [Mention(Span(0, 3), "negative", (Span(4, 8),), score)])
        for row, (text, score) in enumerate(said, 1)
    ]
    (theme,) = summarise(results, GRAPH).themes
    assert [quote.row for quote in theme.best_quotes("negative")] == [2, 1, 3]


def test_a_quote_is_the_mentions_own_sentence():
    review = Review(1, None, "The bed was fine. 😍 The bed was hard! Bye.")
    quote = make_quote(review, Mention(Span(24, 27), "negative", (Span(32, 36),)))
    assert quote.parts == (("The ", ""), ("bed", "aspect"), (" was ", ""), ("hard", "opinion"), ("!", ""))


def test_a_quote_from_an_endless_sentence_is_cut_around_the_mention():
    quote = make_quote(Review(1, None, "and " * 500 + "bed" + " and" * 500), Mention(Span(2000, 2003)))
    assert "".join(text for text, _ in quote.parts) == "… " + "and " * 25 + "bed" + " and" * 25 + " …"


def test_a_quote_is_the_sentence_that_the_model_read():
    pieces = ["Mr. Lee was kind. ", "Good, e.g. Tea!! ", "it cost 4.50. ", "So... slow... ", "Why?\n", "No | ", "A<br>"]
    text = "".join(random.Random(0).choices([*pieces, "We flew BA. ", "Bad.Worse. ", 'He said "No." '], k=100))
    for sentence in split_sentences(text):
        for word in sentence.offsets:
            if text[word.start].isalpha():
                quote = make_quote(Review(1, None, text), Mention(word))
                assert "".join(part for part, _ in quote.parts) == text[sentence.span.start : sentence.span.end]


def test_a_quote_is_short_and_keeps_its_aspect_in_any_text(odd_texts):
    rng = random.Random(0)
    for text in filter(None, [*odd_texts, "x" * 100_000]):
        aspect, opinion = (Span(start, start + 1) for start in rng.choices(range(len(text)), k=2))
        parts = make_quote(Review(1, None, text), Mention(aspect, None, (opinion,))).parts
        quoted = "".join(part for part, _ in parts)
        assert (text[aspect.start], "aspect") in parts
        assert quoted.removeprefix("… ").removesuffix(" …") in text
        assert len(quoted) < 1250


def test_a_sentence_that_many_reviews_share_is_quoted_once_and_crowds_out_no_other():
    texts = [f"Stay number {row}. The bed was fine." for row in range(2000)] + ["The bed sagged."]
    results = [
        Result(Review(row, None, text), [Mention(Span(start := text.index("bed"), start + 3), score=len(text) / 40)])
        for row, text in enumerate(texts)
    ]
    (theme,) = summarise(results, GRAPH).themes
    assert [quote.parts[-1][0] for quote in theme.best_quotes(None)] == [" was fine.", " sagged."]


def test_lists_share_a_budget_fairly():
    assert [fair_limit([2, 50, 9], budget, 20) for budget in (3, 12, 25, 60, 61)] == [1, 5, 14, 20, 20]


def test_less_memory_for_quotes_changes_no_count(monkeypatch):
    monkeypatch.setattr("hf_kgabsa.analysis.summary.counting._HELD_QUOTES", 60)
    themes = summarise((result(n, None, ("bed", "positive"), ("rug", "positive")) for n in range(700)), GRAPH).themes
    assert [(theme.tally.positive, len(theme.quotes["positive"])) for theme in themes] == [(700, 30), (700, 30)]


def of_texts(*texts):
    return summarise((Result(Review(row, None, text), []) for row, text in enumerate(texts, 1)), GRAPH)


def test_only_exact_repeats_are_duplicates():
    assert of_texts("Good", "good", "Good ", "Good", "\ud83d", "\ud83e", "\ud83d", "Good").duplicates == 3
    assert of_texts().duplicates == 0


def test_short_or_wordless_reviews_are_not_called_foreign():
    texts = ["Great!", "Fast shipping", "5/5", "👍" * 40, "LOVE IT", "Good price, quick delivery, nice colour"]
    assert of_texts(*texts, "The crème brûlée and coq au vin were très bon.").not_english == 0


def test_reviews_in_other_languages_are_counted():
    texts = [
        "Das Zimmer war sauber, aber das Frühstück war leider kalt.",
        "La habitación estaba sucia y el personal no fue amable.",
        "De kamer was in orde, maar het ontbijt is erg duur.",
        "Очень удобная кровать",
        "房间很干净，服务也很好",
    ]
    assert of_texts(*texts, "The bed was soft and the room was clean.").not_english == 5


def test_no_airline_review_is_called_foreign(data_dir):
    with (data_dir / "reviews/british_airways.csv").open(encoding="utf-8", newline="") as file:
        texts = [row["reviews"] for row in csv.DictReader(file)]
    summary = of_texts(*texts)
    assert (summary.not_english, summary.duplicates) == (0, len(texts) - len(set(texts)))


def test_skipped_rows_are_all_counted_and_the_first_listed():
    summary = summarise((Result(Review(row, None, "", skipped="no text"), []) for row in range(5, 255)), GRAPH)
    assert (summary.skipped, summary.skipped_rows) == ({"no text": 250}, {"no text": list(range(5, 105))})
    assert summary.duplicates == 0
