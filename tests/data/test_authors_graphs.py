import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.authors_graphs import read_plain_pickle


@pytest.mark.parametrize(
    "content, fault", [(b"cfractions\nFraction\n)R.", "asks for fractions.Fraction"), (b"(Vfood\nVwi", "truncated")]
)
def test_a_pickle_that_is_cut_short_or_needs_a_class_is_refused(tmp_path, content, fault):
    (tmp_path / "terms.pkl").write_bytes(content)
    with pytest.raises(InputError, match=rf"terms\.pkl .*{fault}"):
        read_plain_pickle(tmp_path / "terms.pkl")
