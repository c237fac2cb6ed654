"""The lines of `reviews.jsonl`: writing them, and reading them back after a person may have corrected them."""

from __future__ import annotations

import json
import math
from collections.abc import Container, Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from hf_kgabsa.data.review_files import Review, read_lines
from hf_kgabsa.errors import InputError
from hf_kgabsa.models.categorising import Verdict, stored_verdicts
from hf_kgabsa.models.spans import Mention, Statement

REVIEWS = "reviews.jsonl"
# Legal inside a JSON string, but many readers take them for the end of a line.
_LINE_SEPARATORS = {"\x85": r"\u0085", "\u2028": r"\u2028", "\u2029": r"\u2029"}


class Result(NamedTuple):
    """`categories` is empty if none were asked for. Without `statements`, the mentions stand in for them."""

    review: Review
    mentions: Sequence[Mention]
    categories: Mapping[str, Verdict | None] = {}
    statements: Sequence[Statement] | None = None

    @property
    def said(self) -> Sequence[Statement]:
        """The statements, or their stand-ins."""
        return list(map(Statement.standing_in, self.mentions)) if self.statements is None else self.statements


def result_line(result: Result) -> bytes:
    review, mentions, categories, _ = result
    record: dict[str, Any] = {"row": review.row, "id": review.id, "text": review.text}
    optional = {"group": review.group, "date": review.date, "rating": review.rating, "file": review.file}
    record |= {key: value for key, value in optional.items() if value is not None}
    if review.columns:
        record["columns"] = dict(review.columns)
    record["mentions"] = [mention.to_dict(review.text) for mention in mentions]
    record["statements"] = [statement.to_dict(review.text) for statement in result.said]
    if categories:
        record["categories"] = stored_verdicts(categories)
    if review.skipped:
        record["skipped"] = review.skipped
    line = json.dumps(record, ensure_ascii=False) + "\n"
    for separator, escape in _LINE_SEPARATORS.items():
        line = line.replace(separator, escape)
    return line.encode(errors="backslashreplace")  # Half of a surrogate pair becomes its JSON escape.


def read_results(path: Path, only: Container[int] | None = None) -> Iterator[Result]:
    """With `only`, just the results that have those places among them all, counted from 0."""
    lines = (each for each in enumerate(read_lines(path), start=1) if each[1].strip())
    for place, (number, line) in enumerate(lines):
        if only is None or place in only:
            try:
                yield _parse(json.loads(line), number)
            except json.JSONDecodeError as error:
                raise InputError(f"Line {number} of {path} is not JSON ({error.msg}); correct that line.") from error
            except (AttributeError, KeyError, TypeError) as error:
                raise InputError(
                    f'Line {number} of {path} needs a "text" and a list of "mentions", as kgabsa analyze writes them.'
                ) from error
            except (OverflowError, ValueError) as error:
                raise InputError(f"On line {number} of {path}, {error}; correct that line.") from error


def _parse(record: dict[str, Any], number: int) -> Result:
    text = record["text"]
    if not isinstance(text, str):
        raise TypeError
    identifier, group, day, file = (
        None if record.get(key) is None else str(record[key]) for key in ("id", "group", "date", "file")
    )
    rating = None if record.get("rating") is None else float(record["rating"])
    rating = rating if rating is not None and math.isfinite(rating) else None  # pandas writes NaN for a blank.
    columns = tuple((name, int(start)) for name, start in (record.get("columns") or {}).items())
    skipped = str(record["skipped"]) if record.get("skipped") else None
    review = Review(
        int(record.get("row", number)),
        identifier,
        text,
        group,
        skipped,
        day and _checked_date(day),
        rating,
        file,
        columns,
    )
    mentions, judged = (
        [Mention.from_dict(mention, text) for mention in record["mentions"]],
        record.get("categories") or {},
    )
    verdicts = {name: Verdict.from_dict(v, text) if v else None for name, v in judged.items()}
    return Result(review, mentions, verdicts, _statements(record.get("statements"), text))


def _statements(records: Sequence[Mapping[str, Any]] | None, text: str) -> list[Statement] | None:
    # Stand-ins are made anew from the mentions, so that a correction to those counts.
    if records is None or any(record.get("stands_in") for record in records):
        return None
    return [Statement.from_dict(record, text) for record in records]


def _checked_date(day: str) -> str:
    try:
        return date.fromisoformat(day.strip()).isoformat()
    except ValueError:
        raise ValueError(f'the date "{day[:40]}" is neither a day written as YYYY-MM-DD nor "" for none') from None
