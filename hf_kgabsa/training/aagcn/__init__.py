"""Training AAGCN."""
