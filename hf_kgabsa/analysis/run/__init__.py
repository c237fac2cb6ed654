"""The streamed, resumable run from a file of reviews to an analysis folder."""

from hf_kgabsa.analysis.run.steps import Outcome, analyze_file, refresh

__all__ = ["Outcome", "analyze_file", "refresh"]
