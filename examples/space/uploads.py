"""What a visitor uploads or types: checking it against the page's limits, and wording its faults for the page."""

import re
from pathlib import Path

from hf_kgabsa import InputError, ReviewFile, UnclearChoice

MAX_BYTES, MAX_ROWS, MAX_CHARACTERS, MAX_CATEGORIES = 2_000_000, 2000, 2_000_000, 20
LIMITS = f"{MAX_BYTES // 10**6} MB, {MAX_ROWS:,} rows and {MAX_CHARACTERS:,} characters of reviews"
FIELDS = {
    "part": "Sheet",
    "text_column": "Reviews",
    "rating_column": "Rating",
    "date_column": "Date",
    "date_order": "Order of dates",
    "group_by": "Group by",
}
_TOO_LARGE = (
    f"is too large for this page, which takes {LIMITS}; upload a part, or install hf-kgabsa, which takes any size."
)


def opened(file: str, part: str | None, text_column: str | None) -> ReviewFile:
    if Path(file).stat().st_size > MAX_BYTES:
        raise InputError(f"{Path(file).name} {_TOO_LARGE}")
    return ReviewFile(Path(file), text_column, part=part)


def previewed(file: str, part: str | None) -> tuple[ReviewFile, str | None]:
    """The file, and its column of reviews if one is evident."""
    try:
        return (reviews := opened(file, part, None)), reviews.text_column
    except UnclearChoice as unclear:
        if unclear.option != "text_column":
            raise
        return opened(file, part, unclear.choices[0]), None


def count_rows(reviews: ReviewFile) -> int:
    """Stops at the first row past a limit, since a compressed file can hold far more than its size."""
    rows = characters = 0
    for review in reviews:
        rows, characters = rows + 1, characters + len(review.text)
        if rows > MAX_ROWS or characters > MAX_CHARACTERS:
            raise InputError(f"{reviews.name} {_TOO_LARGE}")
    return rows


def category_lines(typed: str) -> list[str]:
    """In a file, # starts a comment and a description may hold a colon. In a box, either is more likely a slip."""
    lines = list(filter(None, map(str.strip, typed.splitlines())))
    for line in lines:
        if line.startswith("#"):
            raise InputError(f'The category "{line[:80]}" starts with #; remove that sign, or the line.')
        if re.search(":.*:", line):
            raise InputError(f'The line "{line[:80]}" has more than one colon; write each category on its own line.')
    if len(lines) > MAX_CATEGORIES:
        raise InputError(f"There are {len(lines):,} categories; keep at most {MAX_CATEGORIES}.")
    return lines


def worded(error: InputError, file: str) -> str:
    """With the page's fields for the library's options, and without the server's folders."""

    def field(option: str, value: str | None) -> str:
        words = (
            f"the {FIELDS[option]} field"
            if option in FIELDS
            else f"the installed package's {option.replace('_', ' ')} option"
        )
        return f"{value} in {words}" if value else words

    return error.worded(field).replace(file, Path(file).name)
