"""The leading complaints, praise and requests as one bar chart."""

from __future__ import annotations

from matplotlib import pyplot
from matplotlib.axes import Axes

from hf_kgabsa.analysis.summary import Summary
from hf_kgabsa.analysis.summary.readable import clipped

# The report's colours, which stay apart in every common colour blindness.
_KINDS = {"complaint": ("Complaints", "#f0a35e"), "praise": ("Praise", "#7db4e6"), "request": ("Requests", "#b7a3e0")}


def plot_leaders(summary: Summary, top: int, axes: Axes | None) -> Axes:
    leaders = {kind: found for kind in _KINDS if (found := summary.top(kind)[:top])}
    if axes is None:
        height = 1.2 + 0.28 * sum(len(found) + 1 for found in leaders.values())
        _, axes = pyplot.subplots(figsize=(8, height), layout="constrained")
    names: dict[int, str] = {}
    for gaps, (kind, found) in enumerate(leaders.items()):
        places = range(len(names) + gaps, len(names) + gaps + len(found))
        names |= {place: clipped(finding.topic.name, 50) for place, finding in zip(places, found, strict=True)}
        rates, (label, colour) = [finding.rate for finding in found], _KINDS[kind]
        label += ", by stars lost" if kind == "complaint" and found[0].stars_lost else ""
        margins = [[100 * abs(getattr(rate, end) - rate.value) for rate in rates] for end in ("low", "high")]
        axes.barh(
            places, [100 * rate.value for rate in rates], xerr=margins, color=colour, ecolor="#566070", label=label
        )
    axes.set_yticks(list(names), list(names.values()), parse_math=False)  # "$5 off $20" is no formula.
    axes.yaxis.set_inverted(True)
    axes.set_xlabel("Reviews per 100, with 95% intervals")
    axes.spines[["top", "right"]].set_visible(False)
    if leaders:
        axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=len(leaders), frameon=False)
    return axes
