# AAGCN-BERT on a schedule that a CPU can afford: only the upper half of BERT learns, in fewer passes at a higher rate.
based_on: aagcn-bert.yaml
scaled_attention: true
frozen_layers: 6
epochs: 3
learning_rate: 8.0e-5
head_learning_rate: 4.0e-4
warmup: 0.1
group_by_length: true
