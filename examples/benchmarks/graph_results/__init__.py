"""The measurements behind docs/graph-results.md."""
