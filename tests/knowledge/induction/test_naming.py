"""Which clusters get a name, and which name. The vectors are made up, so no model is needed."""

from collections import Counter

import numpy as np
import pytest

from hf_kgabsa.knowledge.induction.graphs import FirstPass
from hf_kgabsa.knowledge.induction.key_points import with_key_points
from hf_kgabsa.knowledge.induction.naming import masks, point_name, tidy
from hf_kgabsa.knowledge.induction.statements import Said, Sample
from hf_kgabsa.knowledge.induction.themes import Headings
from hf_kgabsa.models.graph import DomainGraph
from hf_kgabsa.models.marking import text_key
from hf_kgabsa.models.spans import Mention, Reading, Span, Statement

AXES = np.eye(8, dtype=np.float32)


def test_a_name_has_no_markup_and_does_not_shout():
    assert [tidy("WON'T\n  LOAD"), tidy("B&amp;B was <b>cold</b>\x00")] == ["won't load", "B&B was cold"]


def test_masks_are_found_and_plain_words_are_not():
    text = "XXXX and [NAME] took {$20.00} on xx/xx from <PERSON> for an XXL box of AAA cells (a <3 star buy)"
    assert [text[s.start : s.end] for s in masks(text)] == ["XXXX", "[NAME]", "{$20.00}", "xx", "xx", "<PERSON>"]


def test_a_masked_name_is_no_aspect_and_so_no_heading():
    text = "XXXX lost my card"
    reading = Reading([Mention(Span(0, 4)), Mention(Span(13, 17))], [Statement(Span(0, 17), "negative")])
    assert [said.aspects for said in FirstPass.over([text], lambda *_: [reading]).said] == [("card",)]


@pytest.mark.parametrize("flawed", ["The otp is laet", "The XXXX otp is late", "The otp is late though"])
def test_a_name_avoids_typos_masks_and_stray_words_but_not_the_trades_own(flawed):
    quotes = [flawed, "The otp is late", "My otp never came through at all", "No otp for me, not one, ever"]
    words = list(map(text_key, quotes))
    uses = Counter(word for its in words for word in its) + Counter({"the": 100, "is": 100})
    vocabulary = {word for its in words for word in its} - {"otp", "laet", "xxxx"}
    assert point_name(quotes, words, AXES[[0, 0, 1, 2]], np.ones(4), uses, vocabulary, ()) == "The otp is late"


def test_a_vague_or_doubtful_cluster_is_no_key_point_and_a_vague_request_is_about_the_whole():
    near_whole = 0.8 * AXES + 0.6 * AXES[0]
    clusters = [
        (["awful"], {"overall": True}, AXES[0]),
        (["has problems"] * 2, {}, near_whole[1]),
        (["it crashes"] * 2, {}, near_whole[2]),
        (["please mend"] * 2, {"request": True}, near_whole[3]),
        (["gearbox has problems"] * 10, {}, AXES[4]),
        (["it has done 40,000 miles"] * 5, {"score": 0.6}, AXES[5]),
    ]
    rows = [(quote, traits, vector) for quotes, traits, vector in clusters for quote in quotes]
    said = [
        Said(n, quote, Statement(Span(0, 1), "negative", vectors=np.array([vector] * 3), **traits), ())
        for n, (quote, traits, vector) in enumerate(rows)
    ]
    sample = Sample(said, np.array([[vector] * 2 for *_, vector in rows]), len(said))
    graph = with_key_points(DomainGraph(), sample, [None] * len(said), Headings("abcd", AXES[1:5], [[]] * 4))
    assert [point.name for point in graph.points] == ["Gearbox has problems", "It crashes"]
    themes = {quote: t.name for t in graph.themes for key in t.ids for quote in graph.examples.get(key, ())}
    assert themes["please mend"] == "overall"
    assert themes["has problems"] != "overall"
