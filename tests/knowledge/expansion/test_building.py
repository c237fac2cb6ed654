import itertools
import random

import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer

from hf_kgabsa import DomainGraph, InputError
from hf_kgabsa.knowledge.expansion import expand
from hf_kgabsa.knowledge.expansion.building import DomainText, Knowledge, paper_graph
from hf_kgabsa.knowledge.expansion.seeds import tf_idf
from hf_kgabsa.knowledge.sources import Source
from hf_kgabsa.models.graph import Origin

RELATEDNESS = {"food": 1, "pizza": 0.7, "crust": 0.9, "oven": 0.5, "rat": 0.1, "cheese": 0.8, "flour": 0.6, "wifi": 0}
EDGES = ["food pizza", "crust pizza", "food oven", "oven crust", "food rat", "rat cheese", "crust flour"]


def encoder(relatedness):
    def encode(terms):
        cosines = np.array([relatedness.get(term.removesuffix("s"), np.nan) for term in terms])
        return np.nan_to_num(np.stack([cosines, np.sqrt(1 - cosines**2)], axis=1))

    return encode


@pytest.fixture
def source_of(tmp_path, own_cache):
    def make(edges):
        path = tmp_path / f"net{len(list(tmp_path.iterdir())) or ''}.csv"
        path.write_text("head,tail\n" + "\n".join(edge.replace(" ", ",") for edge in edges))
        return Source(path)

    return make


def test_tf_idf_is_scikit_learns():
    rng = random.Random(0)
    documents = [rng.choices(["pad thai", "menu", "wine", "chef", "bill"], k=rng.randrange(5)) for _ in range(50)]
    reference = TfidfVectorizer(analyzer=lambda document: document)
    totals = reference.fit_transform(documents).toarray().sum(0)
    assert dict(tf_idf(documents)) == pytest.approx(dict(zip(reference.get_feature_names_out(), totals, strict=True)))


def test_seeds_are_noun_phrases_and_a_plural_counts_with_its_singular(parser):
    texts = ["I like the wine list.", "We read the wine lists.", "I saw a wine list.", "We saw the chef.", "So good!"]
    assert DomainText(texts, parser).seeds(7) == ["wine list", "chef"]
    assert DomainText(texts, parser).nouns() == ["chef", "list", "lists", "wine list", "wine lists"]


def test_a_path_is_as_good_as_its_weakest_step_and_no_longer_than_the_hops(source_of):
    graph = paper_graph(None, ["foods"], Knowledge([source_of(EDGES)], encoder(RELATEDNESS), 0.2), pytest.fail)
    assert graph.terms == ["foods", "pizza", "crust", "oven"]
    assert graph.origins["crust"] == Origin("net", "foods", 0.7, path=("foods", "pizza", "crust"))
    assert graph.neighbours("pizza") == {"foods": 0.7, "crust": 0.7}
    assert DomainGraph.from_yaml(graph.to_yaml()) == graph


@pytest.mark.parametrize("seed", range(10))
def test_expansion_finds_what_trying_every_path_does(source_of, seed):
    rng = random.Random(seed)
    relatedness = {"t0": 1, **{f"t{n}": round(rng.random(), 2) for n in range(1, 9)}}
    edges = {frozenset(rng.sample(list(relatedness), 2)) for _ in range(14)} | {frozenset(["t0", "t1"])}
    best = {"t0": 1}
    for path in (("t0", *rest) for hops in (1, 2, 3) for rest in itertools.permutations(list(relatedness)[1:], hops)):
        score = min(map(relatedness.get, path))
        if score >= 0.3 and all(frozenset(step) in edges for step in itertools.pairwise(path)):
            best[path[-1]] = max(score, best.get(path[-1], 0))
    found = dict(expand("t0", source_of(map(" ".join, edges)), encoder(relatedness), 3, 0.3))
    assert {term: origin.score for term, origin in found.items()} == best
    assert all(len(origin.path) <= 4 for origin in found.values())


def test_a_seed_that_the_source_or_the_vectors_lack_is_named(source_of):
    knowledge, warnings = Knowledge([source_of(EDGES)], encoder(RELATEDNESS), 0.2), []
    assert {"wifi", "zzz", "pizza"} < set(paper_graph(None, ["food", "wifi", "zzz"], knowledge, warnings.append).terms)
    assert [w.split(",")[0] for w in warnings] == ['net lacks the seed "wifi"', 'The vectors lack the seed "zzz"']
    with pytest.raises(InputError, match='net lacks the seed "wifi"'):
        paper_graph(None, ["wifi"], knowledge, warnings.append)


def test_comet_learns_from_the_triples_of_the_texts_nouns_and_only_fills_gaps(source_of, parser):
    def complete(triples, seeds):
        assert (triples, seeds) == ([("crust", "RelatedTo", "flour")], ["food"])
        return {"food": ["pizzas", "wifi"]}

    knowledge = Knowledge([source_of(EDGES)], encoder(RELATEDNESS), 0.2, 1, complete)
    graph = paper_graph(DomainText(["They use good flour."], parser), ["food"], knowledge, pytest.fail)
    sources = {term: origin.source for term, origin in graph.origins.items()}
    assert sources == {"food": "seed", "pizza": "net", "oven": "net", "wifi": "comet"}
