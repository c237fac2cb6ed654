import json

import pytest

from hf_kgabsa.models.categories import Category
from hf_kgabsa.training.category_scores import NamedSplit
from hf_kgabsa.training.category_student import Answer, Lesson, train_student
from hf_kgabsa.training.fitting import Schedule


def test_the_student_learns_what_its_lessons_say_even_against_common_sense():
    def lesson(name, word, other):
        sides = [word == "awful", word == "great", 0]
        return Lesson(("the", name, "was", word), [Answer(name, 1, sides), Answer(other, 0, [0, 0, 0])])

    pairs = [("bed", "soup"), ("soup", "crew"), ("crew", "bed")]
    lessons = [lesson(name, word, other) for name, other in pairs for word in ("great", "awful")]
    student = train_student(lessons * 8, Schedule(1, 4, 5e-5, 5e-3, precision="fp32"))
    verdicts = student(["the bed was awful", "the soup was great"], [Category("bed"), Category("soup")])
    said = [[verdict and verdict.polarity for verdict in its.values()] for its in verdicts]
    assert said == [["positive", None], [None, "negative"]]


def test_the_shipped_model_scores_what_its_result_file_says(root, fast, data_dir):
    recorded = json.loads((root / "examples/benchmarks/results/named_categories.json").read_text())["scores"]["hotel"]
    scores = NamedSplit.load(fast, "hotel", "test").score(fast)
    assert scores["category_polarity"]["f1"] == pytest.approx(recorded["category_polarity"]["f1"], abs=0.015)
