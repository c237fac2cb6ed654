"""`analyze`: the whole job in one call. `kgabsa analyze` only passes its flags on."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, cast

from tqdm.auto import tqdm

from hf_kgabsa.analysis import folder
from hf_kgabsa.analysis.result import Analysis
from hf_kgabsa.analysis.result.storage import OwnFolder
from hf_kgabsa.analysis.run import analyze_file
from hf_kgabsa.data.category_lists import checked_categories, read_category_list
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.knowledge.progress import Progress, no_progress
from hf_kgabsa.models.categories import Categories, Category
from hf_kgabsa.models.graph import DomainGraph

PathLike = str | os.PathLike[str]

_log = logging.getLogger(__name__)


def analyze(
    reviews: PathLike | Iterable[Any],
    text_column: str | Sequence[str] | None = None,
    *,
    id_column: str | None = None,
    group_by: str | None = None,
    rating_column: str | None = None,
    date_column: str | None = None,
    date_order: str | None = None,
    date_format: str | None = None,
    period: str | None = None,
    baseline: Analysis | PathLike | None = None,
    drop_duplicates: bool = False,
    categories: Categories | PathLike | None = None,
    model: PathLike | None = None,
    kg: DomainGraph | PathLike | None = None,
    runtime: str = "auto",
    part: str | None = None,
    encoding: str | None = None,
    delimiter: str | None = None,
    header_row: int | None = None,
    out: PathLike | None = None,
    progress: bool | Progress = True,
) -> Analysis:
    """
    Find what reviews praise, criticise and ask for, and count it by key point and theme.

    Args:
        reviews: A pandas DataFrame or Series, a `datasets.Dataset`, a list of texts, a file's path or a list of paths,
            or a Hub data set's `owner/name`.
        text_column: The column of reviews, or several. By default the evident one.
        id_column: A column that names each review.
        group_by: A column whose values are compared, or "file" for the files.
        rating_column: A column of stars or scores, for the stars that each complaint costs.
        date_column: A column of dates, for trends.
        date_order: "dmy", "mdy" or "ymd", for dates that do not show their order.
        date_format: In strftime's codes, for dates that are not recognised.
        period: "day", "week", "month", "quarter" or "year". By default one that suits the dates.
        baseline: An earlier analysis, or its folder. Its key points are kept, and compared with.
        drop_duplicates: Whether a repeated text counts once.
        categories: Your own, as a list of `name` or `name: a few words`, a mapping, or the path of a file of them.
            `Analyzer.categorize` has the forms for example sentences.
        model: A tagger's folder or Hub name. By default the one in the package.
        kg: A graph or its file, or "none" to give the model no hints. By default one is induced from the reviews.
        runtime: "torch" is float32, "onnx" is int8 on the CPU, and "auto" is half precision on a GPU, else "onnx".
        part: A workbook's sheet, a JSON array's key, or a Hub data set's split.
        encoding: That of a text file, if it is not evident.
        delimiter: What separates a text file's cells, if it is not evident.
        header_row: The number of a file's header row, from 1, if it is not evident.
        out: A folder to work in, where a stopped run resumes. By default a temporary one, until `save`.
        progress: False for no progress bars, or a function that wraps an iterable as tqdm does.

    Returns:
        The tables, the plot and the report. Under `accelerate launch`, every process but the first gets None.

    Raises:
        InputError: For a fault in the reviews or the arguments. Its message names the cure.

    Examples:
        >>> result = analyze(frame, text_column="body", group_by="shop", rating_column="stars")
        >>> result.points.head()
        >>> result.save("results")
    """
    opened = ReviewFile(
        cast(Any, reviews),
        text_column,
        id_column=id_column,
        group_by=group_by,
        rating_column=rating_column,
        date_column=date_column,
        date_order=date_order,
        date_format=date_format,
        part=part,
        encoding=encoding,
        delimiter=delimiter,
        header_row=header_row,
    )
    for note in opened.notes:
        _log.info("%s", note)
    own = OwnFolder()
    target = own.path if out is None else Path(out)
    if isinstance(kg, DomainGraph):
        kg.save(kg_file := own.path.with_name(folder.GRAPH))
        kg = kg_file
    graph, marks = folder.graph_choice(kg)
    outcome = analyze_file(
        opened,
        target,
        None if model is None else os.fspath(model),
        graph,
        marks,
        progress if callable(progress) else partial(tqdm, unit=" reviews", leave=False) if progress else no_progress,
        _categories(categories, target),
        runtime,
        period=period,
        baseline=None if baseline is None else baseline._path() if isinstance(baseline, Analysis) else Path(baseline),
        drop_duplicates=drop_duplicates,
    )
    index = cast(Any, reviews).index if hasattr(reviews, "iloc") else None
    return cast(Analysis, outcome and Analysis(own if out is None else target, outcome, index))


def _categories(given: Categories | PathLike | None, out: Path) -> list[Category]:
    if not isinstance(given, str | os.PathLike):
        return [] if given is None else checked_categories(given)
    categories = read_category_list(Path(given))
    folder.check_spared(out, Path(given))
    return categories
