# Plain BERT, with the settings of Howard et al. 2022, section 4.1. The target's dev labels choose the epoch.
data: laptops_to_restaurants_1
backbone: google-bert/bert-base-uncased
epochs: 10
patience: 2
batch_size: 8
learning_rate: 5.0e-5
head_learning_rate: 5.0e-5
max_grad_norm: 1.0
frozen_embeddings: false
show_marks: false
