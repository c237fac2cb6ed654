import pytest

from hf_kgabsa.models import Span
from hf_kgabsa.models.marking import TermMatcher, term_key


@pytest.mark.parametrize(
    "first, second",
    [
        *[("seat", "Seats"), ("battery", "batteries"), ("glass", "glasses"), ("box", "boxes"), ("movie", "movies")],
        *[("sandwich", "sandwiches"), ("tomato", "tomatoes"), ("shoe", "shoes"), ("menu", "menus"), ("bus", "buses")],
        *[("café", "CAFE"), ("check-in", "check in"), ("lens", "lenses"), ("price", "prices")],
    ],
)
def test_spellings_of_a_term_share_a_key(first, second):
    assert term_key(first) == term_key(second)


@pytest.mark.parametrize("first, second", [("plan", "plane"), ("win", "wine"), ("new", "news"), ("car", "care")])
def test_different_words_do_not(first, second):
    assert term_key(first) != term_key(second)


def test_the_longest_term_is_marked_at_every_occurrence():
    matcher = TermMatcher(["battery", "battery life", "battery life span test", "check-in"])
    words = ["Battery", "life", "span", "and", "batteries", "at", "check", "-", "in"]
    assert matcher(words) == [Span(0, 2), Span(4, 5), Span(6, 9)]
