"""Stars lost, direction and worst group, on generated reviews whose effects are known."""

import numpy as np
import pytest
from scipy import stats
from sklearn.linear_model import LinearRegression

from hf_kgabsa.analysis.summary.comparisons import find_trends, find_worst_groups
from hf_kgabsa.analysis.summary.shares import Axis
from hf_kgabsa.analysis.summary.stars import Ratings, stars_lost


@pytest.fixture
def points(synthetic, known):
    return {row["point"]: row for row in synthetic.table(known / "points.csv")}


def test_each_complaint_costs_what_was_planted_though_some_occur_together(synthetic, points):
    for name, theme, kind, _, cost, _ in synthetic.points.values():
        if kind == "complaint" and theme != "overall":
            planted = cost * int(points[name]["reviews"]) / 2000
            assert float(points[name]["stars_lost"]) == pytest.approx(planted, abs=0.012)


def test_only_the_planted_trend_and_worst_group_are_stated(points):
    assert {name: row["trend"] for name, row in points.items() if row["trend"]} == {"The app crashes": "rising"}
    assert {name: row["worst_group"] for name, row in points.items() if row["worst_group"]} == {
        "Cannot log in": "North"
    }


def test_stars_lost_is_least_squares_and_its_interval_covers_the_truth():
    rng, costs, covered = np.random.default_rng(0), np.array([1.5, 0.5, 0.0]), []
    for _ in range(200):
        has = rng.random((600, 3)) < [0.1, 0.3, 0.05]
        has[:, 1] |= has[:, 0] & (rng.random(600) < 0.5)
        ratings = 4.5 - has @ costs + rng.normal(0, 0.5 + has[:, 0])
        ratings[500:] = np.nan
        found, shares = stars_lost(list(map(np.flatnonzero, has.T)), ratings), has[:500].mean(0)
        covered += [lost.low <= truth <= lost.high for lost, truth in zip(found, costs * shares, strict=True)]
    reference = -LinearRegression().fit(has[:500], ratings[:500]).coef_ * shares
    assert [lost.value for lost in found] == pytest.approx(reference, abs=0.002)
    assert 0.93 <= np.mean(covered) <= 0.99


def test_complaints_that_always_occur_together_share_their_loss_and_neither_is_sure():
    both, ratings = np.arange(50), np.repeat([2.0, 4.0], [50, 150]) + np.tile([-1, 1], 100)
    first, second = stars_lost([both, both], ratings)
    assert (first.value, second.value) == pytest.approx((0.25, 0.25), abs=0.01)
    assert first.low < 0


@pytest.mark.parametrize("values, low", [([1, 2, 3, 5], [0, 1]), ([0, 4, 5, 10], [0, 1]), ([2.5, 1.5, np.nan], [1])])
def test_a_low_rating_is_in_the_lowest_two_fifths_of_its_scale(values, low):
    none = np.array([], int)
    assert Ratings.of(np.array(values, float), none, none).unexplained["no complaint"].tolist() == low


DAYS = {
    "even": lambda rng: rng.integers(1, 180, 2000),
    "mostly one day": lambda rng: np.where(rng.random(2000) < 0.97, 1, 30),
}


@pytest.mark.slow
@pytest.mark.parametrize("days", DAYS)
def test_with_dates_and_groups_shuffled_at_most_one_run_in_twenty_claims_anything(days):
    rng, runs, claims = np.random.default_rng(1), 200, 0
    findings = [np.flatnonzero(rng.random(2000) < 0.2 / rank) for rank in range(1, 41)]
    dates, groups = DAYS[days](rng), rng.choice(16, 2000, p=np.arange(1, 17) / 136)
    for _ in range(runs):
        shuffled = Axis(list("abcdefghijklmnop"), rng.permutation(groups))
        trends, worst = find_trends(findings, rng.permutation(dates), shuffled), find_worst_groups(findings, shuffled)
        claims += any(trends) or any(worst)
    assert claims <= 0.05 * runs


def test_a_trend_is_stated_where_scipys_test_passes_its_level():
    rng, stated = np.random.default_rng(2), []
    days = rng.integers(1, 100, 1000)
    for slope in np.linspace(-0.2, 0.2, 40):
        has = rng.random(1000) < 0.2 + slope * (days / 100 - 0.5)
        (trend,) = find_trends([np.flatnonzero(has)], days, Axis([], np.full(1000, -1)))
        assert bool(trend) == (stats.mannwhitneyu(days[has], days[~has]).pvalue <= 0.02)
        stated.append(trend and trend.direction)
    assert (stated[0], stated[20], stated[-1]) == ("falling", None, "rising")


def test_a_complaint_does_not_fall_because_its_worst_group_wrote_more_of_the_early_reviews():
    rng, places = np.random.default_rng(3), np.repeat([0, 1], 1500)
    days = np.where(places, rng.integers(300, 700, 3000), rng.integers(1, 700, 3000))
    steady = np.flatnonzero(rng.random(3000) < np.where(places, 0.03, 0.3))
    assert find_trends([steady], days, Axis([], np.full(3000, -1)))[0].direction == "falling"
    assert find_trends([steady], days, Axis(["unhappy", "happy"], places)) == [None]


def test_a_trend_is_found_across_groups_that_are_themselves_periods():
    days, months = np.repeat(np.arange(1, 61), 20), np.repeat([0, 1], 600)
    (trend,) = find_trends([np.r_[0:600:20, 600:1200:5]], days, Axis(["may", "june"], months))
    assert trend == ("rising", 0.05, 0.2)


def test_a_tiny_group_with_a_high_rate_is_not_the_worst():
    groups = Axis(["large", "bad", "tiny"], np.repeat([0, 1, 2], [800, 198, 2]))
    (worst,) = find_worst_groups([np.r_[0:40, 800:850, 999]], groups)
    assert (worst.name, worst.rate, worst.elsewhere) == ("bad", 50 / 198, 41 / 802)
