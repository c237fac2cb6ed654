"""Readers of users' labels."""
