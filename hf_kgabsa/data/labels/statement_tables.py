"""A corrected copy of `statements.csv`. The reviews' texts come from the analysis folder that it lies in."""

from __future__ import annotations

import csv
import html
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from hf_kgabsa.data.labels.labelled import LabelledReview, LabelledStatement
from hf_kgabsa.data.results import REVIEWS, Result, read_results
from hf_kgabsa.data.review_files import read_lines
from hf_kgabsa.delimiters import find_delimiter
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.graph_files import read_graph
from hf_kgabsa.models.carried_files import GRAPH_FILE
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.spans import Span, Statement

_COLUMNS = {"row", "quote", "polarity"}
_CODE = re.compile(r"&#?\w+;|<br ?/?>", re.IGNORECASE)
_BOOLEANS = {"true": True, "false": False, "": False}


def is_statement_table(path: Path) -> bool:
    header = next(read_lines(path), "") if path.suffix.lower() == ".csv" else ""
    return set(re.findall(r"\w+", header.lower())) >= _COLUMNS


def read_statement_table(path: Path) -> list[LabelledReview]:
    """Each review that has a row, with its rows as all of its statements. A row with no quote adds none."""
    if not path.with_name(REVIEWS).is_file():
        raise InputError(f"{path} has no {REVIEWS} beside it for the reviews' texts; put it in its analysis folder.")
    rows: dict[str, list[tuple[int, dict[str, str]]]] = {}
    for number, cells in _rows(path):
        rows.setdefault(cells.get("row", ""), []).append((number, cells))
    graph = read_graph(path.with_name(GRAPH_FILE)) if path.with_name(GRAPH_FILE).is_file() else DomainGraph()
    reviews = [
        _review(result, rows.pop(str(result.review.row)), graph, path)
        for result in read_results(path.with_name(REVIEWS))
        if str(result.review.row) in rows
    ]
    for row, ((number, _), *_) in rows.items():
        raise InputError(f'On line {number} of {path}, "{row}" is not a row of {REVIEWS}; correct that line.')
    return reviews


def _rows(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """With the numbers that a spreadsheet gives them."""
    lines = list(read_lines(path))
    try:
        header, *rows = csv.reader(lines, delimiter=find_delimiter(lines[:1]))
    except csv.Error as error:
        raise InputError(f"{path} cannot be read ({error}); correct it there.") from error
    for number, row in enumerate(rows, start=2):
        if any(map(str.strip, row)):
            yield number, {name.strip().lower(): cell.strip() for name, cell in zip(header, row, strict=False)}


def _review(
    result: Result, rows: Sequence[tuple[int, Mapping[str, str]]], graph: DomainGraph, path: Path
) -> LabelledReview:
    text, listed = result.review.text, list[Statement]()
    for number, cells in (row for row in rows if row[1].get("quote")):
        try:
            statement = _statement(cells, result)
            if any(statement.span.overlaps(other.span) for other in listed):
                raise ValueError(f'"{cells["quote"]}" overlaps the quote of an earlier line')
        except ValueError as error:
            raise InputError(f"On line {number} of {path}, {error}; correct that line.") from error
        listed.append(statement)
    # The table never had what the graph hides, so that was not deleted from it.
    hidden = [
        stored
        for stored in result.said
        if any(node and node.hidden for node in graph.place(stored, text))
        and not any(stored.span.overlaps(other.span) for other in listed)
    ]
    statements = tuple(map(LabelledStatement.of, sorted(listed + hidden, key=lambda statement: statement.span)))
    return LabelledReview(text, (), (), False, statements=statements, has_aspects=False, columns=result.review.columns)


def _statement(cells: Mapping[str, str], result: Result) -> Statement:
    """Offsets that were edited say where it is. Otherwise its quote does, if that was."""
    text, quote, offsets = result.review.text, cells["quote"], (cells.get("start", ""), cells.get("end", ""))
    stored = next((s.span for s in result.said if (str(s.span.start), str(s.span.end)) == offsets), None)
    place: Mapping[str, object] = {"text": quote if quote in text else quote.removeprefix("'")}
    if any(offsets) and (stored is None or _is_quote_of(quote, text, stored)):
        place = {
            name: int(cell) if cell.isdecimal() else cell for name, cell in zip(("start", "end"), offsets, strict=True)
        }
    if (request := cells.get("request", "").lower()) not in _BOOLEANS:
        raise ValueError(f'the request "{cells["request"]}" is neither true nor false')
    statement = Statement.from_dict(
        {**place, "polarity": cells.get("polarity", ""), "request": _BOOLEANS[request]}, text
    )
    return replace(statement, overall=any(s.overall and s.span.overlaps(statement.span) for s in result.said))


def _is_quote_of(quote: str, text: str, span: Span) -> bool:
    """The table shows whole characters for the HTML codes that a span touches, so only letters are compared."""
    spans = [span, *(code for found in _CODE.finditer(text) if (code := Span(*found.span())).overlaps(span))]
    stretch = text[min(spans).start : max(each.end for each in spans)]
    shown = _CODE.sub(lambda code: "" if code[0].startswith("<") else html.unescape(code[0]), stretch)
    return list(filter(str.isalnum, shown)) == list(filter(str.isalnum, quote))
