import doctest
import itertools
import random

import pytest

from hf_kgabsa import InputError, merge_votes
from hf_kgabsa.data.labels import votes as votes_module


@pytest.mark.parametrize(
    "votes, original, labels",
    [
        pytest.param([[(1, 2)], [(1, 2)], [], [], []], [], [], id="two of five are too few"),
        pytest.param([[(1, 2)], [(1, 2)], [(1, 2)], [], []], [], [(1, 2)], id="three are enough"),
        pytest.param([[(0, 4)], [(0, 3)], [(1, 3)], [(2, 3)], [(2, 3)]], [], [(1, 3)], id="longest, not most voted"),
        pytest.param([[(0, 2), (0, 2), (1, 2)], [(1, 2)], [], [], []], [], [], id="a worker votes once"),
        pytest.param([[(0, 1), (1, 2)]] * 3, [], [(0, 1), (1, 2)], id="neighbours stay apart"),
        pytest.param([[(1, 3)]] * 3, [(2, 3), (5, 6)], [(1, 3), (5, 6)], id="a longer new label wins"),
        pytest.param([[(2, 3)]] * 3, [(1, 3)], [(1, 3)], id="a longer original wins"),
        pytest.param([[(0, 2)]] * 3, [(1, 3)], [(1, 3)], id="the original wins a tie"),
        pytest.param([[(0, 3)], [(0, 2)], [(0, 3)], [(1, 3)], []], [], [(0, 2)], id="the earlier wins a tie"),
        pytest.param([[(0, 3)]] * 3, [(0, 1), (2, 3)], [(0, 3)], id="one label replaces two"),
    ],
)
def test_cases_worked_by_hand(votes, original, labels):
    assert merge_votes(votes, original) == labels


def by_trying_every_span(votes, original, quorum, length):
    def words(span):
        return set(range(*span))

    agreed = [
        span
        for span in itertools.combinations(range(length + 1), 2)
        if sum(any(words(span) <= words(selected) for selected in worker) for worker in votes) >= quorum
    ]
    left = {span for span in agreed if not any(words(span) < words(other) for other in agreed)} | set(original)
    labels = []
    while left:
        labels.append(max(left, key=lambda span: (len(words(span)), span in original, -span[0])))
        left = {span for span in left if not words(span) & words(labels[-1])}
    return sorted(labels)


def test_random_votes_in_any_order_give_what_trying_every_span_does():
    rng, length = random.Random(0), 9

    def selections():
        cuts = sorted(rng.sample(range(length + 1), rng.randint(0, 5)))
        return [span for span in itertools.pairwise(cuts) if rng.random() < 0.7]

    for _ in range(500):
        votes, original, quorum = [selections() for _ in range(5)], selections(), rng.randint(1, 5)
        expected = by_trying_every_span(votes, original, quorum, length)
        assert merge_votes(votes, original, quorum=quorum) == expected
        assert merge_votes((worker[::-1] for worker in votes[::-1]), original[::-1], quorum=quorum) == expected


@pytest.mark.parametrize(
    "votes, message",
    [
        ([[(0, 1)], [(0, 1)]], "quorum of 3 does not suit 2 workers"),
        ([(0, 1), (0, 1), (0, 1)], r"Worker 1 has \(0, 1\); pass a list of \(start, end\) pairs"),
        ([[], ["B-ASP", "O"], []], "Worker 2 has"),
        ([[], [], [(0.5, 2)]], "Worker 3 has .* integers"),
        ([[], [], [(2, 2)]], r"Worker 3 has the span \(2, 2\)"),
        ([[(-1, 2)], [], []], r"Worker 1 has the span \(-1, 2\)"),
    ],
)
def test_votes_in_the_wrong_form_are_named(votes, message):
    with pytest.raises(InputError, match=message):
        merge_votes(votes)


def test_the_docstrings_example_is_true():
    assert doctest.testmod(votes_module) == (0, 1)


def test_the_manuals_example_is_true(root):
    example = (root / "docs/datasets.md").read_text("utf-8").split("import merge_votes\n")[1].split("```")[0]
    *before, call = example.splitlines()
    names = {"merge_votes": merge_votes}
    exec("\n".join(before), names)
    assert f"# {eval(call, names)}" in call
