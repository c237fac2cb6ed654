"""Calling an Inference Endpoint: python endpoint.py URL. The token is the one that `hf auth login` saved."""

import sys

from huggingface_hub import get_session
from huggingface_hub.utils import build_hf_headers

body = {"inputs": ["The legroom was awful, but the crew were lovely."], "parameters": {"terms": ["legroom", "crew"]}}
print(get_session().post(sys.argv[1], json=body, headers=build_hf_headers(), timeout=60).json())
