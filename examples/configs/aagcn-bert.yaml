# AAGCN-BERT. Name SenticNet with --source.
task: categories
data: rest15
backbone: google-bert/bert-base-uncased
reads_category: true
epochs: 4
batch_size: 16
learning_rate: 2.0e-5
head_learning_rate: 2.0e-4
max_grad_norm: 1.0
group_by_length: false
