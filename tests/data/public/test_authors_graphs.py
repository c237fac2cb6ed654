import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.public.authors_graphs import authors_graph, read_plain_pickle
from hf_kgabsa.data.public.cross_domain import load_pair
from hf_kgabsa.knowledge.expansion.kg_only import mark


@pytest.mark.parametrize(
    "content, fault", [(b"cfractions\nFraction\n)R.", "asks for fractions.Fraction"), (b"(Vfood\nVwi", "truncated")]
)
def test_a_pickle_that_is_cut_short_or_needs_a_class_is_refused(tmp_path, content, fault):
    (tmp_path / "terms.pkl").write_bytes(content)
    with pytest.raises(InputError, match=rf"terms\.pkl .*{fault}"):
        read_plain_pickle(tmp_path / "terms.pkl")


@pytest.mark.parametrize(
    "source, target, f1",
    [("laptops", "restaurants", 54.7), ("restaurants", "laptops", 32.6), ("laptops", "devices", 34.6)],
)
def test_their_terms_score_as_their_own_marked_files_do(data_dir, source, target, f1):
    sentences, graph = load_pair(source, target, 1, "test"), authors_graph(target)
    found = {(index, span) for index, sentence in enumerate(sentences) for span in mark(sentence.parse, graph)}
    gold = {(index, span) for index, sentence in enumerate(sentences) for span in sentence.aspects}
    assert 200 * len(found & gold) / (len(found) + len(gold)) == pytest.approx(f1, abs=2)
