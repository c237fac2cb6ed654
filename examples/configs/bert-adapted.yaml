# Our recipe on BERT-base.
based_on: minilm-adapted.yaml
backbone: google-bert/bert-base-uncased
learning_rate: 5.0e-5
