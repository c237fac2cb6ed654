"""The measurements behind docs/default-model.md."""
