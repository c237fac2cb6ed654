"""The figures of an analysis: counts, rates and trends."""

from hf_kgabsa.analysis.summary.counting import Summary, ThemeSummary, group_key, summarise

__all__ = ["Summary", "ThemeSummary", "group_key", "summarise"]
