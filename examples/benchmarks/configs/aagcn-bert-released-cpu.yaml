# The same on a schedule that a CPU can afford: two passes, each scored once.
based_on: aagcn-bert-released.yaml
epochs: 2
score_every: 0
