"""`kgabsa kg`: building, inspecting and editing domain graphs."""

from __future__ import annotations

import difflib
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.loading import load_source, load_vectors
from hf_kgabsa.analysis.folder import graph_in
from hf_kgabsa.analysis.report.neighbourhood import render_neighbourhood
from hf_kgabsa.cli.inputs import open_reviews
from hf_kgabsa.cli.terminal import progress_bar, say
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.editing import add_terms, remove_terms
from hf_kgabsa.knowledge.expansion import building
from hf_kgabsa.knowledge.expansion.parsing import Parser
from hf_kgabsa.knowledge.graph_files import read_graph, write_text
from hf_kgabsa.knowledge.induction.sampling import sample_texts
from hf_kgabsa.models.graph import DomainGraph, KeyPoint, Theme
from hf_kgabsa.models.marking import term_key

_SOURCE_FLAGS = ("vectors", "seeds", "seed", "hops", "min_relatedness", "comet", "comet_triples")
_LISTED = 10


def build(arguments: Namespace) -> None:
    _check_build_flags(arguments)
    reviews = open_reviews(arguments)
    if not (sample := sample_texts(review.text for review in reviews if not review.skipped)):
        raise InputError(
            f"{', '.join(arguments.files)} has no review; check the file, or choose a column with --text-column."
        )
    engine = Engine.load(arguments.model, arguments.runtime) if arguments.method == "refined" else None
    graph = _paper_graph(arguments, sample) if arguments.source else DomainGraph()
    if engine:
        graph = engine.induce_graph((review.text for review in reviews if not review.skipped), progress_bar, graph)
    write_text(arguments.out, graph.to_yaml())
    _summarise(graph)
    say()
    say(f"Saved as {arguments.out}. To use it, pass it to kgabsa analyze with --kg.")


def show(arguments: Namespace) -> None:
    path = graph_in(arguments.graph)
    graph = read_graph(path)
    if arguments.picture and (arguments.term is None or arguments.picture.suffix.lower() != ".svg"):
        raise InputError("A picture is of one term, and is SVG; name a TERM, and a file that ends in .svg.")
    if arguments.term is None:
        _summarise(graph)
        return
    if (term := graph.spelling_of(arguments.term)) is None:
        if not arguments.picture and (named := _named(graph, arguments.term)):
            _explain_node(graph, *named)
            return
        close = difflib.get_close_matches(arguments.term.lower(), [*graph.terms, *(p.name for p in graph.points)])
        hint = f" (it has {', '.join(close)})" if close else ""
        raise InputError(
            f'{path} has no term or key point "{arguments.term}"{hint}; check the spelling, or use kgabsa kg add.'
        )
    _explain(graph, term)
    if arguments.picture:
        write_text(arguments.picture, render_neighbourhood(graph, term))
        say(f"Picture: {arguments.picture}")


def add(arguments: Namespace) -> None:
    path = graph_in(arguments.graph)
    old_themes = {theme.name for theme in read_graph(path).themes}
    add_terms(path, arguments.terms, arguments.theme)
    graph = read_graph(path)
    for term in arguments.terms:
        theme = graph.theme_of(term)
        place = f"the {'new ' * (theme.name not in old_themes)}theme {_titled(theme)}" if theme else "no theme"
        say(f"Added {graph.spelling_of(term)}, in {place}.")
    say("The marks change at the next kgabsa analyze with this graph.")


def remove(arguments: Namespace) -> None:
    remove_terms(graph_in(arguments.graph), arguments.terms)
    say(f"Removed {', '.join(arguments.terms)}. The marks change at the next kgabsa analyze with this graph.")


def _check_build_flags(arguments: Namespace) -> None:
    if arguments.out.suffix.lower() not in (".yaml", ".yml") or arguments.out.is_dir():
        raise InputError(f"A graph is a YAML file, and {arguments.out} is not; give --out a name that ends in .yaml.")
    if arguments.out.exists() and not arguments.overwrite:
        raise InputError(f"{arguments.out} is there, and may hold your edits; choose another, or pass --overwrite.")
    given = [f"--{flag.replace('_', '-')}" for flag in _SOURCE_FLAGS if getattr(arguments, flag) is not None]
    given += ["--method paper"] * (arguments.method == "paper")
    if given and not arguments.source:
        raise InputError(f"{given[0]} needs a source of terms; name one with --source.")
    if arguments.model and arguments.method == "paper":
        raise InputError("--method paper runs no tagger; leave out --model.")
    if arguments.comet_triples and arguments.comet is None:
        raise InputError("--comet-triples has no use without COMET; pass --comet too.")


