# Trained on the marks of the source domain's own graph (the paper's Table 3).
based_on: deberta-pt.yaml
marks: deterministic
