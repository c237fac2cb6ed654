"""Readers of users' exports."""

from hf_kgabsa.data.review_files.reader import Review, ReviewFile, read_lines

__all__ = ["Review", "ReviewFile", "read_lines"]
