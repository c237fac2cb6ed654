"""The measurements behind docs/cross-domain-results.md."""
