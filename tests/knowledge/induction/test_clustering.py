import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage

from hf_kgabsa.knowledge.induction.clustering import average_linkage, representatives, unit


@pytest.mark.parametrize("seed, least", [(0, 0.2), (1, 0.5), (2, 0.7), (3, 0.9)])
def test_the_clusters_are_scipys(seed, least):
    rng = np.random.default_rng(seed)
    vectors = unit(rng.normal(size=(12, 8))[rng.integers(12, size=700)] + 0.5 * rng.normal(size=(700, 8)))
    numbers = fcluster(linkage(vectors, "average", "cosine"), 1 - least, "distance")
    expected = {tuple(np.flatnonzero(numbers == number)) for number in set(numbers)}
    assert set(map(tuple, average_linkage(vectors, least))) == expected


def test_equal_vectors_merge_and_given_clusters_are_never_split():
    vectors = np.eye(3)[[0, 0, 0, 0, 1, 1, 2]]
    assert average_linkage(vectors, 0.9) == [[0, 1, 2, 3], [4, 5], [6]]
    assert average_linkage(vectors, 0.9, [[0, 6], [1], [2]]) == [[0, 6], [1, 2]]
    assert average_linkage(vectors, 0.9, []) == []


def test_representatives_cover_both_halves_of_a_cluster():
    vectors = np.eye(2)[[0, 0, 0, 1, 1, 1]]
    assert representatives(vectors, 2, np.array([0.1, 0, 0.1, 0.1, 0.1, 0])) == [1, 5]


def test_thousands_of_equal_rows_merge_at_once():
    assert average_linkage(np.eye(384)[[0, 1] * 2000], 0.9) == [list(range(0, 4000, 2)), list(range(1, 4000, 2))]
