# Our recipe on MPNet-base. Its input has no pivot tokens, and its lower half is frozen, which saves time.
# It scores below bert-adapted: see docs/cross-domain-results.md.
based_on: ../../configs/bert-adapted.yaml
backbone: sentence-transformers/all-mpnet-base-v2
pivot_tokens: false
frozen_layers: 6
learning_rate: 1.5e-4
mean_teacher: 0.25
