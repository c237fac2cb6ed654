# Plain RoBERTa-base on the schedule for a CPU, at the paper's learning rate.
based_on: bert-cpu.yaml
backbone: FacebookAI/roberta-base
learning_rate: 5.0e-5
