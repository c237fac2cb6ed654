"""The report's page, tables and charts."""

from hf_kgabsa.analysis.report.rendering import Report, write_report
from hf_kgabsa.analysis.report.spreadsheets import Spreadsheets

__all__ = ["Report", "Spreadsheets", "write_report"]
