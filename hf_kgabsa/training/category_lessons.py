"""What the shipped category model learns from: the teacher's answers, and the permitted sets' own labels."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from hf_kgabsa.data.category_labels import load_category_splits
from hf_kgabsa.models.processing_aagcn import words_of
from hf_kgabsa.models.segmentation import split_sentences
from hf_kgabsa.models.spans import POLARITIES
from hf_kgabsa.training.category_student import Answer, Lesson
from hf_kgabsa.training.category_teacher import Question, permitted_reviews


def make_lessons(questions: Sequence[Question], mention: np.ndarray, polarities: np.ndarray) -> list[Lesson]:
    """A lesson for each sentence. Where a set labels the same name, its label takes the teacher's place."""
    answers: defaultdict[str, dict[str, Answer]] = defaultdict(dict)
    for question, likely, sides in zip(questions, mention.tolist(), polarities.tolist(), strict=True):
        answers[question.text][question.name] = Answer(question.name, likely, sides)
    for text, name, polarity in _labelled():
        if text in answers:
            answers[text][name] = Answer(name, 1.0, [float(polarity == each) for each in POLARITIES])
    return [Lesson(words_of(text), list(its.values())) for text, its in answers.items()]


def _labelled() -> Iterator[tuple[str, str, str]]:
    """An aspect is a category that its sentence mentions. What a set does not label may still be mentioned."""
    for review in permitted_reviews():
        for span in (sentence.span for sentence in split_sentences(review.text)):
            for mention in review.mentions:
                if mention.polarity and span.overlaps(mention.span):
                    aspect = review.text[mention.span.start : mention.span.end]
                    yield review.text[span.start : span.end], aspect.lower(), mention.polarity
    for label in load_category_splits("mams")["train"]:
        if label.category != "miscellaneous":
            yield label.text, label.category, label.polarity
