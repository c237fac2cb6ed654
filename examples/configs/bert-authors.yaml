# Plain BERT with the optimiser of Howard et al.'s released code: no warm-up, no weight decay and no early stop.
based_on: bert.yaml
warmup: 0
weight_decay: 0
patience: 10
