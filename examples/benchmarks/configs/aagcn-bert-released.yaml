# AAGCN-BERT, as Liang et al.'s released code builds and trains it: every layer learns, and the test split is scored at every step.
based_on: aagcn-released.yaml
backbone: google-bert/bert-base-uncased
reads_category: true
pooling: all
epochs: 20
score_every: 1
learning_rate: 2.0e-5
head_learning_rate: 2.0e-5
weight_decay: 0.01
