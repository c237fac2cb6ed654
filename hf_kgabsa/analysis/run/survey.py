"""A first read of the whole file, so that a fault in its last line is found before any slow work."""

from __future__ import annotations

import hashlib
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace

from hf_kgabsa.analysis.summary import group_key
from hf_kgabsa.data.review_files import Review, ReviewFile
from hf_kgabsa.errors import InputError
from hf_kgabsa.models.segmentation import headed_text
from hf_kgabsa.models.tagging import chunks

MAX_GROUPS = 1000


@dataclass(frozen=True)
class Survey:
    """For each chunk of `reviews`, its number of rows and a digest of them; and one digest of all its texts."""

    reviews: ReviewFile
    sizes: list[int]
    digests: list[str]
    texts_digest: str = ""

    @classmethod
    def of(cls, reviews: ReviewFile) -> Survey:
        survey, usable, groups = cls(reviews, [], []), False, set[str]()
        texts = hashlib.sha256()
        for chunk in _chunks(reviews):
            texts.update(ascii([review.text for review in chunk]).encode())
            survey.sizes.append(len(chunk))
            survey.digests.append(digest(chunk))
            usable = usable or not all(review.skipped for review in chunk)
            groups.update(group_key(review.group or "") for review in chunk)
            if len(groups) > MAX_GROUPS:
                raise InputError(
                    f'The column "{reviews.group_by}" has over {MAX_GROUPS:,} different values; '
                    "choose one with fewer for `group_by`."
                )
        if not usable:
            raise InputError(
                f'No row of {reviews.name} has a review in the column "{reviews.text_column}"; '
                "check the file, or choose another column with `text_column`."
            )
        return replace(survey, texts_digest=texts.hexdigest()[:32])

    def chunks(self) -> Iterator[list[Review]]:
        """Reads the file again, and stops at the first chunk that is not as it was."""
        for chunk, expected in itertools.zip_longest(_chunks(self.reviews), self.digests):
            if digest(chunk) != expected:
                raise InputError(f"{self.reviews.name} changed during the run; run the command again.")
            yield chunk

    def texts(self) -> Iterator[str]:
        """For inducing a graph. Each of several text columns stands under its name, as a tagger reads it."""
        reviews = (review for chunk in self.chunks() for review in chunk if not review.skipped)
        return (headed_text(review.text, review.columns) for review in reviews)


def digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:32]


def _chunks(reviews: ReviewFile) -> Iterator[list[Review]]:
    return chunks(reviews, lambda review: len(review.text))
