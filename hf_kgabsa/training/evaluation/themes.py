"""Scoring themes, categories and complaints on whole reviews, through the path that `kgabsa analyze` takes."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

from hf_kgabsa.analysis.folder import GRAPH, REVIEWS
from hf_kgabsa.analysis.run import analyze_file
from hf_kgabsa.data.labels.labelled import CategorisedReview
from hf_kgabsa.data.public.theme_sets import LEAST_WORDS
from hf_kgabsa.data.results import read_results
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.knowledge.graph_files import read_graph
from hf_kgabsa.models.categories import Category
from hf_kgabsa.training.evaluation.scores import Scores, f1_of

LARGEST_THEMES = 25
LEVELS = ("theme", "category")

# For each review, its set of (name, polarity).
Labels = Sequence[Set[tuple[str, str]]]
# For each name, its set of (review's position, polarity).
_ByName = dict[str, set[tuple[int, str]]]


@dataclass(frozen=True)
class Findings:
    """
    What a system found in each review.

    Args:
        complains: Whether it has a negative statement, with a theme or without.
        categories: None for a system that takes no categories.
    """

    themes: Labels
    complains: Sequence[bool]
    categories: Labels | None = None


def theme_f1(found: Labels, gold: Labels, complaints_only: bool = False) -> Scores:
    """
    How right an analyst's counts would be, had they sorted the themes into their own categories.

    The 25 themes with the most reviews are each filed under one category or none, so as to maximise micro-F1 on the
    even reviews. That filing is scored on the odd reviews; then the halves change places, and the counts are pooled.

    Args:
        found: For each review, its set of (theme, polarity). Neutral is left out.
        gold: The same, with people's categories.
        complaints_only: Leave out praise too, for a set that does not label it.

    Returns:
        Precision, recall and F1, with their counts.

    Examples:
        >>> theme_f1([{("crew", "negative")}] * 2, [{("staff", "negative")}] * 2)["f1"]
        1.0
    """
    found, gold = _counted(found, gold, complaints_only)
    sizes = Counter(name for labels in found for name in {name for name, _ in labels})
    largest = sorted(sizes, key=lambda name: (-sizes[name], name))[:LARGEST_THEMES]
    even, odd = ((_by_name(found[half::2]), _by_name(gold[half::2])) for half in (0, 1))
    both_ways = (_counts(_best_filing(largest, *one), *other) for one, other in ((even, odd), (odd, even)))
    return f1_of(*map(sum, zip(*both_ways, strict=True)))


def category_f1(found: Labels, gold: Labels, complaints_only: bool = False) -> Scores:
    """
    Micro-F1 over (review, category, polarity). Its arguments and result are those of `theme_f1`.

    Examples:
        >>> category_f1([{("food", "negative"), ("price", "negative")}], [{("food", "negative")}])["precision"]
        0.5
    """
    named, wanted = map(_by_name, _counted(found, gold, complaints_only))
    return f1_of(*_counts({name: name for name in named}, named, wanted))


def complaints_found(complains: Sequence[bool], reviews: Sequence[CategorisedReview]) -> Scores:
    """
    The share of reviews in which a complaint is found: of those with one or two stars, and of those with five.

    Args:
        complains: For each review, whether it has a negative statement.
        reviews: Only those of eight words or more count.

    Returns:
        `low_stars` and `five_stars`, each with `share` and `reviews`, and the `distance` between the two shares.
        A share of no reviews is None, and then so is the distance.

    Examples:
        >>> complaints_found([True], [CategorisedReview("It shuts down each time that I open it.", rating=1)])
        {'low_stars': {'share': 1.0, 'reviews': 1}, 'five_stars': {'share': None, 'reviews': 0}, 'distance': None}
    """
    rated = [
        (review.rating, found)
        for review, found in zip(reviews, complains, strict=True)
        if review.rating is not None and len(review.text.split()) >= LEAST_WORDS
    ]
    low, five = [found for stars, found in rated if stars <= 2], [found for stars, found in rated if stars == 5]
    return {
        "low_stars": {"share": sum(low) / len(low) if low else None, "reviews": len(low)},
        "five_stars": {"share": sum(five) / len(five) if five else None, "reviews": len(five)},
        "distance": sum(low) / len(low) - sum(five) / len(five) if low and five else None,
    }


def score_findings(findings: Findings, reviews: Sequence[CategorisedReview]) -> Scores:
    """`theme`, `category` and `complaints`: those that the reviews have labels for. Without praise, none is scored."""
    gold, scores = [review.labels for review in reviews], {}
    complaints_only = all(polarity != "positive" for labels in gold for _, polarity in labels)
    if any(gold):
        scores["theme"] = theme_f1(findings.themes, gold, complaints_only)
        if findings.categories is not None:
            scores["category"] = category_f1(findings.categories, gold, complaints_only)
    if any(review.rating is not None for review in reviews):
        scores["complaints"] = complaints_found(findings.complains, reviews)
    return scores


def score_reviews(reviews: Sequence[CategorisedReview], **options: Any) -> Scores:
    """
    Analyses the reviews with the bare names of their categories, and gives `score_findings`.

    Args:
        options: Those of `analyze_file`, such as `model`.

    Examples:
        >>> score_reviews(load_theme_set("shoes", "dev"))["theme"]["f1"]
    """
    names = sorted({name for review in reviews for name, _ in review.labels})
    return score_findings(analyze_texts((review.text for review in reviews), names, **options), reviews)


def mean_f1(scores: Mapping[str, Scores]) -> dict[str, float]:
    """Theme F1 and category F1, each as a mean over the data sets that have it."""
    f1 = {level: [its[level]["f1"] for its in scores.values() if level in its] for level in LEVELS}
    return {level: mean(values) for level, values in f1.items() if values}


def analyze_texts(texts: Iterable[str], categories: Iterable[str] = (), **options: Any) -> Findings:
    """
    Analyses the texts as a file of their own, in a temporary folder.

    Args:
        categories: Bare names, as for `--categories`.
        options: Those of `analyze_file`, such as `model`.

    Examples:
        >>> analyze_texts(["The bed was hard."], ["comfort"]).complains
        [True]
    """
    with TemporaryDirectory() as temporary:
        reviews, out = ReviewFile(write_texts(texts, Path(temporary)), "text"), Path(temporary, "out")
        analyze_file(reviews, out, categories=list(map(Category, categories)), **options)
        return read_findings(out)


def write_texts(texts: Iterable[str], folder: Path) -> Path:
    """A file of reviews in `folder`, with the one column `text`."""
    path = folder / "texts.jsonl"
    path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts), encoding="utf-8")
    return path


def read_findings(folder: Path) -> Findings:
    """From an analysis folder of any release. A hidden theme counts as none."""
    graph, themes, complains, categories = read_graph(folder / GRAPH), [], [], []
    for result in read_results(folder / REVIEWS):
        placed = [(graph.place(statement, result.review.text).theme, statement.polarity) for statement in result.said]
        themes.append({(theme.name, polarity) for theme, polarity in placed if theme and polarity and not theme.hidden})
        complains.append(any(polarity == "negative" for _, polarity in placed))
        categories.append({(name, verdict.polarity) for name, verdict in result.categories.items() if verdict})
    return Findings(themes, complains, categories)


def _counted(found: Labels, gold: Labels, complaints_only: bool) -> tuple[Labels, Labels]:
    if len(found) != len(gold):
        raise ValueError(f"There are findings for {len(found)} reviews, and labels for {len(gold)}.")
    kept = {"negative"} if complaints_only else {"negative", "positive"}
    found, gold = ([{label for label in labels if label[1] in kept} for labels in side] for side in (found, gold))
    return found, gold


def _by_name(reviews: Labels) -> _ByName:
    by_name: _ByName = {}
    for position, labels in enumerate(reviews):
        for name, polarity in labels:
            by_name.setdefault(name, set()).add((position, polarity))
    return by_name


def _best_filing(themes: Sequence[str], found: _ByName, gold: _ByName) -> dict[str, str | None]:
    """Makes the one move of a theme, to a category or to none, that raises F1 most; until no move raises it."""

    def f1(filing: Mapping[str, str | None]) -> float:
        return f1_of(*_counts(filing, found, gold))["f1"]

    filing: dict[str, str | None] = {}
    while True:
        moves = (filing | {theme: category} for theme in themes for category in (None, *sorted(gold)))
        if (best := max((filing, *moves), key=f1)) is filing:
            return filing
        filing = best


def _counts(filing: Mapping[str, str | None], found: _ByName, gold: _ByName) -> tuple[int, int, int]:
    """Correct, predicted and gold. Two themes under one category count once in a review."""
    filed: _ByName = {}
    for theme, category in filing.items():
        if category is not None:
            filed.setdefault(category, set()).update(found.get(theme, ()))
    correct = sum(len(items & gold.get(category, set())) for category, items in filed.items())
    return correct, sum(map(len, filed.values())), sum(map(len, gold.values()))
