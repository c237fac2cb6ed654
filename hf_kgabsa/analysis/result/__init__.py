"""`Analysis`: an analysis folder in Python, as tables, a plot and edits."""

from hf_kgabsa.analysis.result.analysis import Analysis

__all__ = ["Analysis"]
