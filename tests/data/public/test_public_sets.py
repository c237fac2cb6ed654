import json

import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.labels import labelled
from hf_kgabsa.data.labels.lookup import load_labelled
from hf_kgabsa.data.public.public_sets import PUBLIC_SETS, load_public_set
from hf_kgabsa.models.spans import Mention, Span

TEXT = "soft sofa bed , cheap"
QUADRUPLE = {"aspect": {"from": 1, "to": 3}, "opinion": {"from": 0, "to": 1}, "sentiment": "POS"}
XML = f'<s><sentence><text>{TEXT}</text><aspectTerm from="5" to="13" polarity="positive"/></sentence></s>'


@pytest.mark.parametrize(
    "read, content, polarity, opinions",
    [
        (labelled.read_dmaste, f"{TEXT}####[([1, 2], [0], 'POS'), ([-1], [4], 'NEG')]####x", "positive", (Span(0, 4),)),
        (labelled.read_memd, json.dumps([{"raw_words": TEXT, "quadruples": [QUADRUPLE]}]), "positive", (Span(0, 4),)),
        (labelled.read_semeval_xml, XML, "positive", ()),
    ],
)
def test_every_format_gives_offsets_in_code_points(tmp_path, read, content, polarity, opinions):
    (tmp_path / "set").write_text(content)
    (review,) = read(tmp_path / "set")
    assert (review.text, review.mentions) == (TEXT, (Mention(Span(5, 13), polarity, opinions),))
    assert review.has_opinions == bool(opinions)


def test_a_split_that_a_set_lacks_is_refused_before_any_file_is_fetched(put):
    with pytest.raises(InputError, match="choose from dev, test"):
        load_labelled("book", "train")


@pytest.mark.slow
def test_every_split_matches_its_checksum_and_has_labels(data_dir):
    for name, public_set in PUBLIC_SETS.items():
        for split in public_set.files:
            assert any(review.mentions for review in load_public_set(name, split))


def test_counts_match_those_that_the_sets_authors_give(data_dir):
    laptops = load_public_set("laptops", "test")
    # Its authors count 543 triples, two of which are exact repeats.
    assert (len(laptops), sum(len(m.opinions) for r in laptops for m in r.mentions)) == (328, 541)
    mams = load_public_set("mams", "train")
    assert (len(mams), sum(len(review.mentions) for review in mams)) == (4297, 11186)
