"""Making domain graphs."""
