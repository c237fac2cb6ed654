"""The rules by which examples/benchmarks/themes/sentences.py scores a sentence."""

import runpy

import pytest

from hf_kgabsa.models.spans import Mention, Reading, Span, Statement

TEXT = "Good tea, then bad tea."
FIRST, SECOND, WHOLE = Span(5, 8), Span(19, 22), Span(0, 23)
BAD = Statement(Span(15, 22), "negative")


@pytest.fixture(scope="module")
def script(root):
    return runpy.run_path(str(root / "examples/benchmarks/themes/sentences.py"))


@pytest.mark.parametrize(
    "expect, mentions, statements, right",
    [
        ([["tea", 2, "negative"]], [Mention(FIRST, "positive")], [BAD], True),
        ([["tea", 1, "negative"]], [], [BAD], False),
        ([["tea", 2, "negative"]], [Mention(SECOND, "negative")], [], False),
        ([["tea", 2, "negative"]], [Mention(SECOND, "positive")], [BAD], False),
        ([["tea", 2, "negative"]], [], [BAD, Statement(WHOLE, "positive")], False),
        ([["tea", 1, "positive"], ["tea", 2, "negative"]], [], [BAD], False),
        ([["tea", 1, "neutral"]], [], [BAD], True),
        ([["tea", 2, "neutral"]], [], [BAD], False),
        ([], [Mention(FIRST, "neutral")], [], True),
        ([], [Mention(FIRST, "positive")], [], False),
    ],
)
def test_an_everyday_sentence_is_right_or_wrong_as_a_whole(script, expect, mentions, statements, right):
    assert script["sentence_right"]({"text": TEXT, "expect": expect}, Reading(mentions, statements)) == [right]


def test_a_hard_sentence_counts_once_for_each_expectation(script):
    cases = [
        {"kind": "repeat", "text": TEXT, "expect": [["tea", 1, "positive"], ["tea", 2, "negative"]]},
        {"kind": "nothing", "text": TEXT, "expect": []},
    ]
    verdicts = [script["mentions_met"](case, Reading([Mention(FIRST, "positive")], [BAD])) for case in cases]
    assert script["shares"](cases, verdicts) == {
        "share": 1 / 3,
        "right": 1,
        "of": 3,
        "by_kind": {"repeat": {"share": 0.5, "right": 1, "of": 2}, "nothing": {"share": 0, "right": 0, "of": 1}},
    }
