# What examples/train.py runs when no data is named: aspects, polarities and opinions on DMASTE's beauty reviews.
data: beauty
backbone: sentence-transformers/all-MiniLM-L6-v2
epochs: 3
learning_rate: 2.0e-4
mask_share: 0.25
aspect_threshold: 0.3
