import pytest

from hf_kgabsa.data.labels.tags import tagged_spans
from hf_kgabsa.data.public.cross_domain import PAIRS, load_pair, read_token_rows, unlabelled_target
from hf_kgabsa.models.spans import Mention, Span

ROWS = """\
TOKEN,LABEL,HEAD,HEAD_WORD,DEP_REL,POS,SUB_TOKENS
soft,B-OP,2,bed,amod,JJ,
sofa,B-ASP,2,bed,compound,NN,
bed,I-ASP,2,bed,ROOT,NN,
",",O,2,bed,punct,",",
_,_,_,_,_,_,_
_,_,_,_,_,_,_
NA,O,0,NA,ROOT,NN,
_,O,0,NA,punct,SYM,
null,B-ASP,0,NA,dep,NN,
"""


def test_token_rows_keep_words_that_look_like_gaps_or_missing_values(tmp_path):
    (tmp_path / "rows.csv").write_text(ROWS)
    first, second = read_token_rows(tmp_path / "rows.csv")
    assert (first.text, second.tokens) == ("soft sofa bed ,", ("NA", "_", "null"))
    assert (first.heads, first.pos) == ((2, 2, 2, 2), ("JJ", "NN", "NN", ","))
    assert first.as_review().mentions == (Mention(Span(5, 13)),)
    assert not first.as_review().has_opinions


def test_an_inside_tag_with_nothing_before_it_begins_a_span():
    tags = ["I-ASP", "I-ASP", "B-ASP", "B-OP", "I-ASP"]
    assert tagged_spans(tags) == {Span(0, 2): "ASP", Span(2, 3): "ASP", Span(3, 4): "OP", Span(4, 5): "ASP"}


@pytest.mark.parametrize("source, target", PAIRS)
def test_unlabelled_target_text_holds_no_test_sentence(data_dir, source, target):
    text = unlabelled_target(source, target, 1)
    assert len(text) > 2800
    assert not set(text) & {sentence.text for sentence in load_pair(source, target, 1, "test")}
