# AAGCN on a BiLSTM, as Liang et al.'s released code builds and trains it. For category_results/released.py.
task: categories
data: rest15
graph: released
epochs: 100
patience: 5
score_every: 5
batch_size: 16
learning_rate: 1.0e-3
head_learning_rate: 1.0e-3
weight_decay: 1.0e-5
# That code has no warm-up, decay or clipping, and neither has the script, whatever these say.
warmup: 0
decay: constant
max_grad_norm: 0
precision: fp32
