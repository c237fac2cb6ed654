"""The files that edges come in: ConceptNet's dump, SenticNet's Python file and its TSV, and a plain edge list."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from hf_kgabsa.delimiters import find_delimiter
from hf_kgabsa.knowledge.sources.source_files import Lines

# Head, relation, tail.
Triple = tuple[str, str, str]

RELATED_TO = "RelatedTo"
_SEMANTICS = [f"semantics{number}" for number in range(1, 6)]
_LINES_BEFORE_THE_DATA = 20
# Not Python's grammar: the distributed file has apostrophes inside its quotes.
_SENTICNET_ENTRY = re.compile(r"""senticnet\[['"](.+?)['"]\] = \[['"](.+)['"]\]""")
_SENTICNET_COMMA = re.compile(r"""['"], ?['"]""")


def plain(term: str) -> str:
    """A term as sources are indexed: in lower case, with single spaces."""
    return " ".join(term.replace("_", " ").lower().split())


def read_triples(lines: Lines) -> Iterator[Triple]:
    """The English edges of a file in any of the formats. Raises ValueError at a line that does not fit."""
    top = list(islice(lines, _LINES_BEFORE_THE_DATA))
    for position, (_, line) in enumerate(top):
        if line.startswith("/a/["):
            return _conceptnet(chain(top[position:], lines))
        if line.startswith("senticnet"):
            return _senticnet(chain(top[position:], lines))
        separator = find_delimiter([line])
        header = [plain(cell) for cell in _cells(line, separator)]
        if {"head", "tail"} <= set(header) or {"concept", *_SEMANTICS} <= set(header):
            return _table(chain(top[position + 1 :], lines), header, separator)
    raise ValueError('it is not ConceptNet\'s dump, SenticNet, or a table with the columns "head" and "tail"')


def _conceptnet(lines: Lines) -> Iterator[Triple]:
    for number, line in lines:
        cells = line.split("\t")
        if len(cells) != 5 or not cells[4].rstrip().endswith("}"):
            raise ValueError(f"line {number} is cut short, or is not a ConceptNet assertion")
        _, relation, head, tail, _ = cells
        if head.startswith("/c/en/") and tail.startswith("/c/en/"):
            yield plain(head.split("/")[3]), relation.removeprefix("/r/"), plain(tail.split("/")[3])


def _senticnet(lines: Lines) -> Iterator[Triple]:
    for number, line in lines:
        if line.startswith("#") or line.split() == ["senticnet", "=", "{}"]:
            continue
        entry = _SENTICNET_ENTRY.fullmatch(line.strip())
        values = _SENTICNET_COMMA.split(entry[2]) if entry else []
        if not entry or len(values) <= len(_SEMANTICS):
            raise ValueError(f"line {number} is cut short, or is not a SenticNet entry")
        yield from ((plain(entry[1]), RELATED_TO, plain(tail)) for tail in values[-len(_SEMANTICS) :])


def _table(lines: Lines, header: Sequence[str], separator: str) -> Iterator[Triple]:
    head, *tails = ["head", "tail"] if "head" in header else ["concept", *_SEMANTICS]
    for number, line in lines:
        cells = _cells(line, separator)
        if not any(map(str.strip, cells)) or line.startswith("# "):
            continue
        if any(map(str.strip, cells[len(header) :])):
            raise ValueError(f"line {number} has more cells than the header")
        row = dict(zip(header, cells, strict=False))
        if lacking := [column for column in (head, *tails) if column not in row]:
            raise ValueError(f'line {number} has no "{lacking[0]}", so it is cut short or broken in two')
        relation = row.get("relation", "").strip() or RELATED_TO
        yield from ((plain(row[head]), relation, plain(row[tail])) for tail in tails)


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise ValueError(f"a line is not a table's row ({error})") from error
