# RoBERTa-base with pivot tokens, marked as the authors mark.
based_on: [bert-pt-either-cpu.yaml, roberta-cpu.yaml]
show_marks: true
