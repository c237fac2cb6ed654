import csv
from dataclasses import astuple

import pytest
from scipy.stats import binomtest

from hf_kgabsa import DomainGraph
from hf_kgabsa.analysis.quotes import POOL_SIZE, make_quote
from hf_kgabsa.analysis.shares import Tally, wilson_share
from hf_kgabsa.analysis.summary import summarise
from hf_kgabsa.analysis.tables import write_aspects
from hf_kgabsa.data.results import Result
from hf_kgabsa.data.review_files import Review
from hf_kgabsa.models.graph import Theme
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
    assert len(theme.quotes["positive"].best()) == POOL_SIZE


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
