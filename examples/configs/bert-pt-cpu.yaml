# BERT-PT on that schedule.
based_on: [bert-pt.yaml, bert-cpu.yaml]
show_marks: true
