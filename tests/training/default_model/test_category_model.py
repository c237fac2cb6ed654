import json

import pytest
from transformers import AutoTokenizer

from hf_kgabsa.data.public.bare_name_sets import NAMES, load_named
from hf_kgabsa.models import AAGCNProcessor
from hf_kgabsa.models.categories import Category
from hf_kgabsa.models.processing_aagcn import words_of
from hf_kgabsa.training.default_model.category_lessons import Lesson, read_lessons
from hf_kgabsa.training.default_model.category_student import LessonCollator, train_student
from hf_kgabsa.training.evaluation.category_scores import NamedSplit
from hf_kgabsa.training.trainer import Schedule


@pytest.mark.slow
def test_the_student_learns_what_its_lessons_say_even_against_common_sense():
    sides = {"great": "negative", "awful": "positive"}
    lessons = [Lesson(("the", name, "was", w), {name: sides[w]}) for name in ("bed", "soup", "crew") for w in sides]
    student = train_student(
        lessons * 8, Schedule(epochs=1, batch_size=4, learning_rate=5e-5, head_learning_rate=5e-3, precision="fp32")
    )
    verdicts = student(["the bed was awful", "the soup was great"], [Category("bed"), Category("soup")])
    said = [[verdict and verdict.polarity for verdict in its.values()] for its in verdicts]
    assert said == [["positive", None], [None, "negative"]]


def test_a_missing_synonym_is_left_open_but_a_missing_kind_is_absent(tiny_backbone):
    lessons = [
        Lesson(words_of("Too dear"), {"price": "negative"}),
        Lesson(words_of("A bargain"), {"cost": "positive"}),
        Lesson(words_of("Good pizza"), {"pizza": "positive", "food": "positive"}),
        Lesson(words_of("Bland soup"), {"food": "neutral"}),
        Lesson(words_of("Cold pizzas"), {"food": "negative"}),
    ]
    batch = LessonCollator(AAGCNProcessor(AutoTokenizer.from_pretrained(tiny_backbone)), lessons)(lessons)
    assert batch["mention_labels"].tolist() == [
        [1, -1, 0, 0],
        [-1, 1, 0, 0],
        [0, 0, 1, 1],
        [0, 0, 0, 1],
        [0, 0, -1, 1],
    ]
    assert batch["pairs"].tolist() == [[0, 0], [1, 1], [2, 2], [2, 3], [3, 3], [4, 3]]
    assert batch["labels"].tolist() == [1, 0, 0, 0, 2, 1]


def test_every_label_is_of_a_permitted_sentence_and_none_of_a_scored_one(root, data_dir):
    lessons = read_lessons(root / "examples/category_labels/labels.txt")
    record = json.loads((root / "examples/benchmarks/results/category_model_training.json").read_text())
    assert len(lessons) == record["sentences"]
    scored = {words_of(text) for domain in NAMES for split in ("dev", "test") for text, _ in load_named(domain, split)}
    assert not scored & {lesson.words for lesson in lessons}


def test_the_shipped_model_scores_what_its_result_file_says(root, fast, data_dir):
    recorded = json.loads((root / "examples/benchmarks/results/named_categories.json").read_text())["scores"]["hotel"]
    scores = NamedSplit.load(fast, "hotel", "test").score(fast.categorise_by_aagcn)
    assert scores["category_polarity"]["f1"] == pytest.approx(recorded["category_polarity"]["f1"], abs=0.015)
