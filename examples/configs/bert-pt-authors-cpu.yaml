# BERT-PT on the schedule for a CPU, with the authors' false marks and their optimiser.
based_on: bert-pt-either-cpu.yaml
warmup: 0
weight_decay: 0
