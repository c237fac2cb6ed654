"""Public data sets, and readers of users' files."""