def _paper_graph(arguments: Namespace, sample: Sequence[str]) -> DomainGraph:
    parser = Parser()
    if arguments.seed is None or arguments.comet is not None:
        parser.load()  # A missing parser should not cost a download or an index first.
    complete = None
    if arguments.comet is not None:
        from hf_kgabsa.training import comet

        model = comet.Comet.load(arguments.comet or comet.GPT)
        complete = partial(model.train_and_complete, limit=arguments.comet_triples or comet.TRIPLES)
    sources = [load_source(name, arguments.download, progress_bar) for name in dict.fromkeys(arguments.source)]
    vectors = load_vectors(arguments.vectors, arguments.download, progress_bar)
    least = vectors.least_relatedness if arguments.min_relatedness is None else arguments.min_relatedness
    hops = building.HOPS if arguments.hops is None else arguments.hops
    text = building.DomainText(sample, partial(parser, progress=progress_bar))
    seeds = arguments.seed or text.seeds(arguments.seeds or building.SEEDS)
    say(f"Seeds: {', '.join(seeds)}")
    knowledge = building.Knowledge(sources, vectors, least, hops, complete)
    return building.paper_graph(text, seeds, knowledge, partial(say, file=sys.stderr), progress_bar)


def _summarise(graph: DomainGraph) -> None:
    terms = graph.terms
    say(f"{len(terms):,} terms, of which {sum(map(graph.marks, terms)):,} mark; {len(graph.themes):,} themes.")
    if graph.points:
        say(f"{len(graph.points):,} key points. To see one's quotes, name it after the graph.")
    sources = Counter(graph.origins[term].source if term in graph.origins else "added by hand" for term in terms)
    if sources:
        say(f"From: {', '.join(f'{source} ({count:,})' for source, count in sources.most_common())}.")
    for theme in graph.themes[: 2 * _LISTED]:
        say(f"  {_titled(theme):<22}{len(theme.terms):>7,}  {', '.join(theme.terms[:6])}")
        for point in theme.points[:3]:
            say(f"      {_titled(point)}")
    if rest := graph.themes[2 * _LISTED :]:
        say(f"  and {len(rest):,} more")


def _titled(node: Theme | KeyPoint) -> str:
    return node.name + " (hidden)" * node.hidden


def _named(graph: DomainGraph, name: str) -> tuple[Theme, Theme | KeyPoint] | None:
    """The key point or theme of that name or id, after the theme that holds it."""
    nodes = ((theme, node) for theme in graph.themes for node in list[Theme | KeyPoint]([*theme.points, theme]))
    return next((pair for pair in nodes if name in pair[1].ids or term_key(pair[1].name) == term_key(name)), None)


def _explain_node(graph: DomainGraph, theme: Theme, node: Theme | KeyPoint) -> None:
    quotes = [*node.examples, *(quote for key in node.ids for quote in graph.examples.get(key, ()))]
    facts = {
        "theme": node is not theme and _titled(theme),
        "kind": isinstance(node, KeyPoint) and node.kind,
        "source": "text" if node.ids else "added by hand",
        "terms": node is theme and ", ".join(theme.terms),
        "points": "; ".join(_titled(point) for point in theme.points if node is theme),
        "beside": "; ".join(point.name for point in theme.points if node not in (theme, point)),
        "matches": quotes and "statements that mean much the same as these:",
    }
    _list_facts(_titled(node), facts)
    for quote in quotes:
        say(f"    {quote}")


def _list_facts(title: str, facts: Mapping[str, object]) -> None:
    say(title)
    for name, fact in facts.items():
        if fact:
            say(f"  {name:<9}{fact}")


def _explain(graph: DomainGraph, term: str) -> None:
    theme, origin = graph.theme_of(term), graph.origins.get(term)
    near = list(graph.neighbours(term).items())[:_LISTED]
    facts = {
        "theme": _titled(theme) if theme else "none",
        "marks": "yes" if graph.marks(term) else "no: the evidence is too thin (kgabsa kg add overrules it)",
        "source": origin.source if origin else "added by hand",
        "seed": origin and origin.seed,
        "path": origin and " > ".join(origin.path),
        "score": origin and f"{origin.score:g} (relatedness to the seed{', at the weakest step' * bool(origin.path)})",
        "grade": origin
        and origin.grade is not None
        and f"{origin.grade:g} (how well the text bears it out, from 0 to 1)",
        "closest": ", ".join(f"{other} ({weight:g})" for other, weight in near),
    }
    _list_facts(term, facts)
