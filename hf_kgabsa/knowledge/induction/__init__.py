"""A graph from the user's own text: evidence, key points and themes."""
