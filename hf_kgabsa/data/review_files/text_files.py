"""Text from a file that may be gzipped, with a message for each way in which that fails."""

from __future__ import annotations

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from hf_kgabsa.errors import InputError

MAX_ROW_CHARACTERS = 20_000_000
_HEAD_BYTES = 4_000_000
_ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "cp1252": "cp1252"}


def choose_encoding(path: Path, asked: str | None) -> tuple[str | None, list[str]]:
    """The one `asked` for, or else the one of UTF-8, UTF-16 and cp1252 that the file's start is in; and any note."""
    with _opened(path) as raw:
        head = raw.read(_HEAD_BYTES)
    if asked:
        is_overruled = head.startswith(codecs.BOM_UTF8) and not re.match(r"utf.?8", asked, re.IGNORECASE)
        doubt = f"{path.name} is marked as UTF-8, but is read as {asked}. If letters look wrong, leave out `encoding`."
        return asked, [doubt] * is_overruled
    from charset_normalizer import from_bytes

    if len(head) == _HEAD_BYTES:  # It must not end inside a character.
        head = head[: next((end for end in range(len(head), 0, -2) if head[end - 2 : end].isascii()), None)]
    # These settings ask only which encoding decodes. Judged by how tidy it looks, some valid UTF-8 passes for cp1252.
    settings: dict[str, Any] = {"steps": 1, "chunk_size": 1, "threshold": 100.0, "language_threshold": 2.0}
    match = from_bytes(head, cp_isolation=list(_ENCODINGS), preemptive_behaviour=False, **settings).best()
    if match is None or match.encoding == "utf_8":
        return None, []
    name = _ENCODINGS[match.encoding]
    return name, [f"Reading {path.name} in the encoding {name}. To choose another, pass `encoding`."]


@contextmanager
def open_text(path: Path, encoding: str | None = None) -> Iterator[TextIO]:
    """Line ends are left as they are. UTF-8's byte order mark is no part of the text, in any encoding."""
    try:
        with _opened(path) as raw:
            raw.read(3 if raw.peek(3).startswith(codecs.BOM_UTF8) else 0)
            with io.TextIOWrapper(raw, encoding or "utf-8", newline="") as file:
                yield file
    except LookupError:
        raise InputError(f'"{encoding}" is not an encoding; pass one such as cp1252 or utf-16 to `encoding`.') from None
    except UnicodeError:
        raise InputError(
            f"{path} is not text in the encoding {encoding or 'UTF-8'}; save it as UTF-8. For a file of reviews, "
            'you can name its encoding, as in `encoding="cp1252"` or `encoding="utf-16-le"`.'
        ) from None


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as raw:
            yield raw
    except FileNotFoundError:
        raise InputError(f"{path} does not exist; check its name and folder.") from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path} is cut short, damaged or not gzip; copy or compress it again.") from error
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}); name a file that you can open.") from error


def opening(text: str) -> str:
    """The start of a file, less a byte order mark."""
    if "\0" in text[:4]:  # UTF-16 with no such mark decodes as UTF-8, with a null beside each letter.
        raise UnicodeError
    return text.removeprefix("\ufeff")


def read_lines(path: Path, encoding: str | None = None, bounded: bool = False) -> Iterator[str]:
    """Lines with their endings. If `bounded`, an overlong one is refused before it can fill the memory."""
    size = MAX_ROW_CHARACTERS + 1 if bounded else -1
    with open_text(path, encoding) as file:
        for index, line in enumerate(iter(lambda: file.readline(size), "")):
            if len(line) == size:
                raise InputError(
                    f"{path} has a line of over {MAX_ROW_CHARACTERS:,} characters; "
                    "remove it, or save the file with a review a row."
                )
            if text := line if index else opening(line):
                yield text
