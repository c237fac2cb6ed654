# Plain DeBERTa.
based_on: bert.yaml
backbone: microsoft/deberta-base
architecture: deberta
