# AAGCN with the settings of Liang et al. 2021, section 4.1. Name the word vectors and SenticNet with --vectors and --source.
task: categories
data: rest15
epochs: 12
patience: 3
batch_size: 16
learning_rate: 1.0e-3
head_learning_rate: 1.0e-3
warmup: 0
decay: constant
weight_decay: 1.0e-5
group_by_length: false
precision: fp32
