"""The measurements behind docs/category-results.md."""
