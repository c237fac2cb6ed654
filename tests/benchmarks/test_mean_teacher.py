import torch

from examples.benchmarks.cross_domain_results import mean_teacher
from examples.benchmarks.cross_domain_results.mean_teacher import MeanTeacher
from hf_kgabsa.training.tagger.recipe import Recipe


def test_the_mean_teacher_is_left_in_the_tagger_and_the_student_goes_on(tiny_tagger, monkeypatch):
    bias = tiny_tagger.model.polarity_head.bias

    def two_steps_of_one(*_):
        bias.grad, optimizer = -torch.ones_like(bias), torch.optim.SGD([bias], 1)
        optimizer.step(), optimizer.step()

    monkeypatch.setattr(mean_teacher, "train_tagger", two_steps_of_one)
    teach, after = MeanTeacher(0.25), []
    for _ in range(2):
        teach(tiny_tagger, range(4), Recipe(batch_size=2))
        after.append(bias[0].item())
    # Each step halves the gap to a student at 1, 2, 3 and 4.
    assert after == [1.25, 3.0625]
