"""The model and its processor, by the Auto classes. Needs only transformers and torch."""

from transformers import AutoModel, AutoProcessor

model = AutoModel.from_pretrained("kgabsa/kg-pivot-minilm", trust_remote_code=True)
processor = AutoProcessor.from_pretrained("kgabsa/kg-pivot-minilm", trust_remote_code=True)

words = ["The", "battery", "life", "is", "superb", "."]
tags = model(**processor([words])).logits[0].argmax(-1)
print([model.config.id2label[tag] for tag in tags.tolist()])
