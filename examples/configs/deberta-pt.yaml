# DeBERTa-PT: pivot tokens.
based_on: bert-pt.yaml
backbone: microsoft/deberta-base
architecture: deberta
