# Plain BERT on the schedule for a CPU, with the authors' optimiser.
based_on: bert-cpu.yaml
warmup: 0
weight_decay: 0
