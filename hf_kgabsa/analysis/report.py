"""`report.html`: one page that needs no network."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from hf_kgabsa.analysis.picture import lay_out
from hf_kgabsa.analysis.quotes import POOL_SIZE, Quote
from hf_kgabsa.analysis.summary import Summary
from hf_kgabsa.models.graph import DomainGraph

MAX_QUOTES = 15_000
_PAGE = Path(__file__).with_name("page")
_SIDES = ("negative", "positive", "neutral", None)


def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_PAGE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(number="{:,}".format, percent="{:.0%}".format)
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


def write_report(summary: Summary, graph: DomainGraph, run: Mapping[str, Any], path: Path) -> None:
    script = (_PAGE / "report.js").read_text(encoding="utf-8")

    sections = [*summary.themes, summary.ungrouped, *summary.categories]
    pools = [{side: theme.best_quotes(side) for side in _SIDES if side in theme.quotes} for theme in sections]
    limit = _fair_limit([len(quotes) for pool in pools for quotes in pool.values()])
    quotes = [{side: quotes[:limit] for side, quotes in pool.items()} for pool in pools]
    page = (
        templates()
        .get_template("report.html.jinja")
        .render(
            summary=summary,
            graph=graph,
            run=run,
            quotes=quotes,
            quote_count=sum(len(kept) for pool in quotes for kept in pool.values()),
            data=[
                {
                    "name": theme.name,
                    "quotes": {side or "unknown": list(map(_stored, kept)) for side, kept in pool.items()},
                }
                for theme, pool in zip(sections, quotes, strict=True)
            ],
            source=_source,
            picture=lay_out(summary.themes, graph),
            style=Markup((_PAGE / "report.css").read_text(encoding="utf-8")),
            script=Markup(script),
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )
    path.write_bytes(page.encode(errors="replace"))


def _fair_limit(sizes: Sequence[int]) -> int:
    """The most quotes that every list may keep with the page still in its budget."""
    return next((n for n in range(POOL_SIZE, 1, -1) if sum(min(size, n) for size in sizes) <= MAX_QUOTES), 1)


def _source(quote: Quote) -> str:
    place = f"row {quote.row}" if quote.id is None else f"id {quote.id}"
    return f"{place} · {quote.group.strip()}" if quote.group and quote.group.strip() else place


def _stored(quote: Quote) -> list[Any]:
    """For the page's script: the source, then each part, as its text alone or as [text, role] and any note."""
    parts = ([*part, quote.notes[i]] if i in quote.notes else part for i, part in enumerate(quote.parts))
    return [_source(quote), *(part if part[1] else part[0] for part in parts)]
