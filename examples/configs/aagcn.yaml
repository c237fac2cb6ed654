# AAGCN on a BiLSTM. Name the word vectors and SenticNet with --vectors and --source.
# It parts from aagcn-paper.yaml where the dev splits of LAP16 and REST14 scored better, or training is much faster.
based_on: aagcn-paper.yaml
scaled_attention: true
epochs: 5
batch_size: 32
learning_rate: 2.0e-3
warmup: 0.06
decay: linear
group_by_length: true
precision: auto
