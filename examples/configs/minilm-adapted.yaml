# Our recipe. No label of the target domain plays any part: the graph is induced from its text, and steers self-training.
data: laptops_to_restaurants_1
backbone: sentence-transformers/all-MiniLM-L6-v2
use_dev: false
epochs: 2
batch_size: 32
learning_rate: 2.0e-4
mask_share: 0.4
mark_precision: 0.5
mark_recall: 0.6
rounds: 2
aspect_threshold: 0.5
marked_threshold: 0.45
calibration: 0.85
source_share: 0.5
final_marks: false
subject_share: 0.08
