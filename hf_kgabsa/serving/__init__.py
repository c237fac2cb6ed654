"""`kgabsa serve`: a model behind HTTP, in the forms of a Hugging Face Inference Endpoint."""
