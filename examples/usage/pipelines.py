"""Raw text in, plain JSON out. Needs only transformers and torch."""

from transformers import pipeline

find = pipeline(model="kgabsa/kg-pivot-minilm", trust_remote_code=True)
print(find("The screen is sharp but the hinge is flimsy."))

judge = pipeline(model="kgabsa/aagcn-minilm", trust_remote_code=True)
print(judge("Way too expensive.", categories=["price", "delivery: shipping, courier"]))
