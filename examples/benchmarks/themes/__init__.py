"""Themes, categories and complaints on whole reviews, and single sentences by kind."""
