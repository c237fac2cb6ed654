"""Where things stand in the chart of a theme's sentiment over time."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hf_kgabsa.analysis.summary.shares import Share, Tally
from hf_kgabsa.analysis.summary.trends import Timeline, choose_period

# A period with fewer reviews of a theme gets a hollow mark and no line, which would suggest a trend.
FEW_REVIEWS = 10
# The plot is drawn in these units and stretched to the page. A share of 0 is at y = 100, and one of 1 at y = 0.
_PERIOD_WIDTH = 10
_TICKS = 6


@dataclass(frozen=True)
class Series:
    """The SVG paths of one polarity's shares. `holes` hollows the `dots` of periods with few reviews."""

    side: str
    band: str
    line: str
    dots: str
    holes: str


@dataclass(frozen=True)
class Row:
    label: str
    tally: Tally
    shares: tuple[Share, ...]


@dataclass(frozen=True)
class Chart:
    """
    Args:
        sizes: The SVG path of a bar for each period's reviews, the highest of which stands for `largest`.
        ticks: Some periods' labels, each with its place as a percentage of the width.
        rows: The figures of the periods that have reviews.
    """

    period: str
    width: int
    series: tuple[Series, ...]
    sizes: str
    largest: int
    ticks: tuple[tuple[str, float], ...]
    rows: tuple[Row, ...]


def lay_out_chart(timeline: Timeline, span: range) -> Chart | None:
    """None if no review falls in the span of days."""
    if not timeline.reviews_in(span):
        return None
    period, sides = choose_period(timeline, span), ("negative", "positive")
    tallies, numbers = timeline.tallies(period, span), period.covering(span)
    places = {number: place * _PERIOD_WIDTH + _PERIOD_WIDTH // 2 for place, number in enumerate(numbers)}
    rows = {
        x: Row(period.label(period.start(number)), tally, tuple(map(tally.share, sides)))
        for number, x in places.items()
        if (tally := tallies.get(number))
    }
    enough = {x for x, row in rows.items() if row.tally.reviews >= FEW_REVIEWS}
    runs = [list(run) for is_enough, run in itertools.groupby(places.values(), enough.__contains__) if is_enough]
    series = [_series(side, {x: row.shares[i] for x, row in rows.items()}, runs) for i, side in enumerate(sides)]
    width, largest = len(places) * _PERIOD_WIDTH, max(row.tally.reviews for row in rows.values())
    bars = (f"M{x - 3} 100v-{math.ceil(100 * row.tally.reviews / largest)}h6V100" for x, row in rows.items())
    step = math.ceil(len(places) / _TICKS)
    labelled = numbers[(len(places) - 1) % step // 2 :: step]
    ticks = ((period.label(period.start(number)), round(100 * places[number] / width, 1)) for number in labelled)
    return Chart(period.name, width, tuple(series), "".join(bars), largest, tuple(ticks), tuple(rows.values()))


def _series(side: str, shares: dict[int, Share], runs: Sequence[Sequence[int]]) -> Series:
    """`runs` lists the places of successive periods that have enough reviews."""

    def path(points: Iterable[tuple[int, float]]) -> str:
        return "M" + " ".join(f"{x} {100 - round(100 * share)}" for x, share in points)

    def band(run: Sequence[int]) -> str:
        # Wider than the run, so that a lone period has a band too.
        edges = [(run[0] - 2, run[0]), *zip(run, run, strict=True), (run[-1] + 2, run[-1])]
        return path([*((x, shares[of].high) for x, of in edges), *((x, shares[of].low) for x, of in edges[::-1])])

    joined = set(itertools.chain(*runs))
    # A stroke of no length keeps its shape when the plot is stretched, which a circle would not.
    dots = {x: path([(x, share.value)]) + "h0" for x, share in shares.items()}
    line = "".join(path((x, shares[x].value) for x in run) for run in runs)
    holes = "".join(dot for x, dot in dots.items() if x not in joined)
    return Series(side, "".join(map(band, runs)), line, "".join(dots.values()), holes)
