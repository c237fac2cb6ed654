"""`report.html`: one page that needs no network."""

from __future__ import annotations

import base64
import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import jinja2
import numpy as np
from markupsafe import Markup

from hf_kgabsa.analysis.report import charts, evidence
from hf_kgabsa.analysis.report.picture import lay_out
from hf_kgabsa.analysis.report.tables import Reread
from hf_kgabsa.analysis.summary import Finding, Summary, Topic
from hf_kgabsa.analysis.summary.changes import Baseline, Change, notable
from hf_kgabsa.analysis.summary.counting import Placing
from hf_kgabsa.analysis.summary.quotes import Pick
from hf_kgabsa.analysis.summary.readable import clipped, readable
from hf_kgabsa.analysis.summary.shares import wilson_share
from hf_kgabsa.analysis.summary.stars import NO_COMPLAINT, VAGUE
from hf_kgabsa.data.results import Result
from hf_kgabsa.models.spans import KINDS

MAX_TOPICS = 400
MAX_CHARACTERS = 14_000_000
MAX_PAGE_BYTES = 9_500_000
_LEADERS = 15
_CANDIDATES = 6
_OTHER_SCRIPT = re.compile(r"[^\W\x00-\u024f]")
_PAGE = Path(__file__).with_name("page")


def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_PAGE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        lstrip_blocks=True,
    )
    environment.filters.update(
        number="{:,}".format,
        counted=counted,
        per_100=per_100,
        stars=stars,
        day=day,
        clipped=lambda text: clipped(readable(str(text))),
        percent_of=lambda value, top: min(100, round(100 * value / top)),
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


def counted(count: int, noun: str = "review") -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def headline(summary: Summary) -> str:
    counts = [counted(summary.reviews), counted(summary.statements["all"], "statement")]
    for noun, topics in (("key point", summary.points), ("theme", summary.themes)):
        counts += [counted(sum(bool(topic.hits) for topic in topics), noun)] if topics else []
    return ", ".join(counts)


def per_100(share: float) -> str:
    return f"{100 * share:.{2 if 0 < share < 0.00095 else 1}f}"


def stars(value: float, beside: float | None = None) -> str:
    """With a third decimal if it, or the estimate that it stands `beside`, would otherwise show as nothing."""
    digits = 3 if abs(value if beside is None else beside) < 0.0095 else 2
    return f"{round(value, digits) + 0:.{digits}f}".replace("-", "−")


def day(when: date | str) -> str:
    when = date.fromisoformat(when) if isinstance(when, str) else when
    return f"{when.day}\N{NO-BREAK SPACE}{when:%b} {when.year}"


@dataclass(frozen=True)
class Report:
    """
    All that the page is made from.

    Args:
        run: The contents of `run.json`.
        missing_rows: How many rows the run wrote that are no longer there.
    """

    summary: Summary
    place: Placing
    run: Mapping[str, Any]
    reread: Reread
    baseline: Baseline | None = None
    changes: Sequence[Change] = ()
    missing_rows: int = 0


def write_report(report: Report, path: Path) -> None:
    """Should the page come out too large, it holds fewer reviews, and then fewer key points and themes."""
    topics, characters = MAX_TOPICS, MAX_CHARACTERS
    while len(page := _Page(report, topics, characters).render()) > MAX_PAGE_BYTES and topics:
        topics, characters = topics if characters > MAX_CHARACTERS // 2 else topics // 2, characters * 2 // 3
    path.write_bytes(page)


class _Page:
    """What the templates call on."""

    def __init__(self, report: Report, most_topics: int, characters: int) -> None:
        self._report, self._characters = report, characters
        summary = report.summary
        self.numbers = {topic: number for number, topic in enumerate(summary.topics)}
        self.top = {kind: summary.top(kind)[:_LEADERS] for kind in KINDS}
        largest = sorted([*summary.themes, *summary.points], key=lambda topic: -len(topic.hits))[:most_topics]
        shown = {*largest, *(finding.topic for leaders in self.top.values() for finding in leaders)}
        self.shown = {*shown, *(topic.theme for topic in shown if topic.theme), summary.ungrouped, *summary.categories}

    @cached_property
    def results(self) -> dict[int, Result]:
        topics = [topic for topic in self.numbers if topic in self.shown]
        chosen = evidence.choose_reviews(self._report.summary, topics, self._characters)
        return dict(zip(chosen, self._report.reread(set(chosen)), strict=False))

    def quotes(self, topic: Topic, polarity: str | None, most: int = evidence.QUOTES) -> list[evidence.Quote]:
        ratings, side = self._report.summary.ratings, polarity or topic.findings[0].polarity

        def doubts(pick: Pick) -> tuple[bool, bool]:
            """Stars that disagree hint at a misreading, and another script may be lost on the reader."""
            text = self.results[pick.review].review.text
            return bool(ratings and ratings.contradicts(pick.review, side)), bool(_OTHER_SCRIPT.search(text))

        held = [pick for pick in topic.picks.get(polarity, ()) if pick.review in self.results]
        picks = sorted(held[:_CANDIDATES], key=doubts)
        found = [(self.results[pick.review], pick.span) for pick in picks[:most]]
        verdicts = [result.categories[topic.name] if topic.level == "category" else None for result, _ in found]
        return [
            evidence.quote(result.review, span, verdict.words if verdict and verdict.words else None)
            for (result, span), verdict in zip(found, verdicts, strict=True)
        ]

    def link(self, about: Finding | Topic | None = None, **filters: object) -> str:
        """The address of the reviews behind a figure."""
        if isinstance(about, Finding):
            return self.link(about.topic, polarity=about.side, **filters)
        filters = {about.level: self.numbers[about], **filters} if about else filters
        return f"#reviews?{urlencode({name: value for name, value in filters.items() if value is not None})}"

    @cached_property
    def mean_ratings(self) -> list[float | None]:
        """That of each group."""
        groups, ratings = self._report.summary.groups, self._report.summary.ratings
        if not ratings:
            return [None] * len(groups)
        rated = np.flatnonzero(np.isfinite(ratings.values))
        sums = groups.sums(np.nan_to_num(ratings.values)).tolist()
        return [total / count if count else None for total, count in zip(sums, groups.counts(rated), strict=True)]

    def render(self) -> bytes:
        report, summary = self._report, self._report.summary
        script = (_PAGE / "report.js").read_text(encoding="utf-8")
        environment = templates()
        environment.globals.update(
            vars(report),
            page=self,
            charts=charts,
            moved=notable(report.changes),
            share=wilson_share,
            lists=evidence.lists(summary),
            no_complaint=NO_COMPLAINT,
            vague=VAGUE,
            group_by=clipped(readable(report.run["settings"].get("group_by") or "group"), 30),
        )
        page = environment.get_template("report.html.jinja").render(
            picture=lay_out([theme for theme in summary.themes if theme.hits], report.place.graph),
            names=[clipped(topic.name) for topic in self.numbers],
            reviews=evidence.packed(summary, self.results, report.place, self.numbers),
            style=Markup((_PAGE / "report.css").read_text(encoding="utf-8")),
            script=Markup(script),
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
        return page.encode(errors="replace")
