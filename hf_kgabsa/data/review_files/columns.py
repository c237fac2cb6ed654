"""Which column of a user's table is which."""

from __future__ import annotations

import re
from collections.abc import Sequence

from hf_kgabsa.errors import InputError, UnclearChoice

_TEXT_NAME = re.compile(
    r"(customer|user|full)?(reviews?|comments?|feedback|body|content|text|verbatim)(text|body|content)?"
)
_PROS_OR_CONS = re.compile(
    r"(review)?(pros|cons|(dis)?likes|(dis)?liked|(dis)?advantages|positives|negatives|(posi|nega)tive(review|comment)s?)"
)
_REPLY = re.compile(
    r"\brepl(y|ies)|\b(company|owner|developer|manage(r|ment)|business|seller|merchant|host|admin|our)\b"
    r".*\b(response|answer|comment)|\b(response|answer) (from|by)\b"
)
# Columns that may be wordy, but are no reason to ask which holds the reviews.
_ABOUT_A_REVIEW = re.compile(r"\b(title|headline|subject|summary|name|address|location|product|url)\b")
_PROSE_WORDS = 4


def plain(name: str) -> str:
    """A name without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, name.casefold())) or name.strip()


def is_usual_text_name(name: str) -> bool:
    return _TEXT_NAME.fullmatch(plain(name[:1000])) is not None


def quoted(text: str, longest: int = 80) -> str:
    """A user's cell or name, fit for a message."""
    shown = " ".join(text[: 2 * longest].split())
    return f'"{shown[:longest]}..."' if len(shown) > longest else f'"{shown}"'


def listed(names: Sequence[str], most: int = 40) -> str:
    names = [name for name in names if name]
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(map(quoted, names[:most])) + rest


def find_column(file: str, columns: Sequence[str], name: str, flag: str) -> int:
    """The index of the column `name`, which may be typed in another case or with other spacing."""
    matches = [i for i, column in enumerate(columns) if column == name] or [
        i for i, column in enumerate(columns) if plain(column) == plain(name)
    ]
    if len(matches) > 1:
        raise InputError(f"{file} has {len(matches)} columns named {quoted(name)}; rename all but one.")
    if not matches:
        raise InputError(f"{file} has no column {quoted(name)}; choose one of {listed(columns)} with {flag}.")
    return matches[0]


def find_part(file: str, parts: Sequence[str], name: str, kind: str) -> str:
    """The sheet, split or array `name`, which may be typed in another case or with other spacing."""
    matches = [part for part in parts if part == name] or [part for part in parts if plain(part) == plain(name)]
    if len(matches) != 1:
        raise InputError(f"{file} has no {kind} {quoted(name)}; choose one of {listed(parts)} with `part`.")
    return matches[0]


def mean_words(cells: Sequence[str]) -> float:
    """Over the cells that are filled, since most people leave a comment box empty. Figures are no words."""
    counts = [sum(any(map(str.isalpha, word)) for word in cell[:1000].split()) for cell in cells if cell.strip()]
    return sum(counts) / max(len(counts), 1)


def evident_text_column(file: str, names: Sequence[str], rows: Sequence[Sequence[str]]) -> int:
    """The only column that is named as feedback is; or, if none is, the only one that holds prose. Never a reply."""
    if len(names) == 1:
        return 0
    cells = [[row[at] for row in rows if row[at].strip()] for at in range(len(names))]
    words = {at: mean_words(cells[at]) for at, name in enumerate(names) if not _REPLY.search(_spaced(name))}
    varied = [at for at in words if len(set(cells[at])) > len(cells[at]) / 2]
    # An open question may well get short answers.
    wordy = [at for at in varied if words[at] >= _PROSE_WORDS or (words[at] > 2 and "?" in names[at])]
    prose = [at for at in wordy if not _ABOUT_A_REVIEW.search(_spaced(names[at]))]
    # A column of figures is no feedback, whatever its name.
    may_be_text = [at for at in words if words[at] or not cells[at]]
    named = [at for at in may_be_text if is_usual_text_name(names[at])]
    sides = [at for at in may_be_text if _PROS_OR_CONS.fullmatch(plain(names[at]))]
    ends_so = [at for at in varied if words[at] > 1 and is_usual_text_name(_spaced(names[at]).rpartition(" ")[2])]
    if any(words[at] > 1 for at in named):
        choices = [at for at in named + sides if words[at] > 1] + [at for at in prose if "?" in names[at]]
    elif named or sides or ends_so:  # The first two may be empty so far, or hold single words such as "positive".
        choices = named + sides + ends_so + prose
    else:
        most = max(words.values(), default=0)
        choices = [at for at in words if words[at] > most / 2 or at in prose] if most >= 2 else []
        choices = [at for at in choices if at in prose] if prose and words[prose[0]] == most else choices
    if len(choices := sorted(set(choices))) == 1:
        return choices[0]
    likely = [names[at] for at in choices] or names
    raise UnclearChoice(
        f"It is not evident which column of {file} holds the reviews; "
        f"choose one of {listed(likely)}, or several, with `text_column`.",
        "text_column",
        likely,
    )


def _spaced(name: str) -> str:
    """The words of a name such as `replyContent` or `owner_response`."""
    return re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", name[:200]).lower()
