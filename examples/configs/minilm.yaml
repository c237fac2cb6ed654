# Plain MiniLM-L6 under the paper's protocol: small enough for a CPU.
based_on: bert.yaml
backbone: sentence-transformers/all-MiniLM-L6-v2
epochs: 2
batch_size: 32
learning_rate: 2.0e-4
head_learning_rate: 1.0e-3
frozen_embeddings: true
