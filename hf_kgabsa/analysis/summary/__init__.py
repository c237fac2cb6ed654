"""The figures of an analysis: counts, rates, trends and stars."""

from hf_kgabsa.analysis.summary.counting import Counting, group_key, summarise
from hf_kgabsa.analysis.summary.figures import Options, Summary
from hf_kgabsa.analysis.summary.topics import Finding, Topic

__all__ = ["Counting", "Finding", "Options", "Summary", "Topic", "group_key", "summarise"]
