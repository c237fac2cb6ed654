from hf_kgabsa import DomainGraph
from hf_kgabsa.knowledge.expansion import offered_graph
from hf_kgabsa.knowledge.induction.refining import refine
from hf_kgabsa.models.graph import Origin, Theme
from hf_kgabsa.models.marking import term_key

DRAWN = DomainGraph(
    themes=(Theme("food", ("food", "pizzas", "place")),),
    other_terms=("wifi",),
    origins={
        term: Origin("text", "food", 1, grade >= 0.3, (), grade)
        for term, grade in {"food": 0.8, "pizzas": 0.5, "place": 0.1, "wifi": 0.9}.items()
    },
)
IN_TEXT = set(map(term_key, [*DRAWN.terms, "friend"]))


def refined(*paths, score=0.7):
    offers = [(path.split()[-1], Origin("net", path.split()[0], score, path=tuple(path.split()))) for path in paths]
    return refine(DRAWN, offered_graph(list({path.split()[0] for path in paths}), offers), IN_TEXT)


def test_a_term_in_the_text_keeps_its_origin_and_takes_the_texts_grade():
    graph = refined("food pizza", "food place", "food friend")
    assert graph.terms == DRAWN.terms
    assert graph.origins["pizzas"] == Origin("net", "food", 0.7, True, ("food", "pizza"), 0.5)
    assert not graph.marks("place")
    assert graph.origins["wifi"].source == "text"


def test_a_term_that_the_text_lacks_is_graded_by_the_last_one_on_its_path_that_it_holds():
    graph = refined("food soup", "food soup broth", "food pizza calzone", "wifi router")
    grades = {term: graph.origins[term].grade for term in graph.terms if term not in DRAWN.terms}
    assert grades == {"soup": 0.56, "broth": 0.56, "calzone": 0.35, "router": 0.63}
    assert graph.themes == DRAWN.themes
    assert graph.neighbours("calzone") == {"pizzas": 0.7}
    assert DomainGraph.from_yaml(graph.to_yaml()) == graph


def test_nothing_is_kept_behind_a_term_that_is_no_aspect_or_by_a_weak_path():
    assert refined("food friend pal", "food place site", "town city").terms == DRAWN.terms
    assert refined("food soup", score=0.3).terms == DRAWN.terms
