# Plain MPNet-base on the schedule for a CPU, with the frozen layers and the rate that it has in our recipe.
based_on: bert-cpu.yaml
backbone: sentence-transformers/all-mpnet-base-v2
frozen_embeddings: true
frozen_layers: 6
learning_rate: 1.5e-4
