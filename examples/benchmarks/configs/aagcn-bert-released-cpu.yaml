# The same on a schedule that a CPU can afford: fewer passes, each scored once.
based_on: aagcn-bert-released.yaml
epochs: 4
score_every: 0
