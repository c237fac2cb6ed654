# AAGCN-BERT on a schedule that a CPU can afford: BERT's lowest quarter does not learn, and the passes are fewer, at a higher rate.
based_on: aagcn-bert.yaml
scaled_attention: true
frozen_layers: 3
epochs: 3
learning_rate: 6.0e-5
head_learning_rate: 4.0e-4
warmup: 0.1
group_by_length: true
