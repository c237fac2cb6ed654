import pytest

from examples.benchmarks.cross_domain_results.cut_at_marks import cut, cut_f1
from examples.benchmarks.cross_domain_results.gather import marked_test
from hf_kgabsa.models.spans import Span


def test_a_pivot_token_cuts_the_span_that_it_stands_in():
    found, gold = [[Span(2, 3)]], [[Span(1, 4)]]
    assert cut_f1(found, gold, [[]]) == 0
    assert cut_f1(found, gold, [[Span(1, 3)]]) == pytest.approx(2 * 1 / (1 + 3))


@pytest.mark.parametrize(
    "data, whole, in_their_files", [("laptops_to_restaurants_1", 1479, 1756), ("restaurants_to_laptops_1", 705, 893)]
)
def test_our_cut_gives_about_as_many_aspects_as_the_authors_marked_files_hold(data_dir, data, whole, in_their_files):
    _, gold, marks = marked_test(data)
    marked = [{index for span in spans for index in range(span.start, span.end)} for spans in marks]
    assert sum(map(len, gold)) == whole
    assert sum(len(list(cut(*pair))) for pair in zip(gold, marked, strict=True)) == pytest.approx(in_their_files, 0.005)
