"""Cutting a text into sentences of words, and a long sentence into windows, with every offset kept."""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from .spans import Span

# With a pivot token after every word, a window of 64 words still fits 512 positions.
MAX_WINDOW_WORDS = 64
_MAX_HEADING_WORDS = 6
# The widths at which forms and mail programs wrap lines, and how many full lines in a row show that one did.
_WRAP_WIDTHS, _LEAST_WRAPS = range(24, 101), 3

_LETTERS = r"[^\W_]*(?:[\u0300-\u036f\u00ad][^\W_]*)*"
_EMOJI = r"[\u2600-\u27bf\u2b50\U0001f300-\U0001f3fa\U0001f400-\U0001faff]"
_APOSTROPHE = r"(?:['’`´]|&\#0?39;|&\#x27;|&apos;)"
# What matches nothing (spaces, control characters, skin tones) is not shown to the model.
_TOKEN = re.compile(
    rf"""(?![ ])(?:  # Spaces are passed over at once, and the commonest tokens come first.
         [^\W\d_]{_LETTERS}
       | (?P<stop> [\n\r\v\f\x85\u2028\u2029|•] | </?(?:br|p|div|li|ul|ol|h\d)\s*/?> )
       | (?P<markup> </?(?:a|b|i|u|em|strong|span)(?:\s+\w+=[^<>]{{0,300}})?> | &nbsp; )
       | {_APOSTROPHE}(?:s|t|re|ve|ll|d|m)\b
       | &(?:amp|quot|apos|lt|gt|\#\d{{1,6}}|\#x[\da-f]{{1,5}});
       | \d+(?:[.,:]\d+)+
       | \d{_LETTERS}
       | (?P<emoji> {_EMOJI} )
       | [!-/:-@\[-`{{-~‘’“”–—…£€])""",
    re.VERBOSE | re.IGNORECASE,
)
_PLAIN_PUNCTUATION = str.maketrans({"’": "'", "‘": "'", "`": "'", "´": "'", "“": '"', "”": '"', "–": "-", "—": "-"})
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_ENDINGS = frozenset(".!?…")
_CLOSERS = frozenset("\"')]")
_LAST = _ENDINGS | _CLOSERS
_ABBREVIATIONS = frozenset(["mr", "mrs", "ms", "dr", "st", "vs", "approx", "incl", "esp"])
# Texts share most of their words' offsets, and making a span takes longer than finding its word.
_shared_span = lru_cache(maxsize=2**15)(Span)


@dataclass(frozen=True)
class Sentence:
    """Words as the model reads them (entities decoded, quotes straightened), and where each stands in the text."""

    words: tuple[str, ...]
    offsets: tuple[Span, ...]

    @property
    def span(self) -> Span:
        return Span(self.offsets[0].start, self.offsets[-1].end)

    def characters(self, words: Span) -> Span:
        """The code points that a range of words covers."""
        return Span(self.offsets[words.start].start, self.offsets[words.end - 1].end)

    def words_in(self, characters: Span) -> Span | None:
        """The range of words that a range of code points touches."""
        touched = [i for i, offset in enumerate(self.offsets) if offset.overlaps(characters)]
        return Span(touched[0], touched[-1] + 1) if touched else None


@dataclass(frozen=True)
class Window:
    """
    As much of a sentence as the model reads at once.

    Args:
        core: It answers for what starts among these words.
        heading: The words that it stands under, such as "Cons :". A tagger of statements reads them first.
    """

    sentence: Sentence
    core: Span
    heading: tuple[str, ...] = ()


def split_sentences(text: str, emoji: bool = True) -> list[Sentence]:
    """Split at full stops, line breaks, `<br />`, bullets and bars. An emoji is a word, unless `emoji` is False."""
    sentences: list[Sentence] = []
    words: list[str] = []
    offsets: list[Span] = []

    def close() -> None:
        if words:
            sentences.append(Sentence(tuple(words), tuple(offsets)))
            words.clear()
            offsets.clear()

    for match in _TOKEN.finditer(text):
        if match.lastgroup == "stop":
            close()
        elif match.lastgroup is None or (emoji and match.lastgroup == "emoji"):
            word = match.group()
            if not word.isalnum():
                word = (html.unescape(word) or word).translate(_PLAIN_PUNCTUATION)
            if words and words[-1] in _LAST and _starts_sentence(words, word, spaced=match.start() > offsets[-1].end):
                close()
            words.append(word)
            offsets.append(_shared_span(*match.span()))
    close()
    return sentences


