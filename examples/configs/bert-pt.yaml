# BERT-PT: pivot tokens, sampled in training at the precision and recall that the authors' graph has on the dev split.
based_on: bert.yaml
show_marks: true
kg: authors
rule: compound
marks: measured
decoys: words
unmarked_share: 0
