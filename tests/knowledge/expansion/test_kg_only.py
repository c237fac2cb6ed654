import pytest

from hf_kgabsa import DomainGraph, InputError
from hf_kgabsa.knowledge.expansion.kg_only import KgOnlyTagger, mark
from hf_kgabsa.knowledge.expansion.parsing import Parse, Parser

PARSE = Parse(
    ("They", "screen", "the", "big", "external", "battery", "packs"),
    ("PRP", "VBP", "DT", "JJ", "JJ", "NN", "NNS"),
    ("nsubj", "ROOT", "det", "amod", "amod", "compound", "dobj"),
)


@pytest.mark.parametrize(
    "terms, rule, marked",
    [
        (["pack", "screen"], "suffix", ["packs"]),
        (["pack", "screen"], "compound", ["battery packs"]),
        (["pack", "screen"], "terms", ["screen", "packs"]),
        (["pack", "external battery pack"], "suffix", ["external battery packs"]),
        (["pack", "external battery pack"], "compound", ["external battery packs"]),
        (["battery"], "compound", []),
    ],
)
def test_the_matching_rules(terms, rule, marked):
    spans = mark(PARSE, DomainGraph(other_terms=tuple(terms)), rule)
    assert [" ".join(PARSE.words[span.start : span.end]) for span in spans] == marked


def test_the_kg_only_tagger_gives_offsets_in_the_text(parser, odd_texts):
    tagger = KgOnlyTagger(DomainGraph(other_terms=("list", "seat")), parser)
    text = "😍 Wow.<br />They list nothing. I like the wine  list."
    (mentions,) = tagger([text])
    assert [text[m.span.start : m.span.end] for m in mentions] == ["wine  list"]
    found = [
        t[m.span.start : m.span.end] for t, ms in zip(odd_texts[:30], tagger(odd_texts[:30]), strict=True) for m in ms
    ]
    assert found
    assert all(aspect.endswith("seat") for aspect in found)


def test_a_missing_parser_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("KGABSA_SPACY_MODEL", str(tmp_path / "none"))
    with pytest.raises(InputError, match="spacy download en_core_web_sm"):
        Parser().load()
