# Plain BERT on a schedule that a CPU can afford: two passes, in larger batches and at higher rates.
based_on: bert.yaml
epochs: 2
batch_size: 16
learning_rate: 8.0e-5
head_learning_rate: 1.0e-3
