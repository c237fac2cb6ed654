"""`report.html`: one page that needs no network."""

from __future__ import annotations

import base64
import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from hf_kgabsa.analysis.report.charts import FEW_REVIEWS, Chart, lay_out_chart
from hf_kgabsa.analysis.report.picture import lay_out
from hf_kgabsa.analysis.summary import Summary, ThemeSummary
from hf_kgabsa.analysis.summary.budgets import clipped
from hf_kgabsa.analysis.summary.quotes import Quote
from hf_kgabsa.models.graph import DomainGraph

MAX_QUOTES = 15_000
MAX_THEMES = 300
MAX_PAGE_BYTES = 9_000_000
_QUOTE_BYTES = 4_000_000
_TOP = 5
_PAGE = Path(__file__).with_name("page")
_SIDES = ("negative", "positive", "neutral", None)


@dataclass
class _Section:
    """A theme or a category on the page. `stored` has its `quotes` again, for the page's script."""

    number: int
    theme: ThemeSummary
    chart: Chart | None
    quotes: dict[str | None, list[Quote]] = field(default_factory=dict)
    stored: dict[str, list[Any]] = field(default_factory=dict)


def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_PAGE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(number="{:,}".format, percent="{:.0%}".format, clipped=lambda text: clipped(str(text)))
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


def write_report(summary: Summary, graph: DomainGraph, run: Mapping[str, Any], path: Path) -> None:
    """Should the page come out too large, it keeps fewer quotes and themes, until it fits."""
    themes, quotes = MAX_THEMES, MAX_QUOTES
    while len(page := _page(summary, graph, run, themes, quotes)) > MAX_PAGE_BYTES and quotes:
        themes, quotes = themes // 2, quotes // 4
    path.write_bytes(page)


def _page(summary: Summary, graph: DomainGraph, run: Mapping[str, Any], most_themes: int, most_quotes: int) -> bytes:
    top = {side: summary.top(side, _TOP) for side in ("negative", "positive")}
    themes = [
        theme
        for rank, theme in enumerate(summary.themes)
        if rank < most_themes or any(theme in leaders for leaders in top.values())
    ]
    sections = [
        _Section(number, theme, lay_out_chart(theme.timeline, summary.span))
        for number, theme in enumerate([*themes, summary.ungrouped, *summary.categories])
    ]
    _deal_quotes(sections, most_quotes)
    script = (_PAGE / "report.js").read_text(encoding="utf-8")
    page = (
        templates()
        .get_template("report.html.jinja")
        .render(
            summary=summary,
            run=run,
            top={side: [sections[themes.index(theme)] for theme in leaders] for side, leaders in top.items()},
            themes=sections[: len(themes)],
            ungrouped=sections[len(themes)],
            categories=sections[len(themes) + 1 :],
            quote_count=sum(len(kept) for section in sections for kept in section.quotes.values()),
            data=[{"name": clipped(section.theme.name), "quotes": section.stored} for section in sections],
            source=_source,
            few_reviews=FEW_REVIEWS,
            picture=lay_out(themes, graph),
            style=Markup((_PAGE / "report.css").read_text(encoding="utf-8")),
            script=Markup(script),
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )
    return page.encode(errors="replace")


def _deal_quotes(sections: Sequence[_Section], most: int) -> None:
    """One to each theme and polarity in turn, for as long as the page has room."""
    turns: list[tuple[Iterator[Quote], list[Quote], list[Any]]] = [
        (
            section.theme.best_quotes(side),
            section.quotes.setdefault(side, []),
            section.stored.setdefault(side or "unknown", []),
        )
        for section in sections
        for side in _SIDES
        if side in section.theme.quotes
    ]
    room = _QUOTE_BYTES * most // MAX_QUOTES
    while turns and most > 0 and room > 0:
        dealt = []
        going_on = []
        for turn in turns[:most]:
            source, quotes, stored = turn
            if quote := next(source, None):
                quotes.append(quote)
                stored.append(_stored(quote))
                dealt.append(stored[-1])
                going_on.append(turn)
        turns, most, room = going_on + turns[most:], most - len(dealt), room - len(json.dumps(dealt))


def _source(quote: Quote) -> str:
    place = f"row {quote.row}" if quote.id is None else f"id {quote.id}"
    return f"{place} · {quote.group}" if quote.group else place


def _stored(quote: Quote) -> list[Any]:
    """For the page's script: the source, then each part, as its text alone or as [text, role] and any note."""
    parts: list[Any] = [part if part[1] else part[0] for part in quote.parts]
    for index, note in quote.notes.items():
        if quote.parts[index][1]:
            parts[index] += (note,)
    return [_source(quote), *parts]
