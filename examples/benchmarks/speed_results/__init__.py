"""The measurements behind docs/speed-results.md."""
