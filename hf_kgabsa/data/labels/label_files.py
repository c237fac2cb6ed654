"""A user's own labels: CoNLL, SemEval XML, corrected results or a Hub data set. A bad row is named."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from hf_kgabsa.data.labels.labelled import LabelledReview, LabelledStatement, read_semeval_xml
from hf_kgabsa.data.labels.statement_tables import is_statement_table, read_statement_table
from hf_kgabsa.data.labels.tags import TAG, parsed_tag, tagged_review
from hf_kgabsa.data.results import Result, read_results
from hf_kgabsa.data.review_files import read_lines
from hf_kgabsa.errors import InputError
from hf_kgabsa.models.spans import Mention

_TAG_COLUMNS = ("tags", "ner_tags", "labels")


def read_label_file(path: Path) -> list[LabelledReview]:
    suffix = path.suffix.lower()
    if suffix in (".jsonl", ".json", ".ndjson"):
        return _read_corrected(path)
    if is_statement_table(path):
        return read_statement_table(path)
    if suffix == ".csv":
        raise InputError(
            f'{path} is a table; for categories pass `task="categories"`, and for aspects name CoNLL or JSON Lines.'
        )
    if suffix != ".xml":
        return _read_conll(path)
    try:
        return read_semeval_xml(path)
    except ElementTree.ParseError as error:
        raise InputError(f"{path} is not well-formed XML ({error}); correct it there.") from error
    except ValueError as error:
        raise InputError(f"In {path} {error}; correct that sentence.") from error


def read_label_rows(rows: Iterable[Mapping[str, Any]], name: str) -> list[LabelledReview]:
    """Rows with `tokens` and `tags`, or with `text` and `mentions`. Labels are names, not numbers."""
    reviews = []
    for number, row in enumerate(rows, start=1):
        try:
            if "tokens" in row and (column := next((c for c in _TAG_COLUMNS if c in row), None)):
                reviews.append(tagged_review(row["tokens"], row[column]))
            elif "text" in row and "mentions" in row:
                mentions = tuple(Mention.from_dict(mention, row["text"]) for mention in row["mentions"])
                reviews.append(LabelledReview(row["text"], mentions))
            else:
                raise InputError(
                    f"{name} has the columns {', '.join(row)}; it needs tokens and tags, or text and mentions."
                )
        except InputError:
            raise
        except (ValueError, TypeError, AttributeError) as error:
            raise InputError(f"In row {number} of {name}, {error}; correct that row.") from error
    return _opinions_known_or_not(reviews)


def _read_conll(path: Path) -> list[LabelledReview]:
    """A token a line, with its tag in the last column, and a blank line between sentences."""
    reviews = []
    lines = ((number, line.split()) for number, line in enumerate(read_lines(path), start=1))
    for is_sentence, group in itertools.groupby(lines, lambda line: bool(line[1])):
        tokens: list[str] = []
        tags: list[str] = []
        for number, cells in group if is_sentence else ():
            is_comment = cells[0].startswith("#") and not tokens and not TAG.fullmatch(cells[-1].upper())
            if not is_comment and cells[0] != "-DOCSTART-":
                try:
                    if len(cells) < 2:
                        raise ValueError(f'"{cells[0]}" is not a token and a tag, with a space or a tab between them')
                    tags.append(parsed_tag(cells[-1]).string)
                except ValueError as error:
                    raise InputError(f"On line {number} of {path}, {error}; correct that line.") from error
                tokens.append(cells[0])
        if tokens:
            reviews.append(tagged_review(tokens, tags))
    return _opinions_known_or_not(reviews)


def _corrected(result: Result, has_statements: bool) -> LabelledReview:
    labelled = has_statements and result.statements is not None
    statements = tuple(map(LabelledStatement.of, result.said)) if labelled else None
    review = result.review
    return LabelledReview(review.text, tuple(result.mentions), statements=statements, columns=review.columns)


def _read_corrected(path: Path) -> list[LabelledReview]:
    results = [result for result in read_results(path) if not result.review.skipped]
    # A model with no statement heads writes empty lists too, so only a statement shows that they are labelled.
    has_statements = any(result.statements for result in results)
    reviews = [_corrected(result, has_statements) for result in results]
    unlabelled = [(r.text, m.span) for r in reviews for m in r.mentions if m.polarity is None]
    if 0 < len(unlabelled) < sum(len(review.mentions) for review in reviews):
        text, span = unlabelled[0]
        aspect = text[span.start : span.end]
        raise InputError(f'A mention of "{aspect}" in {path} has no "polarity", though others do; give it one.')
    return _opinions_known_or_not(reviews)


def _opinions_known_or_not(reviews: Sequence[LabelledReview]) -> list[LabelledReview]:
    """Where no review has an opinion, they were not labelled."""
    paired = any(mention.opinions for review in reviews for mention in review.mentions)
    unpaired = any(review.unpaired_opinions for review in reviews)
    return [
        replace(r, has_opinions=paired, unpaired_opinions=r.unpaired_opinions if unpaired else None) for r in reviews
    ]