def _starts_sentence(before: list[str], word: str, spaced: bool) -> bool:
    if word in _ENDINGS or word in ",;:)]" or (word in _CLOSERS and not spaced):
        return False
    last = len(before) - (2 if before[-1] in _CLOSERS and len(before) > 1 else 1)
    ending, previous = before[last], before[last - 1] if last else ""
    if ending not in _ENDINGS:
        return False
    if ending in "!?":
        return True
    if ending == "…" or previous == ".":
        return word[0].isupper()
    if previous.lower() in _ABBREVIATIONS or (len(previous) == 1 and previous.isalpha() and before[last - 2] == "."):
        return False
    return spaced or (word.istitle() and len(previous) > 1)


def windows_of(text: str, emoji: bool = True) -> list[Window]:
    return [window for sentence in split_sentences(text, emoji) for window in split_windows(sentence, MAX_WINDOW_WORDS)]


def unwrapped(text: str, columns: Sequence[tuple[str, int]] = ()) -> str:
    """
    The text with spaces for the line breaks that only wrap it at a fixed width, so with the same offsets.

    A line is full if the next word would have made it longer than its neighbours. Several in a row were wrapped,
    unless the next lines mostly begin as a sentence does. The break before one of `columns` always stays.
    """
    if len(lines := text.splitlines(keepends=True)) <= _LEAST_WRAPS:
        return text
    widths, cells = [len(line.rstrip()) for line in lines], {start for _, start in columns}
    end, full = 0, []
    for index, following in enumerate(lines[1:]):
        end += len(lines[index])
        word = (following.split(maxsplit=1) or [""])[0]
        margin = max((w for w in widths[max(0, index - 1) : index + 2] if w in _WRAP_WIDTHS), default=0)
        # Less a little, since the letters of a form differ in width.
        is_full = widths[index] in _WRAP_WIDTHS and widths[index] + 1 + len(word) >= 0.9 * margin
        full.append(is_full and end not in cells and word.lstrip("(\"'$")[:1].isalnum())
    for is_full, group in groupby(range(len(full)), full.__getitem__):
        run = list(group) if is_full else []
        if len(run) >= _LEAST_WRAPS and 2 * sum(lines[index + 1].split()[0].istitle() for index in run) < len(run):
            for index in run:
                lines[index] = lines[index].rstrip().ljust(len(lines[index]))
    return "".join(lines)


def text_windows(texts: Sequence[str], boilerplate: Sequence[str] = (), emoji: bool = True) -> list[list[Window]]:
    """The windows of each text, less those that are boilerplate."""
    ignored = {window.sentence.words for text in boilerplate for window in windows_of(text, emoji=False)}
    return [[w for w in windows_of(text, emoji) if not (ignored and _without_emoji(w) in ignored)] for text in texts]


def _without_emoji(window: Window) -> tuple[str, ...]:
    words = window.sentence.words
    return words if "".join(words).isascii() else tuple(word for word in words if not is_emoji(word))


def is_emoji(word: str) -> bool:
    return len(word) == 1 and unicodedata.category(word) == "So"


def with_headings(windows: Sequence[Window], text: str, columns: Sequence[tuple[str, int]] = ()) -> list[Window]:
    """
    A few words and a colon at the start of a sentence head the sentences after it, up to a blank line.

    Args:
        columns: The name and first offset of each cell that `text` was joined from. The name heads its cell.
    """
    headed, cells, end = [], sorted(columns, key=lambda column: column[1]), 0
    heading: tuple[str, ...] = ()
    of_cell = heading
    for window in windows:
        words, span = window.sentence.words, window.sentence.span
        if _BLANK_LINE.search(text, end, span.start):
            heading = of_cell
        while cells and cells[0][1] <= span.start:
            heading = of_cell = _column_heading(cells.pop(0)[0])
        own = next((words[: i + 1] for i, word in enumerate(words[: _MAX_HEADING_WORDS + 1]) if i and word == ":"), ())
        headed.append(replace(window, heading=heading) if heading and not own else window)
        heading, end = own or heading, span.end
    return headed


def headed_text(text: str, columns: Sequence[tuple[str, int]]) -> str:
    """The text with its columns' names written into it, where `with_headings` finds them without being told."""
    for name, start in sorted(columns, key=lambda column: -column[1]):
        text = f"{text[:start]}{' '.join(_column_heading(name))} {text[start:]}"
    return text


def _column_heading(name: str) -> tuple[str, ...]:
    words = [word for sentence in split_sentences(name) for word in sentence.words if word.isalnum()]
    return (*words[:_MAX_HEADING_WORDS], ":")


def split_windows(sentence: Sentence, size: int) -> Iterator[Window]:
    """Overlapping windows of at most `size` words, whose cores cover each word once."""
    count, margin = len(sentence.words), size // 4
    core_start = 0
    while core_start < count:
        start = max(0, core_start - margin)
        end = min(count, start + size)
        core_end = end if end == count else end - margin
        part = Sentence(sentence.words[start:end], sentence.offsets[start:end])
        yield Window(part, Span(core_start - start, core_end - start))
        core_start = core_end
