# BERT on the sentence and the category alone.
based_on: aagcn-bert.yaml
blocks: 0
