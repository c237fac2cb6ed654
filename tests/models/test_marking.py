import random

import pytest

from hf_kgabsa.models import Span
from hf_kgabsa.models.marking import TermMatcher, term_key


@pytest.mark.parametrize(
    "first, second",
    [
        *[("seat", "Seats"), ("battery", "batteries"), ("glass", "glasses"), ("box", "boxes"), ("movie", "movies")],
        *[("sandwich", "sandwiches"), ("tomato", "tomatoes"), ("shoe", "shoes"), ("menu", "menus"), ("bus", "buses")],
        *[("café", "CAFE"), ("check-in", "check in"), ("bonus", "bonuses"), ("house", "houses"), ("TV", "TVs")],
    ],
)
def test_spellings_of_a_term_share_a_key(first, second):
    assert term_key(first) == term_key(second)


def test_any_word_shares_a_key_with_its_plural_by_the_rules_of_english_spelling():
    rng = random.Random(0)
    for _ in range(3000):
        syllables = (rng.choice("bcdfglmnprst") + rng.choice("aeiou") for _ in range(rng.randint(1, 3)))
        word = "".join(syllables) + rng.choice(["s", "ss", "se", "ns", "nse", "x", "ch", "che", "sh", "t", "ry", "ne"])
        plural = word + "es" if word.endswith(("s", "x", "ch", "sh")) else word.replace("y", "ie") + "s"
        if not word.endswith("es"):  # That is a plural already.
            assert term_key(word) == term_key(plural), word


@pytest.mark.parametrize(
    "first, second", [("plan", "plane"), ("car", "care"), ("no", "nose"), ("us", "use"), ("to", "toe"), ("do", "dose")]
)
def test_different_words_do_not(first, second):
    assert term_key(first) != term_key(second)


def test_the_longest_term_is_marked_at_every_occurrence():
    matcher = TermMatcher(["battery", "battery life", "battery life span test", "check-in"])
    words = ["Battery", "life", "span", "and", "batteries", "at", "check", "-", "in"]
    assert matcher(words) == [Span(0, 2), Span(4, 5), Span(6, 9)]
