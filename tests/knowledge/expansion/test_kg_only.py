import pytest

from hf_kgabsa import DomainGraph, InputError
from hf_kgabsa.knowledge.expansion.kg_only import mark
from hf_kgabsa.knowledge.expansion.parsing import Parse, Parser
from hf_kgabsa.models import Span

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


def test_the_parser_tells_a_noun_from_a_verb_of_the_same_spelling(parser):
    parses = parser([["They", "list", "nothing", "."], ["I", "like", "the", "wine", "list", "."]])
    assert [mark(parse, DomainGraph(other_terms=("list",))) for parse in parses] == [[], [Span(3, 5)]]


def test_a_missing_parser_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("KGABSA_SPACY_MODEL", str(tmp_path / "none"))
    with pytest.raises(InputError, match="spacy download en_core_web_sm"):
        Parser().load()
