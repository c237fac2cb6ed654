import csv
from dataclasses import astuple

import pytest
from scipy.stats import binomtest

from hf_kgabsa import DomainGraph
from hf_kgabsa.analysis.summary import Options, summarise
from hf_kgabsa.analysis.summary.shares import Tally, wilson_share
from hf_kgabsa.data.results import Result
from hf_kgabsa.data.review_files import Review
from hf_kgabsa.models.graph import KeyPoint, Theme
from hf_kgabsa.models.spans import Mention, Span, Statement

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
    assert summary.themes[0].typical("terms", 5) == [("bed", 2), ("cot", 2)]
    assert (summary.groups.labels, summary.groups.sizes.tolist()) == (["North", "(blank)"], [2, 1])
    assert summary.themes[0].hits.tallies(summary.groups)[0] == Tally(reviews=2, positive=1, negative=2, mixed=1)
    assert (summary.statements["hidden"], summary.ungrouped.mentions, summary.skipped) == (1, 1, {"no text": 1})


def test_with_no_key_points_themes_lead_at_their_rate_over_all_reviews():
    (bed,) = summarise(RESULTS, GRAPH).top("complaint")
    assert (bed.topic.name, bed.count, bed.rate.value) == ("bed", 2, pytest.approx(2 / 3))


POINTS = (KeyPoint("Too hard", "complaint", ("hard",)), KeyPoint("Creaks", "complaint", ("creak",), hidden=True))
WHOLE = Theme("overall", (), points=(KeyPoint("Awful", "complaint", ("awful",)),), ids=("overall",))
WITH_POINTS = DomainGraph((Theme("bed", ("bed",), points=(*POINTS, KeyPoint("Mine")), ids=("bed",)), WHOLE))


def said(text, point=None, polarity="negative", score=1.0, mentions=(), **more):
    statement = Statement(Span(0, len(text)), polarity, score=score, point=point, **more)
    return Result(Review(1, None, text), mentions, statements=[statement])


def test_a_theme_counts_its_statements_but_not_hidden_ones_and_blame_of_the_whole_never_leads():
    results = [said("so hard", "hard"), said("it creaks", "creak"), said("lumpy", near="bed"), said("what a day")]
    summary = summarise([*results, *[said("awful", "awful")] * 5], WITH_POINTS)
    assert [(theme.name, theme.tally.negative) for theme in summary.themes] == [("overall", 5), ("bed", 2)]
    assert [(point.name, point.tally.reviews) for point in summary.points] == [
        ("Awful", 5),
        ("Too hard", 1),
        ("Mine", 0),
    ]
    assert [finding.topic.name for finding in summary.top("complaint")] == ["Too hard"]
    assert summary.statements == {"all": 9, "hidden": 1, "unmatched": 2}


def test_a_key_point_that_a_user_added_has_the_kind_of_most_of_its_statements():
    results = [said("no", "point: Mine"), *[said("add it", "point: Mine", "neutral", request=True)] * 2]
    (finding,) = summarise(results, WITH_POINTS).top("request")
    assert (finding.topic.name, finding.polarity, finding.count) == ("Mine", "neutral", 3)


def test_a_themes_words_are_those_inside_its_statements_and_no_duplicate_chooses_them():
    def about(text):
        inside, outside = Mention(Span(0, 3), "negative", (Span(4, 8),)), Mention(Span(9, 12), "negative")
        return Result(Review(1, None, text), [inside, outside], {}, [Statement(Span(0, 8), "negative", point="hard")])

    results = [*[about("bed snug tap")] * 9, about("bed hard tap"), about("cot hard tap")]
    bed = summarise(results, WITH_POINTS).themes[0]
    assert (bed.mentions, bed.typical("negative", 5)) == (11, [("hard", 2)])
    assert bed.typical("terms", 5, 1) == [("bed", 2), ("cot", 1)]


def test_the_lead_quote_has_words_that_other_texts_use_however_often_an_odd_one_is_repeated():
    texts = ["the mattress is hard as a rock", "such a hard mattress to lie on", "I woke up aching all over today"]
    results = [*[said("zebras would not sleep in here", "hard")] * 50, *(said(t, "hard", score=0.9) for t in texts)]
    picks = summarise(results, WITH_POINTS).points[0].picks[None]
    assert {pick.review for pick in picks[:2]} == {50, 51}
    assert len(picks) == 4


def of_texts(*texts, **options):
    results = (Result(Review(row, None, text), []) for row, text in enumerate(texts, 1))
    return summarise(results, GRAPH, Options(**options))


def test_a_repeated_text_counts_once_only_on_request():
    assert of_texts("Good", "Bad", "Good").reviews == 3
    dropped = of_texts("Good", "Bad", "Good", drop_duplicates=True)
    assert (dropped.reviews, dropped.left_out_rows) == (2, {"repeats an earlier review": [3]})


@pytest.mark.parametrize("day, undated", [(None, 0), ("", 1)])
def test_reviews_are_undated_only_if_a_column_of_dates_was_named(day, undated):
    summary = summarise([Result(Review(1, None, "bed", date=day), [])], GRAPH)
    assert (summary.calendar, summary.undated) == (None, undated)


def test_only_exact_repeats_are_duplicates():
    assert of_texts("Good", "good", "Good ", "Good", "\ud83d", "\ud83e", "\ud83d", "Good").duplicates == 3
    assert of_texts().duplicates == 0


def test_short_or_wordless_reviews_are_not_called_foreign():
    texts = ["Great!", "Fast shipping", "5/5", "👍" * 40, "LOVE IT", "Good price, quick delivery, nice colour"]
    assert of_texts(*texts, "The crème brûlée and coq au vin were très bon.").not_english == 0


def test_reviews_in_other_languages_are_left_out_and_listed_but_for_the_first_format():
    texts = [
        "Das Zimmer war sauber, aber das Frühstück war leider kalt.",
        "La habitación estaba sucia y el personal no fue amable.",
        "De kamer was in orde, maar het ontbijt is erg duur.",
        "servicio: muy lento",
        "Очень удобная кровать",
        "房间很干净，服务也很好",
    ]
    summary = of_texts(*texts, "The bed was soft and the room was clean.")
    assert (summary.reviews, summary.left_out_rows) == (1, {"not in English": [1, 2, 3, 4, 5, 6]})
    assert of_texts(*texts, first_format=True).reviews == 6


def test_no_airline_review_is_called_foreign(data_dir):
    with (data_dir / "reviews/british_airways.csv").open(encoding="utf-8", newline="") as file:
        texts = [row["reviews"] for row in csv.DictReader(file)]
    summary = of_texts(*texts)
    assert (summary.not_english, summary.duplicates) == (0, len(texts) - len(set(texts)))


def test_skipped_rows_are_all_counted_and_the_first_listed():
    summary = summarise((Result(Review(row, None, "", skipped="no text"), []) for row in range(5, 255)), GRAPH)
    assert (summary.skipped, summary.left_out_rows) == ({"no text": 250}, {"no text": list(range(5, 105))})
    assert summary.duplicates == 0
