"""Text from a file that may be gzipped, with a message for each way in which that fails."""

from __future__ import annotations

import codecs
import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from hf_kgabsa.errors import InputError

MAX_ROW_CHARACTERS = 20_000_000


@contextmanager
def open_text(path: Path, encoding: str | None = None) -> Iterator[TextIO]:
    """Line ends are left as they are. UTF-8's byte order mark overrules `encoding`."""
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as raw:
            if raw.peek(3).startswith(codecs.BOM_UTF8):
                encoding = None
            with io.TextIOWrapper(raw, encoding or "utf-8", newline="") as file:
                yield file
    except FileNotFoundError:
        raise InputError(f"{path} does not exist; check its name and folder.") from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path} is cut short, damaged or not gzip; copy or compress it again.") from error
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}); name a file that you can open.") from error
    except LookupError:
        raise InputError(f'"{encoding}" is not an encoding; pass one such as cp1252 or utf-16 to --encoding.') from None
    except UnicodeError:
        raise InputError(
            f"{path} is not text in the encoding {encoding or 'UTF-8'}; save it as UTF-8. For a file of reviews, "
            "you can name its encoding, as in --encoding cp1252 (Excel's CSV) or --encoding utf-16."
        ) from None


def opening(text: str) -> str:
    """The start of a file, less a byte order mark."""
    if "\0" in text:  # UTF-16 with no such mark decodes as UTF-8, with a null beside each letter.
        raise UnicodeError
    return text.removeprefix("\ufeff")


def read_lines(path: Path, encoding: str | None = None, bounded: bool = False) -> Iterator[str]:
    """Lines with their endings. If `bounded`, an overlong one is refused before it can fill the memory."""
    size = MAX_ROW_CHARACTERS + 1 if bounded else -1
    with open_text(path, encoding) as file:
        line = file.readline(size)
        is_first = True
        while line:
            if len(line) == size:
                raise InputError(
                    f"{path} has a line of over {MAX_ROW_CHARACTERS:,} characters; "
                    "remove it, or save the file with a review a row."
                )
            if is_first:
                line, is_first = opening(line), False
            if line:
                yield line
            line = file.readline(size)
