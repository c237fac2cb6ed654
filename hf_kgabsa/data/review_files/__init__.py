"""Readers of users' exports."""

from hf_kgabsa.data.review_files.reader import Review, ReviewFile
from hf_kgabsa.data.review_files.text_files import read_lines

__all__ = ["Review", "ReviewFile", "read_lines"]
