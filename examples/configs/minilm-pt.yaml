# MiniLM-L6 with pivot tokens, marked as BERT-PT is.
based_on: [bert-pt.yaml, minilm.yaml]
show_marks: true
