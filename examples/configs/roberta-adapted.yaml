# Our recipe on RoBERTa-base.
based_on: bert-adapted.yaml
backbone: FacebookAI/roberta-base
learning_rate: 5.0e-5
