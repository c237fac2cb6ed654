# Our recipe on BERT-base.
based_on: minilm-adapted.yaml
backbone: google-bert/bert-base-uncased
epochs: 1
batch_size: 16
learning_rate: 8.0e-5
