"""Raw text in, plain JSON out. Needs only transformers and torch."""

from transformers import pipeline

find = pipeline(model="kgabsa/kg-pivot-minilm", trust_remote_code=True)
print(find("The screen is sharp but the hinge is flimsy."))
print(find(["The legroom was awful, but the crew were lovely."], terms=["legroom", "crew"]))
