# Our recipe on RoBERTa-base, as on MPNet.
based_on: mpnet-adapted.yaml
backbone: FacebookAI/roberta-base
learning_rate: 1.0e-4
