# The control for our recipe: every noun compound is marked, in place of the graph.
based_on: minilm-adapted.yaml
kg: noun_phrases
