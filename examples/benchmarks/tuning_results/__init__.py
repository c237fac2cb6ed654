"""What `kgabsa train` does to the default model."""
