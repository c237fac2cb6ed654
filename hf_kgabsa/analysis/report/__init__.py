"""The report's page, tables and charts."""

from hf_kgabsa.analysis.report.rendering import write_report

__all__ = ["write_report"]
